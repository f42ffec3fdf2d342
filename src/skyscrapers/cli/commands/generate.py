"""skyscrapers generate"""

import re
from typing import Unpack

import click

from skyscrapers.cli import new_puzzles, options
from skyscrapers.cli.workers import worker_pool
from skyscrapers.generating import STYLES, SYMMETRIES, generate_many
from skyscrapers.generating.recipe import Options
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.rules.meanings import CLUE_KINDS


def _box_shape(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> tuple[int, int] | bool:
    if text in (None, "auto"):
        return bool(text)
    if shape := re.fullmatch(r"\s*([0-9]{1,2})\s*[xX, ]\s*([0-9]{1,2})\s*", text or ""):
        return int(shape[1]), int(shape[2])
    raise click.BadParameter("expected a box's rows and columns, such as 2x3")


def _seed(ctx: click.Context, param: click.Parameter, text: str | None) -> int | str | None:
    """A number stays a number in the JSON, if every reader of JSON can hold it."""
    return int(text) if text and re.fullmatch("-?[0-9]{1,15}", text) else text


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
    help="What a clue says about the buildings in view. By default it counts them.",
)
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Make N puzzles.")
@click.option("--seed", callback=_seed, metavar="S", help="The same S gives the same puzzles.")
@click.option("--steps", is_flag=True, help="With --json, add every step to the answer.")
@new_puzzles.solution_option
@new_puzzles.time_limit_option
@options.json_option
@options.jobs_option
def command(
    count: int,
    seed: int | str | None,
    steps: bool,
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
      skyscrapers generate --count 60 --json | skyscrapers print - -o book.pdf
    """
    if steps and not as_json:
        raise click.UsageError("--steps goes with --json. To read them, use `skyscrapers explain`.")
    with worker_pool(min(jobs, count)) as pool:
        puzzles = generate_many(
            count,
            seed=seed,
            steps=steps,
            time_limit=time_limit,
            executor=pool,
            in_flight=8 * jobs,
            **wishes,
        )
        new_puzzles.show(puzzles, count, as_json=as_json, with_solution=with_solution)
