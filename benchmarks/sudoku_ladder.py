"""How far the named techniques get on hard Sudokus before a what-if is needed, and how fast."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers.explaining.grading import grade
from skyscrapers.explaining.path import easiest_moves
from skyscrapers.logic.families import FAMILIES
from skyscrapers.logic.ladders import TECHNIQUES, ladder_for
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.search.budget import Budget

LIST = "top1465-half.txt"
WHAT_IFS = set(FAMILIES["what-ifs"])
ADVANCED = {
    key
    for key in TECHNIQUES
    if any(word in key for word in ("franken", "mutant", "als-", "blossom", "coq", "avoidable"))
} - {"als-xz"}


def rows() -> Iterator[Row]:
    puzzles = corpus(f"sudoku/{LIST}")
    grades, seconds = timed(partial(grade, time_limit=None), puzzles)
    finished = sum(WHAT_IFS.isdisjoint(each.techniques) for each in grades)
    without = sum(map(_is_finished_without_the_advanced, puzzles))
    yield Row(f"Finished with no what-if: {LIST}", f"{finished} of {len(puzzles)}")
    yield Row(
        "The same without Franken and mutant fish, Avoidable Rectangles, and the Almost Locked Set "
        "techniques other than ALS-XZ",
        f"{without} of {len(puzzles)}",
    )
    yield time_row(f"Grade {LIST}, mean", mean(seconds))
    yield time_row("The same, slowest", max(seconds))


def _is_finished_without_the_advanced(puzzle: Puzzle) -> bool:
    rungs = ladder_for(puzzle, unique=True, only=TECHNIQUES.keys() - ADVANCED - WHAT_IFS)
    moves = list(easiest_moves(Position.of(puzzle), rungs, Budget()))
    return bool(moves) and moves[-1].step.apply().is_full
