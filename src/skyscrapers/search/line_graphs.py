"""The orders that fit a line's clues, as a graph whose layers are integers.

The orders are never listed. They are the paths through a graph whose state, after some cells, is
the set of heights used and a stage, which holds the tallies of both clues. Before the tallest, a
height is seen from the near end when it exceeds all that are used; after it, from the far end when
it exceeds all that are unused. A park changes nothing, and a path that uses every height has used
the right number of parks.

A *layer* is a set of states in one integer: a block of bits for each stage, and in a block one
bit for each set of the heights below the tallest. Adding height h to a set moves its bit up by
2**(h-1), so one shift adds h to a whole layer. A change of stage moves it up by whole blocks too.

Counts are the fast case. Their stage counts the buildings seen from the near end, up to and
including the tallest, and then those seen from the far end. An end with no clue has one stage and
counts nothing. With clues 3 and 2:

    stage    |    4    |    3    |    2    |    1    |    0    |
    meaning  | far: 2  | far: 1  | near: 2 | near: 1 | near: 0 |
               `- after tallest -' `------ before tallest -----'

Being seen always moves a state up one block. To make hidden and seen moves in one shift the layer
is doubled: its low copy takes the hidden moves and its high copy the seen ones. An empty block
lies between the copies, so folding the high one down by a layer's width lands it one stage on.
The tallest's own shift is exactly a block, which takes it to the next stage.

Under any other meaning the layer is not doubled, and a height has one move for each distance that
it can carry a state.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.rules.rule import Meaning
from skyscrapers.model.values import ValueSet
from skyscrapers.search.tallies import Machine, Tally, machine_for

# Above this many heights a graph takes megabytes, so fewer of them are remembered.
_TALLEST_OF_SMALL = 11

#: The tally from the near end, and the one that the cells still to come give the far end.
_Stage: TypeAlias = tuple[Tally, Tally]
#: The value's bit in a `ValueSet`, the states of a doubled layer that may take it, and the shift.
Transition: TypeAlias = tuple[int, int, int]


class _Moves(dict[ValueSet, tuple[Transition, ...]]):
    """The moves that each set of options allows, gathered on first use."""

    def __init__(self, every_move: list[Transition]) -> None:
        self._every_move = every_move

    def __missing__(self, options: ValueSet) -> tuple[Transition, ...]:
        moves = self[options] = tuple([move for move in self._every_move if move[0] & options])
        return moves


class LineGraph(NamedTuple):
    moves: _Moves
    #: Bits in a layer.
    width: int
    #: Where the high copy of a doubled layer starts.
    high: int
    #: Every state of a layer.
    states: int
    #: The state with every height used and both clues met.
    goal: int


def line_graph(tallest: int, near: int, far: int, meaning: Meaning) -> LineGraph:
    if meaning is COUNT or not (near or far):
        return _count_graph(tallest, near, far)
    build = _small_tally_graph if tallest <= _TALLEST_OF_SMALL else _large_tally_graph
    return build(tallest, near, far, meaning)


@lru_cache(maxsize=512)
def _count_graph(tallest: int, near: int, far: int) -> LineGraph:
    block = 1 << tallest - 1
    before, after = near or 1, far or 1
    width = (before + after) * block
    every_set = (1 << block) - 1
    moves = [(1, (1 << width) - 1, 0)]
    for height in range(1, tallest):
        shift = 1 << height - 1
        unused, none_taller_used, all_taller_used = _sets_that_take(height, block)
        allowed = 0
        for first, clue, seen in ((0, near, none_taller_used), (before, far, all_taller_used)):
            for count in range(clue or 1):
                start = (first + count) * block
                allowed |= (unused ^ seen if clue else unused) << start
                if count + 1 < clue:
                    allowed |= seen << width + block + start
        moves.append((1 << height, allowed, shift))
    moves.append((1 << tallest, every_set << (before - 1) * block, block))
    return LineGraph(_Moves(moves), width, width + block, (1 << width) - 1, 1 << width - 1)


def _tally_graph(tallest: int, near: int, far: int, meaning: Meaning) -> LineGraph:
    ahead, back = machine_for(meaning, tallest, near), machine_for(meaning, tallest, far)
    steps = list(_stage_steps(ahead, back))
    # Tallies never fall, so in this order every move leads upwards, from the start to the goal.
    stages = {(ahead.start, back.goal), (ahead.goal, back.start), *[step[-1] for step in steps]}
    ordered = sorted(stages, key=lambda stage: (stage[0], -stage[1].value))
    block = 1 << tallest - 1
    start_of = {stage: number * block for number, stage in enumerate(ordered)}
    allowed: dict[tuple[int, int], int] = defaultdict(int)
    for stage, height, is_seen, following in steps:
        sets, shift = (1 << block) - 1, 0
        if height < tallest:
            unused, *seen_from = _sets_that_take(height, block)
            seen = seen_from[stage[0].is_past_tallest]
            sets, shift = seen if is_seen else unused ^ seen, 1 << height - 1
        allowed[height, start_of[following] - start_of[stage] + shift] |= sets << start_of[stage]
    width = len(ordered) * block
    moves = [(1, (1 << width) - 1, 0)]
    moves += [(1 << height, sets, shift) for (height, shift), sets in sorted(allowed.items())]
    return LineGraph(_Moves(moves), width, 0, (1 << width) - 1, 1 << width - 1)


_small_tally_graph = lru_cache(maxsize=1024)(_tally_graph)
_large_tally_graph = lru_cache(maxsize=96)(_tally_graph)


def _stage_steps(ahead: Machine, back: Machine) -> Iterator[tuple[_Stage, int, bool, _Stage]]:
    """Run the near clue's machine forwards and the far clue's backwards, a building at a time."""
    sources: dict[tuple[Tally, int], list[tuple[bool, Tally]]] = defaultdict(list)
    for source, moves in back.moves.items():
        for (height, is_seen), tally in moves.items():
            sources[tally, height].append((is_seen, source))
    stages = [(ahead.start, back.goal)]
    for stage in stages:
        for (height, is_seen_near), near in ahead.moves[stage[0]].items():
            for is_seen_far, far in sources[stage[1], height]:
                if (near, far) not in stages:
                    stages.append((near, far))
                yield stage, height, is_seen_near or is_seen_far, (near, far)


@cache
def _sets_that_take(height: int, block: int) -> tuple[int, int, int]:
    """In one block: the sets that lack a height, and of those, where each end would see it."""
    member = 1 << height - 1
    none_taller_used = unused = (1 << member) - 1
    period = 2 * member
    while period < block:
        unused |= unused << period
        period *= 2
    return unused, none_taller_used, none_taller_used << block - 2 * member
