"""What speaks for one reading of an ambiguous text against another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from skyscrapers.model.house import House
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten

# Work, not time, so that a text reads the same way on every machine.
_WORK = 20_000


def is_solvable(puzzle: Puzzle) -> bool | None:
    """None if a short search cannot tell."""
    count = _count(puzzle, 1)
    return None if count is None else count > 0


def is_proper(puzzle: Puzzle) -> bool | None:
    """Whether it has exactly one solution, or None if a short search cannot tell."""
    count = _count(puzzle, 2)
    return None if count is None else count == 1


def _count(puzzle: Puzzle, limit: int) -> int | None:
    from skyscrapers.search.budget import Budget
    from skyscrapers.search.engine import find_solutions

    found = find_solutions(puzzle, limit, Budget(work=_WORK))
    return len(found.solutions) if found.complete else None


def repeats(houses: Iterable[House], values: Sequence[int]) -> int:
    """How often a height stands in a house that has it already."""
    heights = ([values[cell] for cell in house.cells if values[cell] > 0] for house in houses)
    return sum(len(found) - len(set(found)) for found in heights)


def has_repeats(puzzle: Puzzle) -> bool:
    return repeats(puzzle.layout.houses, flatten(puzzle.givens)) > 0


def noting(puzzle: Puzzle, *notes: str) -> Puzzle:
    return replace(puzzle, notes=(*puzzle.notes, *notes)) if notes else puzzle
