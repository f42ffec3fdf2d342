"""Routes for playing: deal a game, and point out what a player can see to be wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from skyscrapers import generating
from skyscrapers.api.request import (
    LONGEST_TIME_LIMIT,
    Json,
    PuzzleRequest,
    Request,
    SearchRequest,
    Seconds,
    understood,
)
from skyscrapers.explaining.grading import grade
from skyscrapers.explaining.precheck import VERDICTS, precheck_of
from skyscrapers.generating.recipe import Options
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.puzzle import KINDS, Puzzle
from skyscrapers.model.validation import one_of
from skyscrapers.model.values import Grid, as_rows
from skyscrapers.model.wording import rules_in_words
from skyscrapers.render.scene.picture import name_of
from skyscrapers.search.budget import Budget
from skyscrapers.solving import visible_problems

#: A pasted puzzle goes without its level rather than keep the player waiting for longer.
GRADING_SECONDS = 0.6
#: A larger grid with no givens often takes minutes to make, and a request has 30 seconds.
LARGEST_WITHOUT_GIVENS = 7
_TOO_SLOW = (
    f"Past {LARGEST_WITHOUT_GIVENS}x{LARGEST_WITHOUT_GIVENS}, a puzzle with no givens takes too "
    "long to make. Choose a smaller size, or allow givens."
)
_ADVICE = "Try again, or choose a smaller size or an easier level."
_THEME_ADVICE = "Time ran out, so there may still be one. Try again, or ask for less."


class RulesRequest(Request, kw_only=True):
    kind: str | None = None
    size: int | None = None
    style: str | None = None
    parks: int = 0
    diagonals: bool = False
    boxes: bool = False
    clue_kind: str | None = None
    regions: bool = False
    parity: bool = False

    @property
    def rules(self) -> Options:
        return cast(Options, {name: getattr(self, name) for name in RulesRequest.__struct_fields__})


class GenerateRequest(RulesRequest, kw_only=True):
    difficulty: str | None = None
    seed: int | None = None
    theme: Json | None = None
    places: list[str] | str | None = None
    exclude: tuple[str, ...] = ()
    time_limit: Seconds = LONGEST_TIME_LIMIT


class DailyRequest(Request, kw_only=True):
    date: str
    kind: str | None = None
    time_limit: Seconds = LONGEST_TIME_LIMIT


def levels(body: Json) -> Json:
    """The levels at which `generate` makes puzzles with these rules, or why there are none."""
    rules = understood(body, RulesRequest).rules
    if obstacle := generating.obstacle(**rules):
        return {"levels": [], "message": capitalised(f"{obstacle}.")}
    if rules.get("style") == "no-givens" and (rules.get("size") or 0) > LARGEST_WITHOUT_GIVENS:
        return {"levels": [], "message": _TOO_SLOW}
    possible = (each for each in LEVELS if not generating.obstacle(**rules | {"difficulty": each}))
    return {"levels": list(possible), "message": ""}


def generate(body: Json) -> Json:
    request = understood(body, GenerateRequest)
    options = request.rules | {
        "difficulty": one_of("difficulty", request.difficulty, LEVELS),
        "theme": None if request.theme is None else Puzzle.from_dict(request.theme),
        "places": request.places,
    }
    is_themed = request.theme is not None or request.places is not None
    with _refusing_when_late(request.time_limit, _THEME_ADVICE if is_themed else _ADVICE):
        puzzle = generating.generate(
            **options, seed=request.seed, exclude=request.exclude, time_limit=request.time_limit
        )
    meta = puzzle.meta
    return game_of(puzzle, meta["solution"], meta["difficulty"]) | {"key": meta["key"]}


def daily(body: Json) -> Json:
    request = understood(body, DailyRequest)
    with _refusing_when_late(request.time_limit):
        kind = one_of("kind", request.kind, KINDS)
        puzzle = generating.daily(request.date, kind=kind, time_limit=request.time_limit)
    return game_of(puzzle, puzzle.meta["solution"], puzzle.meta["difficulty"], puzzle.meta["date"])


def deal(body: Json) -> Json:
    """A game of the player's own puzzle, which must have exactly one answer."""
    request = understood(body, SearchRequest)
    precheck = precheck_of(request.puzzle, Budget(request.time_limit))
    if not precheck.solution:
        return {"status": precheck.status, "message": VERDICTS[precheck.status]}
    start = precheck.start.puzzle
    return game_of(start, precheck.solution, grade(start, time_limit=GRADING_SECONDS).difficulty)


def conflicts(body: Json) -> Json:
    """Repeats, and clues that the entries of their own line defeat. Nothing is deduced."""
    puzzle = understood(body, PuzzleRequest).puzzle
    filled = as_rows(Position.of(puzzle).values, puzzle.size)
    problems = visible_problems(replace(puzzle.without_progress(), givens=filled))
    return {"problems": [problem.to_dict() for problem in problems]}


def game_of(
    puzzle: Puzzle, solution: Grid, difficulty: str | None, date: str | None = None
) -> Json:
    layout = puzzle.layout
    return {
        "status": "unique",
        "title": name_of(puzzle),
        "puzzle": replace(puzzle, id=None, meta=None).to_dict(),
        "solution": [list(row) for row in solution],
        "houses": [[layout.cell_names[cell] for cell in house.cells] for house in layout.houses],
        "rules": [paragraph.text for paragraph in rules_in_words(puzzle)],
        "difficulty": difficulty,
        "date": date,
    }


@contextmanager
def _refusing_when_late(seconds: float, advice: str = _ADVICE) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise PuzzleError(f"No such puzzle turned up within {seconds:g} s. {advice}") from None
