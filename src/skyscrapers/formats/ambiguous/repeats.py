"""Repeated numbers, which speak against a reading without any search."""

from collections.abc import Iterable, Sequence

from skyscrapers.model.house import House
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten


def repeats(houses: Iterable[House], values: Sequence[int]) -> int:
    """How often a height stands in a house that has it already."""
    heights = ([values[cell] for cell in house.cells if values[cell] > 0] for house in houses)
    return sum(len(found) - len(set(found)) for found in heights)


def has_repeats(puzzle: Puzzle) -> bool:
    return repeats(puzzle.layout.houses, flatten(puzzle.givens)) > 0
