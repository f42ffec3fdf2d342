"""The whole process, as a user at a shell meets it: wall time and peak memory."""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import ROOT, Row, duration, time_row
from tests.seeded import latin_square, ring_of, with_ring

# A child's peak memory starts at its parent's, so the parent has to be a bare interpreter.
_STOPWATCH = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status) not in (0, 1))
"""


def seconds_and_megabytes(*arguments: str | Path) -> tuple[float, float]:
    program = Path(sys.executable).with_name("skyscrapers")
    printed = subprocess.check_output([sys.executable, "-S", "-c", _STOPWATCH, program, *arguments])
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def rows() -> Iterator[Row]:
    runs = [seconds_and_megabytes("solve", ROOT / "examples" / "9x9.txt") for _ in range(21)]
    seconds, megabytes = map(median, zip(*runs))
    yield time_row("a 9x9, cold, median of 21", seconds)
    yield Row("its memory", f"{megabytes:.0f} MB")
    (short, small), (long, large) = _batch(10_000), _batch(100_000)
    yield Row(
        "100,000 random 5x5 against 10,000, time", f"{duration(long)} against {duration(short)}"
    )
    memory = f"{large:.0f} MB against {small:.0f} MB"
    yield Row("the same, memory", memory)


def _batch(count: int) -> tuple[float, float]:
    rng = random.Random(count)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "batch.jsonl"
        with path.open("w") as file:
            for _ in range(count):
                print(json.dumps(with_ring(ring_of(latin_square(5, rng))).to_dict()), file=file)
        return seconds_and_megabytes("solve", path, "--json")
