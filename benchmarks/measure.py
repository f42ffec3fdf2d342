"""What every benchmark shares: the corpora, the clock, and a row of the table."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from skyscrapers.formats.reading import read_puzzles
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

ROOT = Path(__file__).parents[1]
CORPORA = Path(os.environ.get("SKYSCRAPERS_CORPORA") or ROOT.parent / "shared" / "corpora")

Item = TypeVar("Item")
Result = TypeVar("Result")


class Row(NamedTuple):
    work: str
    measured: str


def corpus(name: str) -> list[Puzzle]:
    """The puzzles of a file such as `skyscrapers/hard9.jsonl` or `sudoku/rated.txt`."""
    puzzles = []
    for item in read_puzzles((CORPORA / name).read_text(encoding="utf-8").splitlines()):
        if isinstance(item, PuzzleError):
            raise item
        puzzles.append(item)
    return puzzles


def timed(
    function: Callable[[Item], Result], items: Iterable[Item]
) -> tuple[list[Result], list[float]]:
    """Each item's result, and the CPU seconds that it took."""
    results, seconds = [], []
    for item in items:
        start = time.process_time()
        results.append(function(item))
        seconds.append(time.process_time() - start)
    return results, seconds


def duration(seconds: float) -> str:
    if seconds >= 100:
        return f"{seconds:.0f} s"
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def time_row(work: str, seconds: float) -> Row:
    return Row(work, duration(seconds))
