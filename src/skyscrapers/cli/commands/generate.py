"""skyscrapers generate"""

import os.path
import re
from collections.abc import Iterator, Sequence
from typing import Unpack

import click

from skyscrapers.cli import new_puzzles, options
from skyscrapers.cli.output import Screen, complain
from skyscrapers.cli.runner import note_lines
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.cli.workers import worker_pool
from skyscrapers.generating import STYLES, SYMMETRIES, generate_many
from skyscrapers.generating.recipe import Options
from skyscrapers.generating.repeats import KEY
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS

_STILL_LOOKING = (
    "Still looking: few puzzles need this technique. The search gives up by itself after some "
    "minutes, or sooner with --time-limit."
)


def _box_shape(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> tuple[int, int] | bool:
    if text in (None, "auto"):
        return bool(text)
    if shape := re.fullmatch(r"\s*([0-9]{1,2})\s*[xX, ]\s*([0-9]{1,2})\s*", text or ""):
        return int(shape[1]), int(shape[2])
    raise click.BadParameter("expected a box's rows and columns, such as 2x3")


def _theme(ctx: click.Context, param: click.Parameter, text: str | None) -> Puzzle | None:
    if text is None:
        return None
    theme = PuzzleStream([text], None, {}, None, ctx.params.get("clue_kind")).only_puzzle("--theme")
    for line in note_lines(theme, Screen.detect()._replace(colour=False)):
        complain(line)
    return theme


def _excluded(files: Sequence[str]) -> Iterator[Puzzle | str]:
    """An unreadable puzzle stops the run, as it could not be kept out. An empty file has none."""
    for name in files:
        for item in _keys_in(name) or PuzzleStream([name], None, {}, may_be_empty=True):
            if isinstance(item, PuzzleError):
                raise PuzzleError(f"--exclude: {item}")
            yield item


def _keys_in(name: str) -> list[str]:
    """A file may list only the keys, so that a test set can stay secret."""
    if not os.path.isfile(name):  # noqa: PTH113
        return []
    with click.open_file(name, encoding="utf-8-sig", errors="replace") as file:
        text = file.read(40)
        if not KEY.fullmatch(text.partition("\n")[0].strip('" ')):
            return []
        return [key.strip('"') for key in (text + file.read()).split()]


@click.command("generate")
@new_puzzles.kind_option
@new_puzzles.size_option
@click.option(
    "--difficulty",
    type=click.Choice(LEVELS, case_sensitive=False),
    help="Medium by default, or easy in the smallest grids.",
)
@click.option(
    "--technique",
    metavar="T",
    help="Make a drill: a puzzle that needs T, at the moment when it does.",
)
@click.option(
    "--style",
    type=click.Choice(STYLES, case_sensitive=False),
    help="Few numbers (the default), every clue, or nothing inside the grid.",
)
@click.option(
    "--symmetry",
    type=click.Choice(list(SYMMETRIES), case_sensitive=False),
    help="The pattern that the printed numbers form.",
)
@click.option("--parks", type=int, metavar="N", help="Empty lots in each row and column.")
@click.option("--diagonals", is_flag=True, help="Both diagonals hold every height too.")
@click.option(
    "--boxes",
    is_flag=False,
    flag_value="auto",
    callback=_box_shape,
    metavar="[RxC]",
    help="So do boxes of R rows and C columns, by default the squarest.",
)
@click.option("--regions", is_flag=True, help="So do irregular regions, drawn for each puzzle.")
@click.option("--parity", is_flag=True, help="Some cells are marked as odd or even.")
@click.option(
    "--clue-kind",
    type=click.Choice(CLUE_KINDS, case_sensitive=False),
    is_eager=True,  # The theme is read with it.
    help="What a clue says about the buildings in view. By default it counts them.",
)
@click.option(
    "--theme",
    callback=_theme,
    metavar="INPUT",
    help="Keep this draft's rules and numbers, and add what is needed (30 s by default).",
)
@click.option(
    "--places", metavar="PLACES", help='Put numbers in exactly these places: "top 1, left 3, r2c2".'
)
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Make N puzzles.")
@options.seed_option("The same S gives the same puzzles.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="Make none of the puzzles in FILE, however turned or flipped. It may list their keys.",
)
@click.option("--steps", is_flag=True, help="With --json, add every step to the answer.")
@click.option("--positions", is_flag=True, help="With --steps, add the puzzle before each one.")
@new_puzzles.solution_option
@new_puzzles.time_limit_option
@options.json_option
@options.jobs_option
def command(
    count: int,
    seed: int | str | None,
    exclude: tuple[str, ...],
    steps: bool,
    positions: bool,
    with_solution: bool,
    time_limit: float | None,
    as_json: bool,
    jobs: int,
    **wishes: Unpack[Options],
) -> None:
    """Make new puzzles, each proved unique and graded.

    \b
      skyscrapers generate --size 6 --difficulty hard
      skyscrapers generate --clue-kind sum --regions
      skyscrapers generate --technique two-string-kite
      skyscrapers generate --theme draft.txt --difficulty hard
      skyscrapers generate --count 60 --json | skyscrapers print - -o book.pdf
    """
    if steps and not as_json:
        raise click.UsageError("--steps goes with --json. To read them, use `skyscrapers explain`.")
    if positions and not steps:
        raise click.UsageError("--positions goes with --steps.")
    with worker_pool(min(jobs, count)) as pool:
        puzzles = generate_many(
            count,
            seed=seed,
            steps=steps,
            positions=positions,
            exclude=_excluded(exclude),
            time_limit=time_limit,
            executor=pool,
            in_flight=8 * jobs,
            **wishes,
        )
        is_drill = bool(wishes["technique"])
        new_puzzles.show(
            puzzles,
            count,
            as_json=as_json,
            with_solution=with_solution,
            if_slow=_STILL_LOOKING if is_drill else "",
        )
