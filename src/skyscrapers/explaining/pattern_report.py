"""List the single-digit patterns of a position, or judge one that a player proposes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from skyscrapers.explaining.pattern_precheck import advanced, sound_position, verdict_on
from skyscrapers.logic.patterns.chain import Pattern
from skyscrapers.logic.patterns.finding import all_instances
from skyscrapers.logic.patterns.grouping import PatternGroup, grouped
from skyscrapers.logic.patterns.judge import judge, removal_fault
from skyscrapers.logic.patterns.judge.cell_lists import cells_named
from skyscrapers.logic.patterns.telling import step_of
from skyscrapers.logic.patterns.views import views_of
from skyscrapers.logic.patterns.wording import PatternKey, also_known_as, pattern_key
from skyscrapers.logic.step import Step
from skyscrapers.model.drawable import Drawable
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import listed
from skyscrapers.model.puzzle import Puzzle, require_puzzle
from skyscrapers.model.validation import whole
from skyscrapers.search.budget import DEFAULT_TIME_LIMIT, Budget
from skyscrapers.solving import Status


@dataclass(frozen=True)
class PatternsResult(Drawable):
    #: The puzzle that the steps apply to, which `advance` may have taken further.
    puzzle: Puzzle = field(repr=False)
    #: Every instance, the most specific names first.
    steps: tuple[Step, ...]
    #: The verdict on the position, with its entries and marks held to be true.
    status: Status
    warnings: tuple[Problem, ...] = ()
    #: The steps that `advance` played, or None if it was not asked for.
    advanced: tuple[Step, ...] | None = field(default=None, repr=False)

    @cached_property
    def groups(self) -> tuple[PatternGroup, ...]:
        """The steps by what they remove, with each elimination once."""
        return grouped(self.steps)

    def to_dict(self) -> dict[str, Any]:
        index_of = {id(step): index for index, step in enumerate(self.steps)}
        data = {
            "status": self.status,
            "warnings": [warning.to_dict() for warning in self.warnings],
            "steps": [step.to_dict() for step in self.steps],
            "groups": [
                {
                    "eliminations": [change._asdict() for change in group.eliminations],
                    "names": list(group.names),
                    "summary": group.summary,
                    "steps": [index_of[id(step)] for step in group.steps],
                }
                for group in self.groups
            ],
        }
        if self.advanced is None:
            return data
        return data | {"advanced": len(self.advanced), "puzzle": self.puzzle.to_dict()}


@dataclass(frozen=True)
class Judgement(Drawable):
    puzzle: Puzzle = field(repr=False)
    valid: bool
    message: str
    #: The cells that show the failed condition.
    where: tuple[str, ...] = ()
    #: The patterns that the cells form, even where what they were said to remove is wrong.
    steps: tuple[Step, ...] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "valid": self.valid,
            "message": self.message,
            "where": list(self.where),
            "steps": [step.to_dict() for step in self.steps],
        }


def patterns(
    puzzle: Puzzle,
    *,
    digit: int | None = None,
    technique: PatternKey | None = None,
    two_candidate_er: bool = False,
    advance: bool = False,
    views: bool = False,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> PatternsResult:
    """The single-digit patterns that the current marks hold: all, or one digit's or one kind's.

    `advance` first plays singles, intersections and subsets for as long as there is one, unless
    the position has no solution. `views` adds to each step the same move as other techniques.
    The time limit is for the verdict alone.
    """
    require_puzzle(puzzle)
    _check_choices(puzzle, digit, technique)
    start = position = sound_position(puzzle)
    status, warnings = verdict_on(start, Budget(time_limit))
    played = None
    if advance:
        position, played = (start, ()) if status == "none" else advanced(start)
        puzzle = position.to_puzzle()
    found = all_instances(position, _takes_two(technique, two_candidate_er), digit)
    chosen = [pattern for pattern in found if technique in (None, pattern.technique)]
    return PatternsResult(puzzle, _steps(position, chosen, views), status, warnings, played)


def check_pattern(
    puzzle: Puzzle,
    cells: str | Iterable[str],
    digit: int,
    *,
    technique: PatternKey | None = None,
    removes: str | Iterable[str] | None = None,
    two_candidate_er: bool = False,
    advance: bool = False,
    views: bool = False,
) -> Judgement:
    """Which patterns `cells` form on `digit` and what they remove, or which condition fails.

    With `technique` the cells must form that one, and with `removes` it must remove the digit from
    exactly those cells. The other options are those of `patterns`.
    """
    require_puzzle(puzzle)
    if digit is None:
        raise PuzzleError("a pattern is judged on one digit: say which")
    _check_choices(puzzle, digit, technique)
    digit = int(digit)
    marked = cells_named(puzzle.layout, cells)
    claimed = None if removes is None else cells_named(puzzle.layout, removes)
    position = sound_position(puzzle)
    if advance:
        position = advanced(position)[0]
        puzzle = position.to_puzzle()
    found = judge(position, digit, marked, technique, _takes_two(technique, two_candidate_er))
    if isinstance(found, Problem):
        return Judgement(puzzle, False, *found)
    steps = _steps(position, found, views)
    meant = [pattern for pattern in found if technique in (None, pattern.technique)]
    if claimed is not None and (fault := removal_fault(position, meant, claimed)):
        return Judgement(puzzle, False, fault.message, fault.where, steps)
    return Judgement(puzzle, True, _praise(steps), steps=steps)


def _check_choices(puzzle: Puzzle, digit: int | None, technique: str | None) -> None:
    if digit is not None and whole(digit) not in range(1, puzzle.tallest + 1):
        raise PuzzleError(f"the digit is {digit!r}: expected 1 to {puzzle.tallest}")
    if technique is not None:
        pattern_key(technique)


def _takes_two(technique: str | None, two_candidate_er: bool) -> bool:
    return two_candidate_er or technique == "two-candidate-empty-rectangle"


def _steps(position: Position, found: list[Pattern], views: bool) -> tuple[Step, ...]:
    steps = [step_of(position, pattern) for pattern in found]
    if views:
        steps = [replace(step, views=views_of(position, it)) for step, it in zip(steps, found)]
    return tuple(steps)


def _praise(steps: tuple[Step, ...]) -> str:
    names_by_result: dict[str, list[str]] = {}
    for step in steps:
        result = f"{step.digit} from {listed(cell for cell, _ in step.eliminations)}"
        names_by_result.setdefault(result, []).append(step.name)
    return "These cells form " + " They also form ".join(
        f"{also_known_as(names)}. It removes {result}." for result, names in names_by_result.items()
    )
