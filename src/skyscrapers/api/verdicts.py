"""Routes that judge a puzzle."""

from skyscrapers import diagnosis, solving
from skyscrapers.api.request import Json, PuzzleRequest, SearchRequest, understood
from skyscrapers.api.rules import described
from skyscrapers.api.skylines import skylines
from skyscrapers.model.position import Position
from skyscrapers.model.values import flatten
from skyscrapers.solving.contradictions import misplaced_values


class SolveRequest(SearchRequest, kw_only=True):
    keep_progress: bool = False


def check(body: Json) -> Json:
    """What can be seen without a search, quickly enough to ask after every key."""
    puzzle = understood(body, PuzzleRequest).puzzle
    position = Position.of(puzzle)
    problems = solving.visible_problems(puzzle) or misplaced_values(puzzle, position.values)
    return {
        "problems": [problem.to_dict() for problem in problems],
        "candidates": position.to_puzzle().to_dict().get("candidates"),
        "skylines": skylines(puzzle, position.values),
    } | described(puzzle)


def solve(body: Json) -> Json:
    request = understood(body, SolveRequest)
    puzzle = request.puzzle
    result = solving.solve(
        puzzle, keep_progress=request.keep_progress, time_limit=request.time_limit
    )
    views = [skylines(puzzle, flatten(solution)) for solution in result.solutions]
    return result.to_dict() | {"skylines": views}


def diagnose(body: Json) -> Json:
    request = understood(body, SearchRequest)
    return diagnosis.diagnose(request.puzzle, time_limit=request.time_limit).to_dict()
