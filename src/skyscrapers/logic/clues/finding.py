"""What a clue rule concludes about a line, before it is tied to the cells of a grid.

A rule's words name cells by their distance from the clue, as fields for `str.format`: `{0}` is
the cell next to it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from skyscrapers.logic.clues.sight import Sight, Spot
from skyscrapers.model.prose import listed
from skyscrapers.model.values import ValueSet
from skyscrapers.search.lines import Line

#: For some cells, the values that they may keep.
Limits: TypeAlias = Mapping[Spot, ValueSet]


class Finding(NamedTuple):
    limits: Limits
    #: The argument, from just after the clue has been stated to just before the conclusion.
    reason: str
    #: Cells whose buildings the argument counts as seen, and as hidden.
    seen: Sequence[Spot] = ()
    hidden: Sequence[Spot] = ()
    #: Whether the argument says what a cell is, and not what it cannot be.
    is_direct: bool = False
    #: A value that the argument supposes in a cell. `seen` then holds only if it were there.
    tried: tuple[Spot, int] | None = None

    def applied_to(self, line: Line) -> Line:
        kept = list(line)
        for spot, limit in self.limits.items():
            kept[spot] &= limit
        return tuple(kept)


class Unmet(Exception):
    """A condition of the rule does not hold. The message says which, to a learner."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Unmet(otherwise)


def changes(sight: Sight, limits: Limits) -> bool:
    options = sight.options
    return any(options[spot] & ~limit for spot, limit in limits.items())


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
