"""The shapes in a map of regions, which is one region number for each cell in reading order."""

from collections.abc import Iterable, Sequence
from functools import cache

from skyscrapers.model.values import Cell


@cache
def neighbours(size: int) -> list[list[Cell]]:
    """For each cell, those that share a side with it."""
    return [
        [
            (row + down) * size + column + across
            for down, across in ((-1, 0), (0, -1), (0, 1), (1, 0))
            if 0 <= row + down < size and 0 <= column + across < size
        ]
        for row in range(size)
        for column in range(size)
    ]


def is_joined(numbers: Sequence[int], size: int, cell: Cell) -> bool:
    """Whether the region of a cell is in one piece."""
    beside, reached = neighbours(size), [cell]
    for each in reached:
        reached += [c for c in beside[each] if numbers[c] == numbers[cell] and c not in reached]
    return len(reached) == size


def cell_trades(numbers: Sequence[int], size: int, cell: Cell) -> list[Cell]:
    """The cells that could trade regions with this one, as each touches the other's region."""
    beside = neighbours(size)
    touched = {numbers[other] for other in beside[cell]} - {numbers[cell]}
    return [
        other
        for other, number in enumerate(numbers if touched else ())
        if number in touched and any(numbers[c] == numbers[cell] for c in beside[other])
    ]


def numbered_in_order(numbers: Iterable[int]) -> list[int]:
    """The same numbers renamed 1, 2, 3 as they are first met. 0 stays as it is.

    >>> numbered_in_order([7, 0, 7, 2])
    [1, 0, 1, 2]
    """
    names = {0: 0}
    return [names.setdefault(number, len(names)) for number in numbers]
