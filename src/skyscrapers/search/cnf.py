"""The rules as clauses for a SAT solver."""

from collections.abc import Sequence
from itertools import combinations, count, pairwise

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.values import PARK, Cell, Grid, ValueSet, as_rows, flatten, values_in
from skyscrapers.search.tallies import Machine, machine_for

_TRUE = 1
_FALSE = -_TRUE


class Formula:
    """Clauses whose models are a puzzle's solutions.

    Each cell has variables both for "holds v" and for "is at least h tall". The first suit the
    houses, and the second make a running maximum along a line of sight cheap.
    """

    def __init__(self, puzzle: Puzzle, options: Sequence[ValueSet]) -> None:
        self._puzzle = puzzle
        self._fresh = count(_TRUE + 1).__next__
        self.clauses: list[list[int]] = [[_TRUE]]
        self._holds = [{value: self._fresh() for value in values_in(o)} for o in options]
        for holds in self._holds:
            self._exactly_one(list(holds.values()))
        for house in puzzle.layout.houses:
            for height in range(1, puzzle.tallest + 1):
                cells = [self._holds[cell] for cell in house.cells]
                self._exactly_one([holds[height] for holds in cells if height in holds])
        if puzzle.clues:
            self._reaches = [self._ladder(holds) for holds in self._holds]
        for edge, clue in puzzle.clues.items():
            sight = puzzle.layout.sight(edge)
            if puzzle.meaning is COUNT:
                self._exactly(clue, self._seen_along(sight))
            else:
                self._tally(machine_for(puzzle.meaning, puzzle.tallest, clue), sight)

    def decode(self, model: Sequence[int]) -> Grid:
        values = [
            value
            for holds in self._holds
            for value, variable in holds.items()
            if model[variable - 1] > 0
        ]
        return as_rows(values, self._puzzle.size)

    def excluding(self, solution: Grid) -> list[int]:
        """The clause that asks for another solution than this one."""
        return [-holds[value] for holds, value in zip(self._holds, flatten(solution))]

    def _add(self, *literals: int) -> None:
        if _TRUE not in literals:
            self.clauses.append([literal for literal in literals if literal != _FALSE] or [_FALSE])

    def _exactly_one(self, variables: list[int]) -> None:
        self._add(*variables)
        self.clauses += [[-first, -second] for first, second in combinations(variables, 2)]

    def _either(self, first: int, second: int) -> int:
        """A literal that is true exactly when one of the two is."""
        if first == _FALSE or second == _TRUE:
            return second
        if second == _FALSE or first == _TRUE:
            return first
        result = self._fresh()
        self.clauses += ([-first, result], [-second, result], [first, second, -result])
        return result

    def _ladder(self, holds: dict[int, int]) -> list[int]:
        """By height from 0 to one past the tallest: whether the cell is at least that tall."""
        lowest = max(min(holds, default=0), 0)
        reaches = [_TRUE] * (lowest + 1) + [_FALSE] * (self._puzzle.tallest + 1 - lowest)
        for height in range(self._puzzle.tallest, lowest, -1):
            reaches[height] = self._either(holds.get(height, _FALSE), reaches[height + 1])
        for value, variable in holds.items():
            self._add(-variable, -reaches[max(value, 0) + 1])
        return reaches

    def _seen_along(self, cells: Sequence[Cell]) -> list[int]:
        """For each cell, nearest first: whether it is taller than all before it."""
        skyline = [_TRUE] + [_FALSE] * (self._puzzle.tallest + 1)
        seen = []
        for cell in cells:
            is_seen, reaches = self._fresh(), self._reaches[cell]
            for height in range(self._puzzle.tallest + 1):
                self._add(-reaches[height], skyline[height], is_seen)
                self._add(reaches[height + 1], -skyline[height], -is_seen)
            seen.append(is_seen)
            skyline = [self._either(*pair) for pair in zip(skyline, reaches)]
        return seen

    def _exactly(self, total: int, literals: Sequence[int]) -> None:
        """A unary counter: `at_least[k]` says that k of the literals so far are true."""
        at_least = [_TRUE] + [_FALSE] * (total + 1)
        for literal in literals:
            at_least = [_TRUE] + [
                self._either(already, -self._either(-one_short, -literal))
                for one_short, already in pairwise(at_least)
            ]
        self._add(at_least[total])
        self._add(-at_least[total + 1])

    def _tally(self, machine: Machine, cells: Sequence[Cell]) -> None:
        """After each cell there is a variable for each tally, which the tally before implies."""
        tallies = {machine.start: _TRUE}
        for cell, is_seen in zip(cells, self._seen_along(cells)):
            following = {tally: self._fresh() for tally in machine.moves}
            for tally, holds_so_far in tallies.items():
                moves = machine.moves[tally]
                for value, holds in self._holds[cell].items():
                    for seen, unless in ((True, -is_seen), (False, is_seen)):
                        reached = tally if value == PARK else moves.get((value, seen))
                        then = following[reached] if reached else _FALSE
                        self._add(-holds_so_far, -holds, unless, then)
            tallies = following
        for tally, variable in tallies.items():
            self._add(variable if tally == machine.goal else -variable)
