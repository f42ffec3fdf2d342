"""Install the package as a stranger would, outside the checkout, and use it.

Usage: check_installs.py [PYTHON...]. The first interpreter installs a wheel, the last installs
from the repository's git URL, and each then solves, prints and serves the page.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
STATIC = ROOT / "src" / "skyscrapers" / "web" / "site" / "static"


def run(*command: str | Path, cwd: Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, cwd=cwd, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def check_install(python: str, requirement: str | Path, folder: Path) -> None:
    folder.mkdir()
    run(python, "-m", "venv", "venv", cwd=folder)
    run(folder / "venv/bin/pip", "install", "--quiet", requirement, cwd=folder)
    program = folder / "venv/bin/skyscrapers"
    puzzles = run(program, "generate", "--count", "3", "--jobs", "2", "--json", cwd=folder)
    verdicts = run(program, "solve", "-", "--json", cwd=folder, stdin=puzzles).splitlines()
    assert [json.loads(line)["status"] for line in verdicts] == ["unique"] * 3
    by_sat = run(program, "count", '{"size": 13, "parks": 1}', "--limit", "1", "--json", cwd=folder)
    assert json.loads(by_sat) == {"count": 1, "complete": False}
    run(program, "print", "-", "-o", "book.pdf", cwd=folder, stdin=puzzles)
    assert b"/FontFile2" in (folder / "book.pdf").read_bytes()
    run(program, "explain", ROOT / "examples/5x5.txt", "--html", "steps.html", cwd=folder)
    assert "<svg" in (folder / "steps.html").read_text(encoding="utf-8")
    check_page(program, folder)
    version = run(python, "--version", cwd=folder).decode().strip()
    print(f"{version}, from a {folder.name}: solves, prints and serves")


def check_page(program: Path, folder: Path) -> None:
    command = [program, "serve", "--port", "0", "--no-browser"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            [address] = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            for page in ("/", "/sudoku", "/play", "/learn"):
                assert b"<h1" in fetch(address + page).read()
            for asset in filter(Path.is_file, STATIC.rglob("*")):
                served = fetch(f"{address}/static/{asset.relative_to(STATIC).as_posix()}").read()
                assert served == asset.read_bytes(), asset
        finally:
            server.terminate()


def main() -> None:
    pythons = sys.argv[1:] or [sys.executable]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=folder)
        check_install(pythons[0], next(folder.glob("*.whl")), folder / "wheel")
        check_install(pythons[-1], f"git+{ROOT.as_uri()}", folder / "repository")


if __name__ == "__main__":
    main()
