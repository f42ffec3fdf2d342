"""A path as a story: the few steps on which it turns, and its runs of singles folded away."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from skyscrapers.explaining.path import SINGLES, Move
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import Level
from skyscrapers.logic.wording import cannot_be, number_word, spoken
from skyscrapers.model.prose import capitalised, counted, listed

_MOST_KEY_STEPS = 5
# A key step's line spells out this many changes, and counts any more.
_MOST_NAMED = 3


class Passage(NamedTuple):
    """The steps from `start` up to `stop`, as one. A run of singles has them as its substeps."""

    start: int
    stop: int
    step: Step

    @property
    def is_folded(self) -> bool:
        return self.stop - self.start > 1

    @property
    def number(self) -> str:
        return f"{self.start + 1}-{self.stop}" if self.is_folded else str(self.stop)


def key_steps_of(moves: Sequence[Move], hardest: int) -> tuple[int, ...]:
    """The hardest step, and of the others like it those after which most marks fall."""
    if moves[hardest].is_single:
        return ()
    turns = _turns([move.level for move in moves]) or [hardest]
    marks = [sum(map(int.bit_count, moves[at].step.position.marks)) for at in turns]
    falls = dict(zip(turns, [before - after for before, after in pairwise([*marks, 0])]))
    ranked = sorted(turns, key=lambda at: (at != hardest, -falls[at]))
    return tuple(sorted(ranked[:_MOST_KEY_STEPS]))


def headline(levels: Sequence[Level], key_steps: Sequence[int]) -> str:
    """What the key steps are to a path that reaches the answer. Nothing if it is easy."""
    turns, count = _turns(levels), number_word(len(key_steps))
    if not turns:
        return ""
    if len(turns) > len(key_steps):
        kind = "medium steps" if levels[turns[0]] == "medium" else "steps above medium"
        return f"This puzzle takes {len(turns)} {kind}. These {count} matter most."
    return f"{capitalised(count)} {'ideas crack' if turns[1:] else 'idea cracks'} this puzzle."


def gist(steps: Sequence[Step], levels: Sequence[Level], at: int) -> str:
    """What a key step shows, and how many cells are filled before the next step like it."""
    step = steps[at]
    layout = step.position.layout
    if step.fills:
        shown = _filled(step) if step.fills[:_MOST_NAMED] == step.fills else "Several cells follow"
    elif step.strikes[_MOST_NAMED:]:
        shown = f"{len(step.strikes)} marks go"
    else:
        shown = cannot_be(layout, step.strikes)
    stop = next((turn for turn in _turns(levels) if turn > at), len(steps))
    if stop == len(steps):
        return f"{shown}, and the rest is easy." if steps[-1].apply().is_full else f"{shown}."
    filled = sum([len(each.fills) for each in steps[at + 1 : stop]])
    return f"{shown}, which leads to {counted(filled, 'more cell')}." if filled else f"{shown}."


def passages(steps: Sequence[Step]) -> Iterator[Passage]:
    start = 0
    for are_singles, group in groupby(steps, lambda step: step.technique in SINGLES):
        run = tuple(group)
        if are_singles and run[1:]:
            yield Passage(start, start + len(run), _folded(run))
        else:
            yield from (Passage(at, at + 1, step) for at, step in enumerate(run, start))
        start += len(run)


def _folded(singles: tuple[Step, ...]) -> Step:
    position, fills = singles[0].position, tuple([fill for step in singles for fill in step.fills])
    return Step(
        position=position,
        technique="singles",
        name="Singles",
        text=f"In turn, {listed(map(_filled, singles))}.",
        notation=f"Singles: {outcome(position.layout, fills)}",
        fills=fills,
        substeps=singles,
    )


def _filled(step: Step) -> str:
    return listed(f"{cell} is {spoken(value)}" for cell, value in step.placements)


def _turns(levels: Sequence[Level]) -> list[int]:
    """The indexes of the steps above medium or, if there are none, of the medium ones."""
    hard = [at for at, level in enumerate(levels) if level not in ("easy", "medium")]
    return hard or [at for at, level in enumerate(levels) if level == "medium"]
