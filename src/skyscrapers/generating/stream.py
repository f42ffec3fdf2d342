"""One puzzle or many, the same for a seed wherever and however they are made."""

import reprlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING, Unpack

from skyscrapers.batching import batch
from skyscrapers.generating.certifying import certified
from skyscrapers.generating.chance import Dice, Effort
from skyscrapers.generating.recipe import Options, Recipe, recipe_for
from skyscrapers.generating.repeats import Seen, puzzle_key
from skyscrapers.generating.setter import Setter
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import whole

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
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Puzzle:
    """A new puzzle, with its solution and grade under `meta`.

    The options are `kind`, `size`, `difficulty`, `technique`, `style`, `symmetry`, `parks`,
    `diagonals`, `boxes`, `clue_kind`, `regions` and `parity`. A request that cannot be met raises
    `PuzzleError`, and running out of time raises `TimeoutError`.

    >>> puzzle = generate(size=5, difficulty="hard", seed=1)
    >>> puzzle.size, puzzle.meta["difficulty"]
    (5, 'hard')
    """
    return next(generate_many(1, seed=seed, steps=steps, time_limit=time_limit, **options))


def generate_many(
    count: int,
    *,
    seed: int | str | None = None,
    steps: bool = False,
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
    make = partial(_make, recipe, seed, steps, time_limit)
    return _different(
        int(count), recipe, partial(batch, make, executor=executor, in_flight=in_flight)
    )


def _different(
    count: int, recipe: Recipe, make_each: "partial[Iterator[Puzzle | None]]"
) -> Iterator[Puzzle]:
    seen = Seen()
    made = tried = misses = 0
    while made < count:
        for puzzle in make_each(range(tried, tried + count - made)):
            tried += 1
            if puzzle and seen.admit(puzzle.meta["key"]):
                made, misses = made + 1, 0
                yield replace(puzzle, meta=puzzle.meta | {"number": made})
                continue
            misses += 1 if puzzle else _REPEATS_A_FAILURE
            if not made or misses >= _MOST_REPEATS:
                raise PuzzleError(_shortfall(recipe, made, count))


def _make(
    recipe: Recipe, seed: int | str, steps: bool, time_limit: float | None, index: int
) -> Puzzle | None:
    effort = Effort(time_limit)
    setter = Setter(recipe, Dice(f"{recipe}/{index}/{str(seed)!a}"), effort)
    work = _WORK_A_CELL * recipe.blank.size**2 * (_HUNTING_FACTOR if recipe.is_hunt else 1)
    while effort.spent < work:
        if setting := setter.attempt():
            puzzle = certified(setting, recipe.technique, effort, steps=steps)
            return replace(puzzle, meta=puzzle.meta | {"key": puzzle_key(puzzle), "seed": seed})
    return None


def _shortfall(recipe: Recipe, made: int, count: int) -> str:
    if not made:
        return f"found no {recipe}: it is very rare, or there is none. Try another size or style"
    return (
        f"found only {counted(made, 'different puzzle')} of the {count:,} asked for: "
        f"there are too few of {recipe}. Try a larger size"
    )
