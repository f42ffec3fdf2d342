"""A hint: what has gone wrong if anything has, and otherwise what to do next, at three depths."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from skyscrapers.explaining.mistakes import find_mistakes
from skyscrapers.explaining.next_cell import easiest_way, short_way
from skyscrapers.explaining.nudges import what_to_try, where_to_look
from skyscrapers.explaining.path import Move, PathName, easiest_moves, is_short, steps_of
from skyscrapers.explaining.precheck import MARKS_BIND, VERDICTS, precheck_of
from skyscrapers.explaining.single_line import line_answer
from skyscrapers.logic.ladders import Rung
from skyscrapers.logic.step import Change, Step
from skyscrapers.logic.technique import Level
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.model.drawable import Drawable
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle, require_puzzle
from skyscrapers.model.values import value_bit
from skyscrapers.search.budget import DEFAULT_TIME_LIMIT, Budget, Exhausted
from skyscrapers.solving import Status


@dataclass(frozen=True, kw_only=True)
class HintResult(Drawable):
    puzzle: Puzzle = field(repr=False)
    status: Status
    #: What there is to say besides the step, or why there is none. Often empty.
    message: str = ""
    mistakes: tuple[Problem, ...] = ()
    #: Visible reasons why the puzzle has no solution.
    problems: tuple[Problem, ...] = ()
    step: Step | None = None
    level: Level | None = None
    #: For a player who keeps no marks: what comes after `step`, up to a cell that can be filled.
    follow_up: tuple[Step, ...] = field(default=(), repr=False)
    #: If the puzzle is just one line with its clues, the values that each of its cells can hold.
    options: tuple[tuple[int, ...], ...] = ()
    #: Every step that is available, if they were asked for. With `options`, the steps to them.
    steps: tuple[Step, ...] = field(default=(), repr=False)
    #: Marks that the player has left in, although a filled peer rules them out.
    stale_marks: tuple[Change, ...] = field(default=(), repr=False)
    timed_out: bool = False

    @property
    def look(self) -> Problem | None:
        """The first depth: where to look."""
        return where_to_look(self.step) if self.step else None

    @property
    def nudge(self) -> str | None:
        """The second depth: which technique to try there."""
        return what_to_try(self.step) if self.step else None

    def to_dict(self) -> dict[str, Any]:
        optional = {
            "message": self.message,
            "level": self.level,
            "look": self.look and self.look.to_dict(),
            "nudge": self.nudge,
            "follow_up": [step.to_dict() for step in self.follow_up],
            "options": [list(values) for values in self.options],
            "steps": [step.to_dict() for step in self.steps],
            "stale_marks": [mark._asdict() for mark in self.stale_marks],
            "problems": [problem.to_dict() for problem in self.problems],
            "timed_out": self.timed_out,
        }
        return {
            "status": self.status,
            "mistakes": [mistake.to_dict() for mistake in self.mistakes],
            "step": self.step and self.step.to_dict(),
        } | {key: value for key, value in optional.items() if value}


def hint(
    puzzle: Puzzle,
    *,
    all_steps: bool = False,
    path: PathName = "easiest",
    only: Iterable[str] | str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> HintResult:
    """Check the player's entries and marks, and if they are right, find the next step.

    That is the easiest step, or on the `short` path one that the next placement needs. `only`
    limits the techniques to those named, singly or by family.

    >>> result = hint(Puzzle(3, top=[3, 0, 0], left=[2, 0, 1]))
    >>> result.look.message, result.step.placements
    ('Look along row 3 from the left.', (Change(cell='r3c1', value=3),))
    """
    require_puzzle(puzzle)
    budget = Budget(time_limit)
    precheck = precheck_of(puzzle, budget)
    status, rungs, wants_short = precheck.status, precheck.ladder(only), is_short(path)
    mistakes = () if status == "none" else find_mistakes(puzzle, precheck.solution)
    result = HintResult(puzzle=puzzle, status=status, mistakes=mistakes, problems=precheck.problems)
    if status == "multiple" and (line := line_answer(puzzle, budget)):
        return replace(result, **line._asdict())
    if status != "unique":
        return replace(result, message=VERDICTS[status], timed_out=status == "unknown")
    if mistakes:
        return replace(result, message=f"Put {'these' if mistakes[1:] else 'this'} right first.")
    position = Position.of(puzzle)
    if position.is_full:
        return replace(result, message="The grid is complete and correct.")
    result = replace(result, message=MARKS_BIND if precheck.marks_bind else "")
    try:
        first = next(easiest_moves(position, rungs, budget), None)
    except Exhausted:
        return replace(result, message="Out of time before a step was found.", timed_out=True)
    if not first:
        return replace(result, message="These techniques find no step here.")
    if all_steps:
        return _with_every_step(_with_way(result, [first]), position, rungs, budget)
    way = [first]
    if not first.step.fills and (wants_short or not puzzle.has_marks):
        # Out of time, the easiest step is still a good hint.
        with suppress(Exhausted):
            way = (short_way if wants_short else easiest_way)(first, rungs, budget)
    return _with_way(result, way)


def _with_way(result: HintResult, way: list[Move]) -> HintResult:
    first, *rest = way
    return replace(
        result,
        step=first.step,
        level=first.level,
        follow_up=() if result.puzzle.has_marks else tuple([move.step for move in rest]),
        stale_marks=_stale_marks(first.step.position),
    )


def _with_every_step(
    result: HintResult, position: Position, rungs: Sequence[Rung], budget: Budget
) -> HintResult:
    steps = []
    try:
        for step in _every_step(position, rungs, budget):
            steps.append(step)
    except Exhausted:
        message = f"Out of time after {counted(len(steps), 'step')}: there may be more."
        result = replace(result, message=message, timed_out=True)
    return replace(result, steps=tuple(steps or filter(None, [result.step])))


def _every_step(position: Position, rungs: Iterable[Rung], budget: Budget) -> Iterator[Step]:
    """Each technique's steps, once for each effect. What-ifs count only if nothing else does."""
    seen: set[object] = set()
    for rung in rungs:
        if rung.key == WHAT_IF and seen:
            return
        for step in steps_of(rung, position, budget):
            budget.spend()
            effect = (step.technique, frozenset(step.fills), frozenset(step.strikes))
            if effect not in seen:
                seen.add(effect)
                yield step


def _stale_marks(position: Position) -> tuple[Change, ...]:
    written = [marks for row in position.puzzle.candidates for marks in row]
    return tuple(
        Change(name, value)
        for name, marks, left in zip(position.layout.cell_names, written, position.marks)
        if left
        for value in marks or ()
        if not left & value_bit(value)
    )
