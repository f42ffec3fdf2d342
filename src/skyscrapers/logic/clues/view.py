"""Tie a line's reasoning to the grid: which cells and clues it means, and the step it makes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, sight_of
from skyscrapers.logic.step import Part
from skyscrapers.logic.wording import cannot_be, spoken
from skyscrapers.model.house import House
from skyscrapers.model.layout import Edge
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Candidate, Cell, value_name, values_in
from skyscrapers.search.lines import Line


class View(NamedTuple):
    """One clue of a position, with the cells that it looks along, nearest first."""

    position: Position
    edge: Edge
    cells: tuple[Cell, ...]
    sight: Sight

    @property
    def is_forward(self) -> bool:
        """Whether the clue looks the way that a line is read: rightwards or down."""
        return self.edge.side in ("left", "top")

    @property
    def line(self) -> House:
        return self.position.layout.line_at(self.edge)

    @property
    def line_part(self) -> Part:
        return Part("line of sight", "support", houses=(self.line,))

    @property
    def reading_key(self) -> str:
        """How to read an order that `written` gives."""
        direction = "left to right" if self.line.kind == "row" else "top to bottom"
        return direction + (", with x for a park" if self.sight.parks else "")

    def as_read(self, order: tuple[int, ...]) -> tuple[int, ...]:
        """An order that starts at the clue, turned to start at the left or the top."""
        return order if self.is_forward else order[::-1]

    def written(self, order: tuple[int, ...]) -> str:
        """An order that starts at the clue, as people jot it down: `2x13`, or `10-1-2...`."""
        return ("-" if self.sight.tallest > 9 else "").join(map(value_name, self.as_read(order)))

    def edges(self, both: bool) -> tuple[Edge, ...]:
        return (self.edge, self.edge.opposite) if both else (self.edge,)

    def worded(self, template: str) -> str:
        """A rule's words, with the names of this line's cells filled in."""
        names = self.position.layout.cell_names
        return template.format(*[names[cell] for cell in self.cells], side=self.edge.side)

    def demand(self, both: bool) -> str:
        """The sentence that states the clue, or both clues."""
        facing = f" and {self.sight.facing} from the {self.edge.opposite.side}" if both else ""
        shown = self.sight.meaning.shown(self.sight.clue)
        return capitalised(f"{self.line.name} must show {shown} from the {self.edge.side}{facing}.")

    def label(self, both: bool) -> str:
        """The clues in notation: `left 3 = 2, right 3 = 4`."""
        clues = self.position.puzzle.clues
        return ", ".join(f"{edge.name} = {clues[edge]}" for edge in self.edges(both))

    def moves(self, kept: Line) -> tuple[tuple[Candidate, ...], tuple[Candidate, ...]]:
        """The fills and strikes that leave `kept`. What a fill tidies away is not a strike."""
        changed = sorted(
            (cell, old, new)
            for cell, old, new in zip(self.cells, self.sight.options, kept)
            if old != new
        )
        placed = sum(new for _, _, new in changed if new.bit_count() == 1 and new != PARK_ONLY)
        fills, strikes = [], []
        for cell, old, new in changed:
            if new.bit_count() == 1:
                fills.append(Candidate(cell, values_in(new)[0]))
            else:
                strikes += [Candidate(cell, value) for value in values_in(old & ~new & ~placed)]
        return tuple(fills), tuple(strikes)

    def conclusion(self, kept: Line, *, is_direct: bool = False) -> str:
        """The sentences that say what `kept` changes."""
        layout = self.position.layout
        fills, strikes = self.moves(kept)
        filled = [(layout.cell_names[cell], spoken(value)) for cell, value in fills]
        if is_direct:
            clauses = [listed(f"{name} is {value}" for name, value in filled)]
            return f"So {'; '.join(filter(None, [*clauses, cannot_be(layout, strikes)]))}."
        lost = [
            Candidate(cell, value)
            for cell, old, new in zip(self.cells, self.sight.options, kept)
            for value in values_in(old & ~new)
        ]
        left = listed(f"{value} for {name}" for name, value in filled)
        return f"So {cannot_be(layout, lost)}." + (f" That leaves {left}." if left else "")


def views_along(position: Position, line: House) -> list[View]:
    """The views from the clues of one row or column: none, one or two."""
    clues = position.puzzle.clues
    return [view_from(position, edge) for edge in position.layout.ends_of(line) if edge in clues]


def view_from(position: Position, edge: Edge) -> View:
    puzzle = position.puzzle
    cells, clues = puzzle.layout.sight(edge), puzzle.clues
    line = tuple([position.options[cell] for cell in cells])
    sight = sight_of(line, clues[edge], clues.get(edge.opposite, 0), puzzle.parks, puzzle.meaning)
    return View(position, edge, cells, sight)


def every_view(position: Position) -> Iterator[View]:
    options, parks, meaning = position.options, position.puzzle.parks, position.puzzle.meaning
    for edge, cells, stretch, clue, facing in _clued_sights(position.puzzle):
        yield View(position, edge, cells, sight_of(options[stretch], clue, facing, parks, meaning))


@lru_cache(maxsize=4)
def open_views(position: Position) -> tuple[View, ...]:
    """The views with cells left to decide. Every rung asks about the same position in turn."""
    return tuple([view for view in every_view(position) if view.sight.is_open])


@lru_cache(maxsize=16)
def _clued_sights(puzzle: Puzzle) -> list[tuple[Edge, tuple[Cell, ...], slice, int, int]]:
    """Each clue's edge, its cells, the slice of a grid that gives them, and the line's clues."""
    sights = []
    for edge, clue in puzzle.clues.items():
        cells = puzzle.layout.sight(edge)
        stride = cells[1] - cells[0]
        stop = cells[-1] + stride
        stretch = slice(cells[0], stop if stop >= 0 else None, stride)
        sights.append((edge, cells, stretch, clue, puzzle.clues.get(edge.opposite, 0)))
    return sights
