"""Run other solvers on the same puzzles. Each gives CPU seconds, or None if it is absent."""

import json
import os
import resource
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from statistics import median

from benchmarks.measure import ROOT, Row, duration
from skyscrapers import Puzzle, solve, write

PEERS_PYTHON = Path(os.environ.get("SKYSCRAPERS_PEERS") or ROOT / ".venv-peers") / "bin" / "python"

# Towers takes minutes on some puzzles. Stopping it early can only flatter it.
_SECONDS_FOR_TOWERS = 10
_REPEATS = 100
_TRIVIAL_TOWERS_ID = "3:1/2/3/2/2/1/1/2/2/3/2/1"


def race(work: str, ours: float, theirs: float | None) -> Row:
    if theirs is None:
        return Row(work, f"{duration(ours)}; the peer is not installed")
    measured = f"{duration(ours)} against {duration(max(theirs, 0))}"
    if theirs > 0:
        times = max(theirs / ours, ours / theirs)
        measured += f": {times:.{int(times < 10)}f} times {'faster' if theirs > ours else 'slower'}"
    return Row(work, measured)


def program(name: str) -> str | None:
    """Debian keeps games outside root's PATH."""
    return shutil.which(name) or shutil.which(name, path="/usr/games")


def cpu_seconds(
    command: list[str], stdin: str = "", timeout: float | None = None, check: bool = True
) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            command, input=stdin, text=True, capture_output=True, timeout=timeout, check=check
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def towers(puzzles: list[Puzzle]) -> list[float] | None:
    """Towers' C solver, less its start-up."""
    if not (path := program("sgt-towers")):
        return None

    def run(game_id: str, times: int = 1) -> float:
        command = [path, "--test-solve", "--generate", str(times), game_id]
        # It exits with an error when a puzzle has no solution or several.
        return cpu_seconds(command, timeout=_SECONDS_FOR_TOWERS, check=False)

    start_up = median(run(_TRIVIAL_TOWERS_ID) for _ in range(21))

    def seconds_for(puzzle: Puzzle) -> float:
        game_id = write(puzzle, "tatham")
        once = run(game_id) - start_up
        if once > start_up or solve(puzzle).status != "unique":
            return once
        # Start-up varies by more than a quick puzzle takes, so that is solved many times over.
        return (run(game_id, _REPEATS) - start_up) / _REPEATS

    return [seconds_for(puzzle) for puzzle in puzzles]


def qqwing(puzzles: list[Puzzle]) -> float | None:
    """The mean for a solution and a count of solutions."""
    if not (path := program("qqwing")):
        return None
    lines = "\n".join(write(puzzle, "line") for puzzle in puzzles)
    return cpu_seconds([path, "--solve", "--count-solutions", "--one-line"], lines) / len(puzzles)


def puzzlekit(puzzles: list[Puzzle]) -> list[float] | None:
    return in_python("puzzlekit", [write(puzzle, "puzzlekit") for puzzle in puzzles])


def in_python(peer: str, texts: list[str]) -> list[float] | None:
    if not PEERS_PYTHON.exists():
        return None
    script = Path(__file__).with_name("peer_script.py")
    done = subprocess.run(
        [PEERS_PYTHON, "-P", script, peer],
        input=json.dumps(texts),
        text=True,
        stdout=subprocess.PIPE,
        check=True,
    )
    seconds: list[float] = json.loads(done.stdout.splitlines()[-1])
    return seconds
