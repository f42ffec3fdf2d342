"""Locked candidates: wherever a house puts a value, some cell outside it loses that value."""

from collections.abc import Iterator
from functools import lru_cache

from skyscrapers.logic.grid.parks import with_placed_parks
from skyscrapers.logic.marks import marks_among, parks_missing, unrepeated_places
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import (
    all_of,
    cannot_be,
    confines,
    named,
    peers_lose,
    spoken,
    spoken_cells,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import PARK, CellSet, cells_in, value_bit, value_name
from skyscrapers.search.budget import Budget


def pointing(position: Position, budget: Budget) -> Iterator[Step]:
    """A box's places for a value all lie on one line, so the line has that value in the box.

    5 5 . | * * * | * * *
    . . . |
    . . . |
    """
    return _locked_candidates(position, "pointing")


def claiming(position: Position, budget: Budget) -> Iterator[Step]:
    """A line's places for a value all lie in one box, so the box has that value on the line."""
    return _locked_candidates(position, "claiming")


def crossovers(position: Position, budget: Budget) -> Iterator[Step]:
    """A cell that sees all of a house's places for a value sees the one that holds it.

    Among boxes such a cell shares one house with all the places, which is pointing or
    claiming. With diagonals or irregular regions it can see each place along a different line.
    """
    layout = position.layout
    found = set()
    for value, places in unrepeated_places(position).items():
        for house in layout.houses:
            cells = places & house.cell_set
            if cells.bit_count() < 2:
                continue
            victims = layout.seen_by_all(cells_in(cells)) & places
            for shared in layout.houses_holding(cells):
                victims &= ~shared.cell_set
            if victims and (cells, value) not in found:
                found.add((cells, value))
                yield _step(position, "crossover", house, None, value, victims)


def _locked_candidates(position: Position, key: str) -> Iterator[Step]:
    for value, places in position.places.items():
        for house, other in _locked_in(position.layout, places, key == "pointing"):
            if value != PARK or parks_missing(position, house) >= parks_missing(position, other):
                victims = places & other.cell_set & ~house.cell_set
                step = _step(position, key, house, other, value, victims)
                yield with_placed_parks(step, [house, other]) if value == PARK else step


@lru_cache(maxsize=256)
def _locked_in(layout: Layout, places: CellSet, from_blocks: bool) -> list[tuple[House, House]]:
    """The houses whose places all lie in another house, which has more."""
    found = []
    for house in layout.blocks if from_blocks else layout.lines + layout.extra_lines:
        cells = places & house.cell_set
        if cells.bit_count() > 1:
            for other in layout.houses_of[cells.bit_length() - 1]:
                there = places & other.cell_set
                if there != cells and there & cells == cells:
                    found.append((house, other))
    return found


_NAMES = {
    "pointing": "Locked Candidates Type 1 (Pointing)",
    "claiming": "Locked Candidates Type 2 (Claiming)",
    "crossover": "Crossover",
}


def _step(
    position: Position, key: str, house: House, other: House | None, value: int, victims: CellSet
) -> Step:
    layout = position.layout
    cells = tuple(cells_in(position.places[value] & house.cell_set))
    strikes = marks_among(position, victims, value_bit(value))
    parts: tuple[Part, ...] = (Part("only places", "key", cells, (value,), (house,)),)
    shape = f"{value_name(value)} in {house.short_name}"
    if other:
        parts += (Part("shared with", "support", houses=(other,)),)
        several = value == PARK and parks_missing(position, other) > 1
        gain = "all the parks it lacks" if several else f"its {named(value)}"
        reason = (
            f"Those cells are also in {other.name}, so that is where {other.name} gets {gain}, "
            f"and {cannot_be(layout, strikes)}."
        )
    else:
        shape += f" ({merged(layout, cells)})"
        reason = peers_lose(layout, strikes, all_of(len(cells)))
    where = spoken_cells(layout, cells, "or")
    return Step(
        position=position,
        technique=key,
        name=_NAMES[key],
        text=f"{confines([house], spoken(value), where)}. {reason}",
        notation=f"{_NAMES[key]}: {shape} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        digit=value,
        parts=parts,
    )
