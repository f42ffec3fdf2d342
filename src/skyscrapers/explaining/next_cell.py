"""The way to the next cell that can be filled, less the steps that it can do without."""

from collections.abc import Iterable, Sequence

from skyscrapers.explaining.path import Move, easiest_moves
from skyscrapers.explaining.shortening import chosen_moves
from skyscrapers.explaining.shortening.choosing import Chooser
from skyscrapers.explaining.shortening.pruning import pruned
from skyscrapers.logic.ladders import Rung
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.search.budget import Budget

# Nobody carries more what-ifs than this without marks, and each is slow to find.
_MOST_WHAT_IFS = 8


def easiest_way(first: Move, rungs: Sequence[Rung], budget: Budget) -> list[Move]:
    """`first`, and the easiest path from there. Just `first` if no cell is within reach."""
    moves = _to_a_placement(easiest_moves(first.step.apply(), rungs, budget))
    return [first, *pruned(moves, budget)] if moves and moves[-1].step.fills else [first]


def short_way(first: Move, rungs: Sequence[Rung], budget: Budget) -> list[Move]:
    """The short path from where `first` stands. Just its first move if no cell is within reach."""
    position = first.step.position
    chooser = Chooser(easiest_moves(position, rungs, budget), rungs, budget)
    moves = _to_a_placement(chosen_moves(position, rungs, chooser))
    return pruned(moves, budget) if moves and moves[-1].step.fills else moves[:1] or [first]


def _to_a_placement(path: Iterable[Move]) -> list[Move]:
    moves = []
    for move in path:
        moves.append(move)
        if move.step.fills or sum(each.rung.key == WHAT_IF for each in moves) > _MOST_WHAT_IFS:
            break
    return moves
