"""Answers over HTTP, by the wall clock, while another request runs to its time limit."""

import http.client
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.measure import Row, corpus, time_row

_RISING = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6]
_FALLING = _RISING[::-1]
#: A large, loose ring: diagnosing it takes far longer than any time limit that the server allows.
STUBBORN = {"size": 16, "top": _RISING, "left": _RISING, "bottom": _FALLING, "right": _FALLING}
TIME_LIMIT = 10


def rows() -> Iterator[Row]:
    command = [sys.executable, "-m", "skyscrapers", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield from _measure(int(re.findall(r":(\d+)/", server.stdout.readline())[0]))
        finally:
            server.terminate()


def _measure(port: int) -> Iterator[Row]:
    puzzles = [p.to_dict() for p in corpus("skyscrapers/towers.jsonl") if p.size == 9]
    example = _post(port, "example", {"name": "9x9"})[0]["puzzle"]
    # Time for the workers to load, which a person spends on typing.
    time.sleep(3)
    with ThreadPoolExecutor(1) as thread:
        stubborn = {"puzzle": STUBBORN, "time_limit": TIME_LIMIT}
        hard = thread.submit(_post, port, "diagnose", stubborn)
        time.sleep(1)
        first = _post(port, "solve", {"puzzle": example})
        solved = [_post(port, "solve", {"puzzle": puzzle}) for puzzle in puzzles]
        checks = [_post(port, "check", {"puzzle": puzzle})[1] for puzzle in puzzles]
        assert not hard.done(), "the other request ended before the measurements did"
        assert not hard.result()[0]["complete"]
    assert all(reply["status"] == "unique" for reply, _ in (first, *solved))
    seconds = [taken for _, taken in solved]
    busy = "over HTTP while another request runs to its limit"
    yield time_row(f"The page's 9x9 example, {busy}", first[1])
    yield time_row(f"{len(seconds)} Towers 9x9, likewise: median", statistics.median(seconds))
    yield time_row("The slowest of them", max(seconds))
    yield time_row("The check after each key on a 9x9, likewise: median", statistics.median(checks))
    yield time_row(f"The other request, with a limit of {TIME_LIMIT} s", hard.result()[1])
    walk = _post(port, "explain", {"puzzle": example})
    yield time_row(f"The 9x9 example's {len(walk[0]['steps'])} steps with their pictures", walk[1])


def _post(port: int, route: str, body: dict[str, Any]) -> tuple[dict[str, Any], float]:
    """The reply, and the seconds from connecting to its last byte."""
    start = time.perf_counter()
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(
        "POST", f"/api/{route}", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    reply = connection.getresponse().read()
    seconds = time.perf_counter() - start
    connection.close()
    return json.loads(reply), seconds
