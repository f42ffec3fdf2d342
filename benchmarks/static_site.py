"""The static site in Chromium, from a plain file server on loopback. Run `make site` first."""

import gzip
import re
import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.file_host import FileHost
from benchmarks.measure import ROOT, Row, time_row

SITE = ROOT / "site"
STARTS = 3
MINUTE = 60_000

#: Calls a route as the page does, and gives the reply and the seconds that it took.
CALL = """async ([route, request]) => {
  const { call } = await import(document.querySelector('link[href$="lib/api.js"]').href);
  const start = performance.now();
  return [await call(route, request), (performance.now() - start) / 1000];
}"""
_ANSWERED = "() => document.querySelector('#panel .verdict')"
_BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));
"""
_START_BARE = """() => new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now() / 1000);
})"""


def rows() -> Iterator[Row]:
    if not SITE.is_dir():
        raise SystemExit("The static site is not built: run make site.")
    with FileHost(SITE) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from _starting(browser, host)
        yield from _once_started(browser, host)
        yield from _memory(browser, host)


def _starting(browser: Browser, host: FileHost) -> Iterator[Row]:
    with browser.new_page() as page:
        page.route("**/python/*", lambda route: route.abort())
        page.goto(host.url)
        page.keyboard.press("3")
        page.wait_for_url(re.compile("top=3"))
        page.evaluate("document.fonts.ready")
        yield _bytes_row("Compressed bytes before the board takes typing", host)
    ours, bare = [], []
    for _ in range(STARTS):
        bare.append(_bare_start(browser))
        host.requests.clear()
        with browser.new_page() as page:
            page.goto(host.url)
            page.keyboard.type("3")
            page.get_by_role("button", name="Solve", exact=True).click()
            page.wait_for_function(_ANSWERED, timeout=MINUTE)
            ours.append(page.evaluate("performance.now()") / 1000)
            fetched = _bytes_row("Compressed bytes before the first answer", host)
    yield fetched
    first, baseline = statistics.median(ours), statistics.median(bare)
    yield Row(
        f"Time to the first answer, over that of starting bare Pyodide: median of {STARTS}",
        f"{first / baseline:.2f} times ({first:.2f} s and {baseline:.2f} s)",
    )


def _bare_start(browser: Browser) -> float:
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(ROOT / "node_modules" / "pyodide", Path(scratch, "bare")))
        (folder / "index.html").write_text("<!doctype html><title>Bare</title>")
        (folder / "worker.js").write_text(_BARE_WORKER)
        with FileHost(folder) as host, browser.new_page() as page:
            page.goto(host.url)
            return page.evaluate(_START_BARE)


def _bytes_row(work: str, host: FileHost) -> Row:
    """Each file counts as it would with gzip, which the bundles already have."""
    paths = (SITE / (path or "index.html") for path in set(host.requests))
    contents = [path.read_bytes() for path in paths if path.is_file()]
    total = sum(min(len(content), len(gzip.compress(content, 6))) for content in contents)
    measured = f"{_size(total)} ({_size(sum(map(len, contents)))} if the host compresses nothing)"
    return Row(work, measured)


def _once_started(browser: Browser, host: FileHost) -> Iterator[Row]:
    with _settled(browser, host.url) as page:
        puzzle = _call(page, "example", name="9x9")[0]["puzzle"]
        verdict, seconds = _call(page, "solve", puzzle=puzzle)
        assert verdict["status"] == "unique"
        yield time_row("Once started: the 9x9 example's verdict, the first time", seconds)
        hint, seconds = _call(page, "hint", puzzle=puzzle)
        assert hint["step"]
        yield time_row("Its first hint", seconds)
        games = [_call(page, "generate", size=6, difficulty="hard", seed=n) for n in range(15)]
        times = [seconds for _, seconds in games]
        yield time_row(f"A new 6x6 hard: median of {len(times)}", statistics.median(times))
        yield time_row("The slowest of them", max(times))


def _memory(browser: Browser, host: FileHost) -> Iterator[Row]:
    """What the page's process takes, over the same with Python withheld."""
    with browser.new_page() as page:
        page.route("**/python/*", lambda route: route.abort())
        page.goto(f"{host.url}play/")
        without = _resident_bytes(browser, page)
    sizes, calls = [], 0
    with _settled(browser, f"{host.url}play/") as page:
        for seed in range(6):
            calls += _play(page, seed)
            sizes.append(_resident_bytes(browser, page) - without)
    work = f"Memory of all workers over {len(sizes)} games of 6x6 hard, with {calls} calls"
    yield Row(f"{work}: the most", _size(max(sizes)))
    middle = sizes[len(sizes) // 2 - 1]
    growth = f"{_size(middle)}, then {_size(sizes[-1])}"
    yield Row("After half of them, and after all", growth)


def _play(page: Page, seed: int) -> int:
    """A game with a hint and a check at every move. Returns the number of calls."""
    puzzle = _call(page, "generate", size=6, difficulty="hard", seed=seed)[0]["puzzle"]
    calls = 1
    while step := _call(page, "hint", puzzle=puzzle)[0]["step"]:
        puzzle = step["after"]
        _call(page, "conflicts", puzzle=puzzle)
        calls += 2
    return calls


def _resident_bytes(browser: Browser, page: Page) -> int:
    """Of the largest renderer, in which a page's workers run too. Linux only."""
    page.request_gc()
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = (each["id"] for each in processes if each["type"] == "renderer")
    reports = (Path(f"/proc/{each}/status").read_text() for each in ids)
    return 1024 * max(int(re.findall(r"VmRSS:\s*(\d+)", report)[0]) for report in reports)


def _settled(browser: Browser, url: str) -> Page:
    """A page whose workers have started and whose files are stored."""
    page = browser.new_page()
    page.goto(url)
    page.get_by_text("it works offline").wait_for(timeout=2 * MINUTE)
    time.sleep(3)
    return page


def _call(page: Page, route: str, **request: object) -> tuple[dict[str, Any], float]:
    reply, seconds = page.evaluate(CALL, [route, request])
    return reply, seconds


def _size(count: float) -> str:
    return f"{count / 1e6:.3g} MB" if count >= 1e6 else f"{count / 1e3:.0f} KB"
