"""The Law of Leftovers: where some lines and as many regions differ, they hold the same values."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skyscrapers.logic.marks import marks_among
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import cannot_be, spoken, spoken_cells, spoken_houses, spoken_values
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import Candidate, CellSet, ValueSet, cells_in, value_bit, value_set
from skyscrapers.search.budget import Budget

_NAME = "Law of Leftovers"
# Larger leftovers can hold nearly anything, and are hard to see.
_MOST_CELLS = 4


class _Overlap(NamedTuple):
    lines: tuple[House, ...]
    regions: tuple[House, ...]
    #: The cells of the lines that are in none of the regions, and the reverse.
    inside: CellSet
    outside: CellSet


def leftovers(position: Position, budget: Budget) -> Iterator[Step]:
    """k lines hold each value k times, and so do k regions. Take away the cells that they share.

    A A A i     What is left of the lines (i) holds the same values as what is left of the
    o . . .     regions (o). So a value that one side cannot hold goes from the other, and
                one that stands on one side fills its only place on the other.
    """
    layout = position.layout
    for overlap in _overlaps(layout):
        for source, target in (
            (overlap.inside, overlap.outside),
            (overlap.outside, overlap.inside),
        ):
            held = _values_of(position, source)
            if strikes := marks_among(position, target, ~held):
                lost = spoken_values(value_set([value for _, value in strikes]), "or")
                lacking = spoken_cells(layout, cells_in(source))
                reason = f"{lacking} cannot be {lost}, so {cannot_be(layout, strikes)} either."
                yield _step(position, overlap, reason, strikes=strikes)
            holders = {position.values[c]: c for c in cells_in(source) if position.values[c]}
            for value, holder in holders.items():
                homes = [
                    cell for cell in cells_in(target) if position.options[cell] & value_bit(value)
                ]
                if len(homes) == 1 and not position.values[homes[0]]:
                    reason = (
                        f"{layout.cell_names[holder]} is {spoken(value)}, so the other side has it "
                        f"too, in its only place: {layout.cell_names[homes[0]]}."
                    )
                    yield _step(position, overlap, reason, fills=(Candidate(homes[0], value),))


def _values_of(position: Position, cells: CellSet) -> ValueSet:
    values = 0
    for cell in cells_in(cells):
        values |= position.options[cell]
    return values


@lru_cache(maxsize=16)
def _overlaps(layout: Layout) -> list[_Overlap]:
    """Each run of lines from an edge, with the regions that cover most of it. Smallest first."""
    regions = [house for house in layout.blocks if house.kind == "region"]
    found: dict[CellSet, _Overlap] = {}
    for count in range(1, layout.size // 2 + 1):
        for lines in (layout.rows, layout.columns):
            for run in (lines[:count], lines[-count:]):
                band = sum(line.cell_set for line in run)
                by_share = sorted(regions, key=lambda region: -(region.cell_set & band).bit_count())
                covered = sum(region.cell_set for region in by_share[:count])
                if regions and 0 < (band & ~covered).bit_count() <= _MOST_CELLS:
                    chosen = tuple(sorted(by_share[:count]))
                    overlap = _Overlap(run, chosen, band & ~covered, covered & ~band)
                    found.setdefault(band ^ covered, overlap)
    return sorted(found.values(), key=lambda overlap: overlap.inside.bit_count())


def _step(
    position: Position,
    overlap: _Overlap,
    reason: str,
    fills: tuple[Candidate, ...] = (),
    strikes: tuple[Candidate, ...] = (),
) -> Step:
    layout = position.layout
    inside, outside = cells_in(overlap.inside), cells_in(overlap.outside)
    lines, regions = spoken_houses(overlap.lines), spoken_houses(overlap.regions)
    return Step(
        position=position,
        technique="leftovers",
        name=_NAME,
        text=(
            f"{capitalised(lines)} must hold the same values as {regions}. They differ only in "
            f"{spoken_cells(layout, inside)} on one side and {spoken_cells(layout, outside)} on "
            f"the other, so those two sides hold the same values too. {reason}"
        ),
        notation=(
            f"{_NAME}: {merged(layout, inside)} = {merged(layout, outside)} "
            f"=> {outcome(layout, fills, strikes)}"
        ),
        fills=fills,
        strikes=strikes,
        parts=(
            Part("only in the lines", "key", tuple(inside), houses=overlap.lines),
            Part("only in the regions", "support", tuple(outside)),
        ),
    )
