"""Change one clue of a published puzzle so that it has no solution, and look for the correction."""

import random
from collections.abc import Iterator
from statistics import median

from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers import Puzzle, diagnose, solve

Slip = tuple[Puzzle, tuple[str, int]]


def mistyped(puzzle: Puzzle, rng: random.Random) -> Slip | None:
    """The puzzle with one clue set to any other value that leaves no solution, and the truth."""
    slips = [
        (edge.name, clue, wrong)
        for edge, clue in puzzle.clues.items()
        for wrong in range(1, puzzle.tallest + 1)
        if wrong != clue
    ]
    rng.shuffle(slips)
    for place, clue, wrong in slips:
        typed = puzzle.with_numbers({place: wrong})
        if solve(typed).status == "none":
            return typed, (place, clue)
    return None


def rows() -> Iterator[Row]:
    rng = random.Random(1)
    published = corpus("skyscrapers/published.jsonl")
    slips = [slip for puzzle in published if (slip := mistyped(puzzle, rng))]
    diagnoses, seconds = timed(diagnose, [typed for typed, _ in slips])
    found, first = [], []
    for (typed, truth), diagnosis in zip(slips, diagnoses):
        changes = [repair.changes for repair in diagnosis.repairs]
        found.append((truth,) in changes)
        if len(typed.clues) == 4 * typed.size:
            first.append(changes[:1] == [(truth,)])
    yield Row("the correction is among the repairs", f"{sum(found)} of {len(found)}")
    share = sum(first) / len(first)
    yield Row(f"it comes first, on {len(first)} full rings", f"{share:.1%}")
    for size in (6, 9):
        times = [spent for (typed, _), spent in zip(slips, seconds) if typed.size == size]
        yield time_row(f"{size}x{size}, median of {len(times)}", median(times))
    hardest = [puzzle for puzzle in corpus("skyscrapers/towers.jsonl") if puzzle.size == 9]
    typed = [slip[0] for puzzle in hardest if (slip := mistyped(puzzle, rng))]
    yield time_row(f"Towers' 9x9, median of {len(typed)}", median(timed(diagnose, typed)[1]))
