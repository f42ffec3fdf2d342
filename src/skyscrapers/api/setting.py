"""Routes for a setter's bench. Finishing a draft is `generate` with a theme."""

from skyscrapers.api.request import Json, SearchRequest, understood
from skyscrapers.api.steps import drawn
from skyscrapers.diagnosis import findings, trimming
from skyscrapers.generating.review import reach_of


class TrimRequest(SearchRequest, kw_only=True):
    keep: list[str] | str = ""
    seed: int = 0


def survey(body: Json) -> Json:
    request = understood(body, SearchRequest)
    return findings.survey(request.puzzle, request.time_limit).to_dict()


def reach(body: Json) -> Json:
    request = understood(body, SearchRequest)
    found = reach_of(request.puzzle, request.time_limit)
    return found.to_dict() | {"bottleneck": found.bottleneck and drawn(found.bottleneck)}


def trim(body: Json) -> Json:
    request = understood(body, TrimRequest)
    result = trimming.trim(
        request.puzzle, keep=request.keep, seed=request.seed, time_limit=request.time_limit
    )
    return {
        "status": result.status,
        "message": result.message,
        "puzzle": result.trimmed and result.trimmed.to_dict(),
    }
