"""The cells that a player puts forward, and the faults that every pattern can have."""

from typing import NamedTuple

from skyscrapers.logic.patterns.wording import named
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import Cell, CellSet, cells_in


class Attempt(NamedTuple):
    position: Position
    digit: int
    cells: CellSet

    @property
    def layout(self) -> Layout:
        return self.position.layout

    @property
    def places(self) -> CellSet:
        return self.position.places[self.digit]

    def fault(self, reason: str, *cells: Cell) -> Problem:
        """A failed condition and the cells that show it, which are all of them unless given."""
        names = self.layout.cell_names
        return Problem(reason, tuple(names[cell] for cell in cells or cells_in(self.cells)))

    def points_beyond(self, where: tuple[str, ...]) -> bool:
        """Whether a fault lies in some cell that was not put forward."""
        return any(not self.cells >> self.layout.cell_named(name) & 1 for name in where)

    def crowding(self, house: House, pair: CellSet) -> Problem | None:
        """Why `pair` is no strong link in `house`, if it is not."""
        others = cells_in(self.places & house.cell_set & ~pair)
        if not others:
            return None
        one_more, all_ = ("a third", "both") if pair.bit_count() == 2 else ("another", "all")
        more = f"{one_more} {self.digit}" if len(others) == 1 else f"more {self.digit}s"
        return self.fault(
            f"{house.name} has {more} in {named(self.layout, others)}, so "
            f"{named(self.layout, cells_in(pair))} could {all_} be false",
            *others,
        )

    def nothing_to_remove(self, targets: CellSet) -> Problem:
        """The fault of a sound pattern whose `targets` have all lost the digit already."""
        cells = cells_in(targets)
        names, digit = named(self.layout, cells), self.digit
        lack = (
            f"{names}, where it aims, has no {digit} to remove"
            if len(cells) == 1
            else f"{names}, which see both ends, have no {digit} to remove"
        )
        return self.fault(f"the shape is right, but {lack}", *cells)
