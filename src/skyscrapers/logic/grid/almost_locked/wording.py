"""The phrases and parts that techniques with Almost Locked Sets share."""

from collections.abc import Sequence
from string import ascii_uppercase

from skyscrapers.logic.grid.almost_locked.sets import AlmostLockedSet
from skyscrapers.logic.notation import merged
from skyscrapers.logic.step import Part, Weight
from skyscrapers.logic.wording import (
    all_of,
    number_word,
    peers_lose,
    shared_house,
    shared_kinds,
    spoken,
    spoken_cells,
    spoken_values,
    written_values,
)
from skyscrapers.model.layout import Layout
from skyscrapers.model.values import Candidate, CellSet, cells_in, values_in

LETTERS = ascii_uppercase


def set_part(role: str, weight: Weight, each: AlmostLockedSet) -> Part:
    return Part(role, weight, tuple(cells_in(each.cells)), values_in(each.values))


def written_set(layout: Layout, each: AlmostLockedSet) -> str:
    """`r1c12 {1,2,3}`"""
    return f"{merged(layout, cells_in(each.cells))} {{{written_values(each.values)}}}"


def spoken_set(layout: Layout, each: AlmostLockedSet) -> str:
    """`r1c1 and r1c2 in row 1, two cells whose only marks are 1, 2 and 3`"""
    cells = cells_in(each.cells)
    if each.size == 1:
        return (
            f"{spoken_cells(layout, cells)}, which can only be {spoken_values(each.values, 'or')}"
        )
    return (
        f"{spoken_cells(layout, cells)} in {shared_house(layout, cells).name}, "
        f"{number_word(each.size)} cells whose only marks are {spoken_values(each.values)}"
    )


def meeting(layout: Layout, cells: CellSet) -> str:
    """What two groups of peers share: `row 1`, or `a row, column or box`."""
    houses = layout.houses_holding(cells)
    return houses[0].name if houses else shared_kinds(layout)


def held_somewhere(layout: Layout, holders: CellSet, lost: Sequence[Candidate]) -> str:
    """`So r1c1 or r1c2 is 5.`, and what that removes."""
    cells = cells_in(holders)
    witnesses = all_of(len(cells)) if len(cells) > 1 else "it"
    return f"So {spoken_cells(layout, cells, 'or')} is {spoken(lost[0].value)}. " + peers_lose(
        layout, lost, witnesses
    )
