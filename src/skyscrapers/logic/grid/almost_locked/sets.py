"""The one list of a position's Almost Locked Sets."""

from functools import lru_cache
from typing import NamedTuple

from skyscrapers.logic.marks import common_peers, repeating_cells
from skyscrapers.logic.step import Node
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import CellSet, ValueSet, cells_in, values_in

#: The most cells in a set. Past 9x9 the larger sets are too many to try.
_LARGEST, _LARGEST_PAST_NINE = 8, 4


class AlmostLockedSet(NamedTuple):
    """k cells of a house with k + 1 values between them. It holds all of those values but one."""

    size: int
    cells: CellSet
    values: ValueSet
    #: For each of its values: the value, its places for it, and the cells that see them all.
    options: tuple[tuple[int, CellSet, CellSet], ...]

    def places(self, value: int) -> CellSet:
        return self.options[values_in(self.values).index(value)][1]

    def peers(self, value: int) -> CellSet:
        """The cells that cannot be `value` if the set holds it."""
        return self.options[values_in(self.values).index(value)][2]

    def node(self, value: int) -> Node:
        return Node(tuple(cells_in(self.places(value))), value)


@lru_cache(maxsize=4)
def almost_locked_sets(position: Position) -> list[AlmostLockedSet]:
    """The smallest first."""
    houses = position.layout.houses
    return sorted({each.cells: each for h in houses for each in sets_in(position, h)}.values())


def sets_in(position: Position, house: House) -> list[AlmostLockedSet]:
    marks, avoided = position.marks, repeating_cells(position)
    usable = [(1 << c, marks[c]) for c in house.cells if marks[c] and not avoided >> c & 1]
    return _sets_among(position.layout, tuple(usable))


@lru_cache(maxsize=512)
def _sets_among(
    layout: Layout, usable: tuple[tuple[CellSet, ValueSet], ...]
) -> list[AlmostLockedSet]:
    largest = _LARGEST if layout.size <= 9 else _LARGEST_PAST_NINE
    choices = [(0, 0, 0)]
    places: dict[int, CellSet] = {}
    for cell, marks in usable:
        choices += [
            (size + 1, cells | cell, values | marks)
            for size, cells, values in choices
            if size < largest and (values | marks).bit_count() <= largest + 1
        ]
        for value in values_in(marks):
            places[value] = places.get(value, 0) | cell

    def options(cells: CellSet, values: ValueSet) -> tuple[tuple[int, CellSet, CellSet], ...]:
        own = [(value, cells & places[value]) for value in values_in(values)]
        return tuple([(value, held, common_peers(layout, held)) for value, held in own])

    return [
        AlmostLockedSet(size, cells, values, options(cells, values))
        for size, cells, values in choices
        if values.bit_count() == size + 1
    ]
