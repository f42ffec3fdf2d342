"""Routes that find and judge single-digit patterns."""

from skyscrapers.api.request import Json, PuzzleRequest, SearchRequest, understood
from skyscrapers.api.steps import playable
from skyscrapers.explaining import pattern_report
from skyscrapers.explaining.mistakes import find_mistakes
from skyscrapers.explaining.pattern_precheck import basic_steps
from skyscrapers.explaining.precheck import precheck_of
from skyscrapers.logic.patterns.finding import all_instances
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.search.budget import Budget


class PatternsRequest(SearchRequest, kw_only=True):
    digit: int | None = None
    two_candidate_er: bool = False
    advance: bool = False
    mistakes_first: bool = False


class JudgeRequest(PuzzleRequest, kw_only=True):
    cells: list[str]
    digit: int
    two_candidate_er: bool = False


def patterns(body: Json) -> Json:
    request = understood(body, PatternsRequest)
    if request.mistakes_first and (mistakes := _mistakes(request.puzzle, request.time_limit)):
        return {"mistakes": [mistake.to_dict() for mistake in mistakes]}
    result = pattern_report.patterns(
        request.puzzle,
        digit=request.digit,
        two_candidate_er=request.two_candidate_er,
        advance=request.advance,
        views=True,
        time_limit=request.time_limit,
    )
    steps = [playable(step, result.puzzle, request.digit) for step in result.steps]
    position = Position.of(result.puzzle)
    found = all_instances(position, request.two_candidate_er, None)
    return result.to_dict() | {
        "steps": steps,
        "digits": sorted({pattern.digit for pattern in found}),
        "has_easier_step": next(basic_steps(position), None) is not None,
    }


def _mistakes(puzzle: Puzzle, time_limit: float) -> tuple[Problem, ...]:
    """The player's mistakes, or the visible faults of the puzzle itself."""
    precheck = precheck_of(puzzle, Budget(time_limit))
    return precheck.problems or find_mistakes(puzzle, precheck.solution)


def judge(body: Json) -> Json:
    request = understood(body, JudgeRequest)
    result = pattern_report.check_pattern(
        request.puzzle,
        request.cells,
        request.digit,
        two_candidate_er=request.two_candidate_er,
        views=True,
    )
    steps = [playable(step, result.puzzle, request.digit) for step in result.steps]
    return result.to_dict() | {"steps": steps}
