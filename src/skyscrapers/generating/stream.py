"""One puzzle or many, the same for a seed wherever and however they are made."""

import reprlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING, Unpack

from skyscrapers.batching import batch
from skyscrapers.generating.certifying import certified
from skyscrapers.generating.chance import Dice, Effort
from skyscrapers.generating.recipe import Options, Recipe, recipe_for
from skyscrapers.generating.repeats import Seen, keys_of, puzzle_key
from skyscrapers.generating.setter import Setter, Setting
from skyscrapers.generating.themes import themed_setting
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import whole
from skyscrapers.search.budget import DEFAULT_TIME_LIMIT

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SEEDS = 10**9
_WORK_A_CELL = 5000
_HUNTING_FACTOR = 4
# A batch ends when this many tries in a row, each a repeat, have shown that little is left.
_MOST_REPEATS = 120
_REPEATS_A_FAILURE = 30


def generate(
    *,
    seed: int | str | None = None,
    steps: bool = False,
    positions: bool = False,
    exclude: Iterable[Puzzle | str] = (),
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Puzzle:
    """A new puzzle, with its solution and grade under `meta`.

    The options are `kind`, `size`, `difficulty`, `technique`, `style`, `symmetry`, `parks`,
    `diagonals`, `boxes`, `clue_kind`, `regions`, `parity`, `theme` and `places`. `exclude` holds
    puzzles or their keys. A request that cannot be met raises `PuzzleError`, and running out of
    time raises `TimeoutError`. With a theme or places, the time limit is 30 s unless one is given.

    >>> puzzle = generate(size=5, difficulty="hard", seed=1)
    >>> puzzle.size, puzzle.meta["difficulty"]
    (5, 'hard')
    """
    puzzles = generate_many(
        1,
        seed=seed,
        steps=steps,
        positions=positions,
        exclude=exclude,
        time_limit=time_limit,
        **options,
    )
    return next(puzzles)


def generate_many(
    count: int,
    *,
    seed: int | str | None = None,
    steps: bool = False,
    positions: bool = False,
    exclude: Iterable[Puzzle | str] = (),
    time_limit: float | None = None,
    executor: "Executor | None" = None,
    in_flight: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Puzzle]:
    """`count` different puzzles, each made when it is wanted. The first is `generate`'s.

    `executor` and `in_flight` spread the work as in `batch`, and never change the puzzles.
    `time_limit` is for each one.
    """
    if whole(count) is None or count < 0:
        raise PuzzleError(f"count is {reprlib.repr(count)}: expected a whole number")
    if seed is None:
        seed = SystemRandom().randrange(_SEEDS)
    elif whole(seed) is not None:
        seed = int(seed)
    elif not isinstance(seed, str):
        raise PuzzleError(f"seed is {reprlib.repr(seed)}: expected a whole number or a string")
    recipe = recipe_for(options)
    if positions and not steps:
        raise PuzzleError("positions stand before steps: ask for the steps too")
    if recipe.is_themed and time_limit is None:
        time_limit = DEFAULT_TIME_LIMIT
    make = partial(_make, recipe, seed, steps, positions, time_limit)
    make_each = partial(batch, make, executor=executor, in_flight=in_flight)
    return _different(int(count), recipe, keys_of(exclude), make_each)


def _different(
    count: int, recipe: Recipe, excluded: set[str], make_each: "partial[Iterator[Puzzle | None]]"
) -> Iterator[Puzzle]:
    seen = Seen()
    made = tried = misses = skipped = 0
    while made < count:
        for puzzle in make_each(range(tried, tried + count - made)):
            tried += 1
            if not (puzzle and seen.admit(puzzle.meta["key"])):
                misses += 1 if puzzle else _REPEATS_A_FAILURE
                if tried == 1 or misses >= _MOST_REPEATS:
                    raise PuzzleError(_shortfall(recipe, made, skipped, count))
            elif puzzle.meta["key"] in excluded:
                # It is no sign that puzzles are running out: the file may be this seed's own.
                skipped, misses = skipped + 1, 0
            else:
                made, misses = made + 1, 0
                yield replace(puzzle, meta=puzzle.meta | {"number": made})


def _make(
    recipe: Recipe,
    seed: int | str,
    steps: bool,
    positions: bool,
    time_limit: float | None,
    index: int,
) -> Puzzle | None:
    effort = Effort(time_limit)
    search = themed_setting if recipe.is_themed else _free_setting
    if not (setting := search(recipe, Dice(f"{recipe}/{index}/{str(seed)!a}"), effort)):
        return None
    puzzle = certified(setting, recipe.technique, effort, steps=steps, positions=positions)
    return replace(puzzle, meta=puzzle.meta | {"key": puzzle_key(puzzle), "seed": seed})


def _free_setting(recipe: Recipe, dice: Dice, effort: Effort) -> Setting | None:
    setter = Setter(recipe, dice, effort)
    work = _WORK_A_CELL * recipe.blank.size**2 * (_HUNTING_FACTOR if recipe.is_hunt else 1)
    while effort.spent < work:
        if setting := setter.attempt():
            return setting
    return None


def _shortfall(recipe: Recipe, made: int, skipped: int, count: int) -> str:
    if not made and not skipped:
        other = "seed" if recipe.is_hunt else "size or style"
        return f"found no {recipe}: it is very rare, or there is none. Try another {other}"
    found = f"found only {counted(made, 'different puzzle')} of the {count:,} asked for"
    found += f", besides {skipped:,} excluded" if skipped else ""
    if recipe.is_themed:
        return f"{found}: this theme leaves too few"
    return f"{found}: there are too few of {recipe}. Try a larger size"
