"""A house: cells in which no height repeats."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skyscrapers.model.values import Cell, CellSet, cell_set


class House(NamedTuple):
    """Cells that hold every height once, and as many parks as a line does."""

    #: What a sentence calls it: `row`, `column`, or the word of the rule that adds it.
    kind: str
    number: int
    cells: tuple[Cell, ...]
    cell_set: CellSet
    #: As in a sentence: `row 3`, `box 5`, `the falling diagonal`.
    name: str
    #: As in notation: `r3`, `b5`, `d1`.
    short_name: str


def houses_of_kind(
    kind: str, letter: str, groups: Iterable[Iterable[Cell]], names: Sequence[str] = ()
) -> tuple[House, ...]:
    """A house for each group of cells. Without `names`, they go by their numbers."""
    return tuple(
        House(
            kind,
            number,
            cells,
            cell_set(cells),
            names[number] if names else f"{kind} {number + 1}",
            f"{letter}{number + 1}",
        )
        for number, cells in enumerate(map(tuple, groups))
    )
