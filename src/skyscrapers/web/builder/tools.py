"""What the build takes from outside: wheels through pip, and scripts run by Node."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias
from zipfile import ZipFile

#: Contents by path, with `/` between folders.
Files: TypeAlias = dict[str, bytes]

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
CLONE = PACKAGE.parents[1]
PYODIDE = CLONE / "node_modules" / "pyodide"
#: Downloads and compiled modules, kept from one build to the next.
CACHE = CLONE / "build" / "site-cache"


def pyodide_platform() -> dict[str, str]:
    """Its `python` and `abi_version`."""
    platform: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return platform


def wheel(requirement: str) -> Files:
    """The contents of a pinned package's wheel for Pyodide."""
    platform = pyodide_platform()
    folder = CACHE / "wheels" / platform["abi_version"] / requirement
    if not any(folder.glob("*.whl")):
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "download"]
        target = [
            f"--platform=pyemscripten_{platform['abi_version']}_wasm32",
            f"--python-version={platform['python']}",
        ]
        options = ["--no-deps", "--only-binary=:all:", f"--dest={folder}"]
        subprocess.run([*pip, *target, *options, requirement], check=True)
    return unzipped(next(folder.glob("*.whl")))


def run_node(script: str, inputs: Files, options: dict[str, Any]) -> Files:
    """The files that a script of scripts/ writes in `out`, given `inputs` in `in`."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(inputs, folder / "in")
        (folder / "out").mkdir()
        command = ["node", str(HERE / "scripts" / script), json.dumps(options)]
        if subprocess.run(command, cwd=folder).returncode:
            raise ValueError(f"{script} failed, as it says above")
        return read_files(folder / "out")


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def read_files(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    total = sha256()
    for name in sorted(files):
        total.update(name.encode() + sha256(files[name]).digest())
    return total.hexdigest()[:12]


def cached(name: str, inputs: Files, make: Callable[[], Files]) -> Files:
    """What `make` gave last time, if neither its inputs nor the builder have changed since."""
    key = digest(inputs | under("builder", read_files(HERE)))
    folder = CACHE / name
    if not (folder / f"{key}.whole").exists():
        shutil.rmtree(folder, ignore_errors=True)
        write_files(under(key, make()) | {f"{key}.whole": b""}, folder)
    return read_files(folder / key)
