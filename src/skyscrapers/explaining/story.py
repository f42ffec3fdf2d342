"""What a reader wants first: the few steps on which a path turns."""

from collections.abc import Sequence
from itertools import pairwise

from skyscrapers.explaining.path import Move
from skyscrapers.explaining.scoring import hardest_of
from skyscrapers.model.position import Position

_MOST_KEY_STEPS = 5


def key_steps_of(moves: Sequence[Move]) -> tuple[int, ...]:
    """The hardest step, and of the others like it those after which most marks fall."""
    if all(move.is_single for move in moves):
        return ()
    turns = turns_of(moves) or [hardest_of(moves)]
    positions = [*(moves[at].step.position for at in turns), moves[-1].step.apply()]
    falls = [before - after for before, after in pairwise(map(_marks_in, positions))]
    ranked = [at for _, at in sorted(zip(falls, turns), key=lambda pair: -pair[0])]
    return tuple(sorted([*dict.fromkeys([hardest_of(moves), *ranked])][:_MOST_KEY_STEPS]))


def turns_of(moves: Sequence[Move]) -> list[int]:
    """The indexes of the steps above medium or, if there are none, of the medium ones."""
    hard = [at for at, move in enumerate(moves) if move.is_hard]
    return hard or [at for at, move in enumerate(moves) if move.level == "medium"]


def _marks_in(position: Position) -> int:
    return sum(map(int.bit_count, position.marks))
