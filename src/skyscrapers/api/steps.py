"""Routes that explain: their steps come with pictures."""

from dataclasses import replace

from skyscrapers.api.request import Json, SearchRequest, understood
from skyscrapers.explaining import hints, walkthrough
from skyscrapers.logic.step import Step
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.svg import legend_svg, to_svg

#: As wide as the page's panel is on a phone.
LEGEND_WIDTH = 320


class ExplainRequest(SearchRequest, kw_only=True):
    draft: bool = False
    positions: bool = False


def hint(body: Json) -> Json:
    request = understood(body, SearchRequest)
    result = hints.hint(request.puzzle, time_limit=request.time_limit)
    step = result.step and playable(result.step, result.puzzle)
    reasons = {"steps": [drawn(each) for each in result.steps]} if result.steps else {}
    return result.to_dict() | {"step": step} | reasons


def explain(body: Json) -> Json:
    request = understood(body, ExplainRequest)
    result = walkthrough.explain(request.puzzle, draft=request.draft, time_limit=request.time_limit)
    reply = result.to_dict(positions=request.positions)
    return reply | {
        "steps": [told | _folded(step) for told, step in zip(reply["steps"], result.steps)],
        "reached": [list(row) for row in as_rows(result.end.values, result.puzzle.size)],
    }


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
