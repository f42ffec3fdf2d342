"""How far the line filter gets without a search, which tells roughly how hard a puzzle is."""

from collections.abc import Sequence

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Cell, CellSet, ValueSet, value_bit, values_in
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import given_options
from skyscrapers.search.lines import filter_line


class Propagation:
    """A solvable puzzle's options, once no house taken alone can strike any more."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self._houses, self._parks, self._meaning = puzzle.house_clues, puzzle.parks, puzzle.meaning
        self._budget = budget
        self._cells = given_options(puzzle)
        self._settle((1 << len(self._cells)) - 1)

    @property
    def doubt(self) -> int:
        return doubt_in(self._cells)

    def look_ahead(self, rounds: int) -> None:
        """Strike each option that breaks a house within so many rounds, as a what-if would."""
        cells, doubt = self._cells, None
        while doubt != (doubt := self.doubt):
            for cell, options in enumerate(cells):
                for bit in map(value_bit, values_in(options)):
                    if cells[cell] & bit and cells[cell] != bit and self._fails(cell, bit, rounds):
                        cells[cell] ^= bit
                        self._settle(1 << cell)

    def _settle(self, changed: CellSet | None) -> None:
        while changed:
            changed = self._round(self._cells, self._cells, changed)

    def _fails(self, cell: Cell, option: ValueSet, rounds: int) -> bool:
        cells = self._cells.copy()
        cells[cell] = option
        changed: CellSet | None = 1 << cell
        for _ in range(rounds):
            changed = changed and self._round(cells.copy(), cells, changed)
        return changed is None

    def _round(self, old: list[ValueSet], new: list[ValueSet], stale: CellSet) -> CellSet | None:
        """Filter the houses of the stale cells. Returns the cells changed, or None if one fails."""
        self._budget.spend()
        changed = 0
        for house, near, far in self._houses:
            if house.cell_set & stale:
                line = tuple([old[cell] for cell in house.cells])
                kept = filter_line(line, near, far, self._parks, self._meaning)
                if kept is None:
                    return None
                if kept != line:
                    for cell, before, after in zip(house.cells, line, kept):
                        if before != after:
                            new[cell] &= after
                            changed |= 1 << cell
        return changed


def doubt_in(options: Sequence[ValueSet]) -> int:
    """How many options must still go."""
    return sum(map(int.bit_count, options)) - len(options)
