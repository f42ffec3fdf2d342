"""A reading in the making: a number for every place, and what else each might be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from skyscrapers.model.layout import SIDES, layout_of
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import Found, find_solutions

#: In search nodes. A published puzzle takes a few dozen, and this stops short of the SAT solver.
_WORK = 290


@dataclass(frozen=True)
class Draft:
    """Places are numbered: the cells row by row, then the ring as in `Layout.edges`."""

    size: int
    boxes: tuple[int, int] | None
    diagonals: bool
    #: 0 for nothing.
    numbers: tuple[int, ...]
    #: The cells whose number is the player's.
    entered: frozenset[int] = field(default_factory=frozenset)

    @property
    def cells(self) -> range:
        return range(self.size**2)

    @property
    def filled(self) -> list[int]:
        return [cell for cell in self.cells if self.numbers[cell]]

    @property
    def clues(self) -> tuple[int, ...]:
        return self.numbers[len(self.cells) :]

    @property
    def names(self) -> list[str]:
        layout = layout_of(self.size)
        return [*layout.cell_names, *(edge.name for edge in layout.edges)]

    def changed(self, changes: Mapping[int, int]) -> Self:
        numbers = tuple(changes.get(place, number) for place, number in enumerate(self.numbers))
        return replace(self, numbers=numbers)

    def with_entries(self, cells: Iterable[int]) -> Self:
        return replace(self, entered=frozenset(cells))

    @cached_property
    def puzzle(self) -> Puzzle:
        size = self.size
        ring: dict[str, Any] = {
            side: self.clues[at * size :][:size] for at, side in enumerate(SIDES)
        }
        givens, entries = (
            as_rows([self.numbers[c] * ((c in self.entered) == own) for c in self.cells], size)
            for own in (False, True)
        )
        return Puzzle(
            size, givens=givens, entries=entries, boxes=self.boxes, diagonals=self.diagonals, **ring
        )

    @cached_property
    def found(self) -> Found:
        """The solutions of the clues and givens."""
        return find_solutions(self.puzzle, 2, Budget(work=_WORK))

    @property
    def is_unique(self) -> bool:
        return self.found.status == "unique"

    @property
    def clashes(self) -> list[int]:
        """The givens that a given in the same house repeats."""
        givens = {cell: self.numbers[cell] for cell in self.filled if cell not in self.entered}
        peers = self.puzzle.layout.peers
        return [cell for cell in givens if any(givens.get(p) == givens[cell] for p in peers[cell])]
