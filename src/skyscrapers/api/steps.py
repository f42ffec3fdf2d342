"""Routes that explain: their steps come with pictures."""

from dataclasses import replace

from skyscrapers.api.request import Json, PuzzleRequest, SearchRequest, understood
from skyscrapers.explaining import hints, pattern_report, walkthrough
from skyscrapers.explaining.mistakes import find_mistakes
from skyscrapers.explaining.pattern_precheck import basic_steps
from skyscrapers.explaining.precheck import precheck_of
from skyscrapers.logic.patterns.finding import all_instances
from skyscrapers.logic.step import Step
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.svg import legend_svg, to_svg
from skyscrapers.search.budget import Budget

#: As wide as the page's panel is on a phone.
LEGEND_WIDTH = 320


class PatternsRequest(SearchRequest, kw_only=True):
    digit: int | None = None
    two_candidate_er: bool = False
    advance: bool = False
    mistakes_first: bool = False


class JudgeRequest(PuzzleRequest, kw_only=True):
    cells: list[str]
    digit: int
    two_candidate_er: bool = False


def hint(body: Json) -> Json:
    request = understood(body, SearchRequest)
    result = hints.hint(request.puzzle, time_limit=request.time_limit)
    step = result.step and playable(result.step, result.puzzle)
    reasons = {"steps": [drawn(each) for each in result.steps]} if result.steps else {}
    return result.to_dict() | {"step": step} | reasons


def explain(body: Json) -> Json:
    request = understood(body, SearchRequest)
    result = walkthrough.explain(request.puzzle, time_limit=request.time_limit)
    reply = result.to_dict()
    return reply | {
        "steps": [told | _folded(step) for told, step in zip(reply["steps"], result.steps)],
        "reached": [list(row) for row in as_rows(result.end.values, result.puzzle.size)],
    }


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


def drawn(step: Step, digit: int | None = None) -> Json:
    """The step's JSON with its picture, at every depth. With `digit`, only its marks are drawn."""
    inner = {"substeps": step.substeps, "views": step.views}
    return (
        replace(step, substeps=(), views=()).to_dict()
        | _pictures(step, digit)
        | {key: [drawn(each, digit) for each in steps] for key, steps in inner.items() if steps}
    )


def _folded(step: Step) -> Json:
    """A step's own picture, and for a what-if the position at which `hint` draws its reasons.

    In a hard puzzle the reasons are nine pictures in ten, and few are ever unfolded.
    """
    before = {"before": step.position.to_puzzle().to_dict()} if step.substeps else {}
    return _pictures(step) | before


def _pictures(step: Step, digit: int | None = None) -> Json:
    scene = picture(step, digit=digit)
    return {"svg": to_svg(scene, bare=True), "legend": legend_svg(scene, LEGEND_WIDTH)}


def playable(step: Step, puzzle: Puzzle, digit: int | None = None) -> Json:
    """A drawn step, with the puzzle as it stands once the step is played."""
    after = step.apply().to_puzzle()
    if not puzzle.has_marks and not step.strikes:
        # A player who keeps no marks gets none until a step needs them.
        after = replace(after, candidates=())
    return drawn(step, digit) | {"after": after.to_dict()}
