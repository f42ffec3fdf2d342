"""The easiest path of a draft, and what it shows."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from skyscrapers.explaining.path import Move, easiest_moves
from skyscrapers.generating.chance import Effort
from skyscrapers.logic.ladders import Rung
from skyscrapers.model.position import Position
from skyscrapers.model.values import Cell
from skyscrapers.search.budget import Exhausted

# A longer path would be an ordeal for a person, and slow to explain.
_WORK_A_CELL = 300


class Walk(NamedTuple):
    moves: list[Move]
    end: Position

    @classmethod
    def starting_at(cls, start: Position, rungs: Sequence[Rung], effort: Effort) -> Self:
        moves = []
        with suppress(Exhausted):
            for move in easiest_moves(
                start, rungs, effort.budget(_WORK_A_CELL * len(start.values))
            ):
                moves.append(move)
        return cls(moves, moves[-1].step.apply() if moves else start)

    @property
    def empty_cells(self) -> list[Cell]:
        return [cell for cell, value in enumerate(self.end.values) if not value]
