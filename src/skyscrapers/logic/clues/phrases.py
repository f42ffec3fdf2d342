"""How a rule's words name cells and heights, before they are tied to a grid.

A cell goes by its distance from the clue, as a field for `str.format`: `{0}` is the cell next to
the clue.
"""

from collections.abc import Iterable, Sequence

from skyscrapers.logic.clues.sight import Sight, Spot
from skyscrapers.model.prose import listed


def cell(spot: Spot) -> str:
    return f"{{{spot}}}"


def cells(spots: Sequence[Spot], conjunction: str = "and") -> str:
    """
    >>> cells([0, 2]), cells([1, 2, 3, 4])
    ('{0} and {2}', '{1} to {4}')
    """
    if len(spots) > 3 and spots[-1] - spots[0] == len(spots) - 1 and conjunction == "and":
        return f"{cell(spots[0])} to {cell(spots[-1])}"
    return listed(map(cell, spots), conjunction)


def the(heights: Iterable[int], conjunction: str = "and") -> str:
    """
    >>> the([4, 5, 6])
    'the 4, 5 and 6'
    """
    return f"the {listed(heights, conjunction)}"


def somewhere(nearest: Spot, farthest: Spot) -> str:
    """
    >>> somewhere(1, 1), somewhere(1, 2), somewhere(1, 3)
    ('in {1}', 'in {1} or {2}', 'somewhere from {1} to {3}')
    """
    if farthest - nearest > 1:
        return f"somewhere from {cell(nearest)} to {cell(farthest)}"
    return f"in {cells(range(nearest, farthest + 1), 'or')}"


def no_nearer(sight: Sight, height: int) -> str:
    """`the 5 is no nearer than {2}`, or `the 5 is in {2}` if that is its only place."""
    return _placed(sight, height, f"no nearer than {cell(sight.first[height])}")


def no_farther(sight: Sight, height: int) -> str:
    return _placed(sight, height, f"no farther than {cell(sight.last[height])}")


def _placed(sight: Sight, height: int, bound: str) -> str:
    spot = sight.first[height]
    return f"the {height} is {f'in {cell(spot)}' if spot == sight.last[height] else bound}"


def settled_among(sight: Sight, words: str) -> list[Spot]:
    """The cells with one value left that some words name, and so lead a reader to."""
    return [
        spot
        for spot, options in enumerate(sight.options)
        if options.bit_count() == 1 and cell(spot) in words
    ]
