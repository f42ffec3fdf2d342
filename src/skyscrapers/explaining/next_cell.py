"""The way to the next cell that can be filled, for a player who has nowhere to strike a mark."""

from collections.abc import Iterator, Sequence

from skyscrapers.explaining.path import Move, easiest_moves, steps_of
from skyscrapers.logic.clues.clue_rule import ClueRule
from skyscrapers.logic.clues.view import view_from
from skyscrapers.logic.ladders import Rung
from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.model.position import Position
from skyscrapers.search.budget import Budget

# Nobody carries more what-ifs than this without marks, and each is slow to find.
_MOST_WHAT_IFS = 8
_QUICK_LEVELS = ("easy", "medium", "hard")


def steps_to_a_placement(first: Step, rungs: Sequence[Rung], budget: Budget) -> tuple[Step, ...]:
    """The easiest path from `first` to a placement, less the steps that it can do without."""
    start = first.apply()
    moves: list[Move] = []
    for move in easiest_moves(start, rungs, budget):
        moves.append(move)
        if move.step.fills:
            break
        if sum(each.rung.key == WHAT_IF for each in moves) > _MOST_WHAT_IFS:
            return ()
    for place in reversed(range(len(moves) - 1)):
        if moves[place + 1].rung.level not in _QUICK_LEVELS:
            break
        if shorter := _replayed(moves[place].step.position, moves[place + 1 :], budget):
            moves[place:] = shorter
    return tuple([move.step for move in moves])


def _replayed(position: Position, moves: list[Move], budget: Budget) -> list[Move]:
    """The same moves from a position that knows less, or none if one of them no longer works."""
    replayed = []
    for rung, wanted in moves:
        again = _steps_like(wanted, rung, position, budget)
        step = next((each for each in again if _does_as_much(each, wanted)), None)
        if not step:
            return []
        replayed.append(Move(rung, step))
        position = step.apply()
    return replayed


def _steps_like(wanted: Step, rung: Rung, position: Position, budget: Budget) -> Iterator[Step]:
    """The rung's steps. A clue rule is asked only about the clue that it read before."""
    if isinstance(rung.find, ClueRule):
        view = view_from(position, wanted.clues[0])
        return rung.find.steps([view] if view.sight.is_open else [], budget)
    return steps_of(rung, position, budget)


def _does_as_much(step: Step, wanted: Step) -> bool:
    if len(step.orders) > len(wanted.orders):
        return False
    if wanted.fills:
        return not set(wanted.fills).isdisjoint(step.fills)
    return set(wanted.strikes) <= set(step.strikes)
