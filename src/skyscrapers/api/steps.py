"""Routes that explain: their steps come with pictures."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

import msgspec

from skyscrapers.api.request import Json, Request, SearchRequest, understood
from skyscrapers.explaining import hints, walkthrough
from skyscrapers.explaining.hints import HintResult
from skyscrapers.explaining.path import PathName
from skyscrapers.explaining.story import gist, passages
from skyscrapers.explaining.walkthrough import ExplainResult
from skyscrapers.logic.step import Step
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.svg import legend_svg, to_svg

#: As wide as the page's panel is on a phone.
LEGEND_WIDTH = 320
_ORIGIN = "step_of"


class HintRequest(SearchRequest, kw_only=True):
    path: PathName = "easiest"
    only: tuple[str, ...] | str | None = None


class ExplainRequest(HintRequest, kw_only=True):
    path: PathName = "short"
    draft: bool = False
    positions: bool = False


class _Origin(Request):
    """Under `meta` in a step's `before`: the request that gave the step, and its index there."""

    request: ExplainRequest
    index: Annotated[int, msgspec.Meta(ge=0)]


def hint(body: Json) -> Json:
    request = understood(body, HintRequest)
    result = _step_of_explanation(request.puzzle) or hints.hint(
        request.puzzle, path=request.path, only=request.only, time_limit=request.time_limit
    )
    step = result.step and playable(result.step, result.puzzle)
    reasons = {"steps": [drawn(each) for each in result.steps]} if result.steps else {}
    return result.to_dict() | {"step": step} | reasons


def explain(body: Json) -> Json:
    request = understood(body, ExplainRequest)
    _explained.cache_clear()
    result = _explanation(request)
    reply = result.to_dict(positions=request.positions)
    return reply | {
        "steps": [
            told | _folded(step, {"request": body, "index": index})
            for index, (told, step) in enumerate(zip(reply["steps"], result.steps))
        ],
        "reached": [list(row) for row in as_rows(result.end.values, result.puzzle.size)],
        "story": _story(result),
    }


def _step_of_explanation(puzzle: Puzzle) -> HintResult | None:
    """The step that an explanation took here, if the puzzle is the `before` of one."""
    if not puzzle.meta or _ORIGIN not in puzzle.meta:
        return None
    origin = understood(puzzle.meta[_ORIGIN], _Origin)
    result = _explanation(origin.request)
    for step, level in list(zip(result.steps, result.levels))[origin.index :][:1]:
        if step.position.options == Position.of(puzzle).options:
            return HintResult(puzzle=puzzle, status=result.status, step=step, level=level)
    return None


def _explanation(request: ExplainRequest) -> ExplainResult:
    return _explained(
        request.puzzle,
        path=request.path,
        only=request.only,
        draft=request.draft,
        time_limit=request.time_limit,
    )


# Reasons are asked for just after their explanation, which may have taken seconds.
_explained = lru_cache(maxsize=1)(walkthrough.explain)


def _story(result: ExplainResult) -> Json:
    runs = [passage for passage in passages(result.steps) if passage.is_folded]
    return {
        "headline": result.headline,
        "gists": [gist(result.steps, result.levels, at) for at in result.key_steps],
        "runs": [
            {"start": start, "stop": stop, "step": drawn(step.at(step.position, ()))}
            for start, stop, step in runs
        ],
    }


def drawn(step: Step, digit: int | None = None) -> Json:
    """The step's JSON with its picture, at every depth. With `digit`, only its marks are drawn."""
    inner = {"substeps": step.substeps, "views": step.views}
    return (
        replace(step, substeps=(), views=()).to_dict()
        | _pictures(step, digit)
        | {key: [drawn(each, digit) for each in steps] for key, steps in inner.items() if steps}
    )


def _folded(step: Step, origin: Json) -> Json:
    """A step's own picture, and if it has substeps, a puzzle for which `hint` draws them.

    In a hard puzzle those are most of the pictures, and few are ever unfolded.
    """
    if not step.substeps:
        return _pictures(step)
    before = replace(step.position.to_puzzle(), meta={_ORIGIN: origin})
    return _pictures(step) | {"before": before.to_dict()}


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
