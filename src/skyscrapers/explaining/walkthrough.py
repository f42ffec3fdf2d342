"""Every step from a puzzle, or from where its player stands, to the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from skyscrapers.explaining.mistakes import find_mistakes
from skyscrapers.explaining.path import Move, easiest_moves
from skyscrapers.explaining.precheck import MARKS_BIND, VERDICTS, Precheck, precheck_of
from skyscrapers.explaining.scoring import difficulty_of, score_of
from skyscrapers.logic.ladders import Rung
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import Level
from skyscrapers.model.checker import is_solution
from skyscrapers.model.drawable import Drawable
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle, require_puzzle
from skyscrapers.model.values import Grid, as_rows, flatten, value_bit
from skyscrapers.search.budget import DEFAULT_PATH_TIME_LIMIT, Budget, Exhausted
from skyscrapers.solving import Status


@dataclass(frozen=True, kw_only=True)
class ExplainResult(Drawable):
    puzzle: Puzzle = field(repr=False)
    status: Status
    #: The outcome in a sentence or two.
    message: str
    solved: bool = False
    #: Both are None unless the steps reach the answer.
    difficulty: Level | None = None
    score: float | None = None
    steps: tuple[Step, ...] = field(default=(), repr=False)
    #: The level of each step.
    levels: tuple[Level, ...] = field(default=(), repr=False)
    #: The positions before the first step and after the last.
    start: Position = field(repr=False)
    end: Position = field(repr=False)
    #: If the player has made any, the steps start afresh from the givens.
    mistakes: tuple[Problem, ...] = ()
    #: Visible reasons why the puzzle has no solution.
    problems: tuple[Problem, ...] = ()
    timed_out: bool = False

    @property
    def techniques(self) -> dict[str, int]:
        """How often each technique is used, in order of first use."""
        return dict(Counter(step.technique for step in self.steps))

    def to_dict(self) -> dict[str, Any]:
        is_stalled = self.status == "unique" and not self.solved
        optional = {
            "stalled_at": is_stalled and self.end.to_puzzle().to_dict(),
            "mistakes": [mistake.to_dict() for mistake in self.mistakes],
            "problems": [problem.to_dict() for problem in self.problems],
            "timed_out": self.timed_out,
        }
        return {
            "status": self.status,
            "solved": self.solved,
            "difficulty": self.difficulty,
            "score": self.score,
            "message": self.message,
            "steps": [
                step.to_dict() | {"level": level} for step, level in zip(self.steps, self.levels)
            ],
        } | {key: value for key, value in optional.items() if value}


def explain(
    puzzle: Puzzle,
    *,
    only: Iterable[str] | str | None = None,
    time_limit: float | None = DEFAULT_PATH_TIME_LIMIT,
) -> ExplainResult:
    """Solve as a person would, always by the easiest step, from the player's position.

    `only` limits the techniques to those named, singly or by family.

    >>> result = explain(Puzzle(3, top=[3, 0, 0], left=[2, 0, 1]))
    >>> result.solved, result.difficulty
    (True, 'easy')
    """
    require_puzzle(puzzle)
    budget = Budget(time_limit)
    precheck = precheck_of(puzzle, budget)
    rungs = precheck.ladder(only)
    mistakes = find_mistakes(puzzle, precheck.solution) if precheck.solution else ()
    start = precheck.start if mistakes else Position.of(puzzle)
    return walk(precheck, start, rungs, budget, mistakes)


def walk(
    precheck: Precheck,
    start: Position,
    rungs: Sequence[Rung],
    budget: Budget,
    mistakes: tuple[Problem, ...] = (),
) -> ExplainResult:
    """Follow the easiest path as far as the rungs and the budget go."""
    puzzle, status = precheck.puzzle, precheck.status
    moves: list[Move] = []
    timed_out = status == "unknown"
    if status == "unique":
        try:
            for move in easiest_moves(start, rungs, budget):
                moves.append(move)
        except Exhausted:
            timed_out = True
    end = moves[-1].step.apply() if moves else start
    if precheck.solution and not _leads_to(end, precheck.solution):
        raise AssertionError(f"a step broke the rules of {puzzle}")
    solved = status == "unique" and end.is_full
    remarks = [
        MARKS_BIND if precheck.marks_bind else "",
        "Your progress has a mistake, so the steps start from the givens." if mistakes else "",
        VERDICTS.get(status) or _outcome(moves, end, timed_out),
    ]
    return ExplainResult(
        puzzle=puzzle,
        status=status,
        message=" ".join(filter(None, remarks)),
        solved=solved,
        difficulty=difficulty_of(moves) if solved else None,
        score=score_of(moves) if solved else None,
        steps=tuple([move.step for move in moves]),
        levels=tuple([move.level for move in moves]),
        start=start,
        end=end,
        mistakes=mistakes,
        problems=precheck.problems,
        timed_out=timed_out,
    )


def _leads_to(end: Position, solution: Grid) -> bool:
    """A full grid must pass the rule checker, and any other must still allow the solution."""
    if end.is_full:
        return is_solution(end.puzzle, as_rows(end.values, end.puzzle.size))
    return all(options & value_bit(value) for options, value in zip(end.options, flatten(solution)))


def _outcome(moves: list[Move], end: Position, timed_out: bool) -> str:
    steps = counted(len(moves), "step")
    if end.is_full:
        return f"Solved in {steps}." if moves else "The grid is already complete and correct."
    left = f"with {counted(end.values.count(0), 'cell')} still empty"
    if timed_out:
        return f"Out of time after {steps}, {left}."
    return f"These techniques stall after {steps}, {left}."
