"""The arguments and options that commands share."""

import math
import re
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeAlias

import click

from skyscrapers.cli.source import PuzzleStream
from skyscrapers.model.layout import SIDES
from skyscrapers.model.rules.meanings import CLUE_KINDS
from skyscrapers.search.budget import DEFAULT_PATH_TIME_LIMIT, DEFAULT_TIME_LIMIT

Command: TypeAlias = Callable[..., None]

MOST_JOBS = 61  # Windows waits on no more processes than this.


def puzzle_inputs(command: Command) -> Command:
    """Add INPUT... and the options for reading it, and give the command a `source` instead."""

    @wraps(command)
    def with_source(inputs: tuple[str, ...], from_format: str | None, **options: Any) -> None:
        sides: dict[str, str | None] = {side: options.pop(side) for side in SIDES}
        if not inputs and all(clues is None for clues in sides.values()):
            if sys.stdin.isatty():
                raise click.UsageError(
                    "Give a puzzle: a file, - for standard input, or its own text or link."
                )
            inputs = ("-",)
        if len(inputs) > 1 and all(map(_is_a_clue, inputs)):
            raise click.UsageError('Put quotes around the clues, as in --top "2 1 3 .".')
        order, clue_kind = options.pop("order"), options.pop("clue_kind")
        command(source=PuzzleStream(inputs, from_format, sides, order, clue_kind), **options)

    for side in reversed(SIDES):
        order = "left to right" if side in ("top", "bottom") else "top to bottom"
        help_text = f'Clues on the {side}, {order}: "2 1 3 .".'
        click.option(f"--{side}", metavar="CLUES", help=help_text)(with_source)
    click.option(
        "--clue-kind",
        type=click.Choice(CLUE_KINDS, case_sensitive=False),
        help="What the clues mean, if the input does not say (default count).",
    )(with_source)
    click.option(
        "--order",
        callback=_order,
        metavar="SIDES",
        help="The order of four unlabelled sides: clockwise, or such as top,left,right,bottom.",
    )(with_source)
    click.option(
        "--from",
        "from_format",
        metavar="FORMAT",
        help="Read this format, instead of recognising it.",
    )(with_source)
    return click.argument("inputs", nargs=-1, metavar="INPUT...")(with_source)


def _order(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    from skyscrapers.formats.skyscrapers.orders import order_named

    return order_named(text)


def _is_a_clue(argument: str) -> bool:
    return bool(re.fullmatch(r"(\d\d?|[._]),?", argument)) and not Path(argument).is_file()


def _real_seconds(
    ctx: click.Context, param: click.Parameter, seconds: float | None
) -> float | None:
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("expected a number of seconds")
    return seconds


def time_limit(default: float | None) -> Callable[[Command], Command]:
    usual = "no limit" if default is None else f"{default:g}"
    return click.option(
        "--time-limit",
        type=click.FloatRange(0),
        default=default,
        callback=_real_seconds,
        metavar="SECONDS",
        help=f"Give up on a puzzle after this long (default {usual}).",
    )


def svg_option(help_text: str) -> Callable[[Command], Command]:
    return click.option(
        "--svg",
        type=click.Path(dir_okay=False, path_type=Path),
        callback=_svg_name,
        metavar="FILE",
        help=help_text,
    )


def _svg_name(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    """Another ending promises another format, or is a puzzle's file that would be overwritten."""
    if path and path.suffix.lower() not in ("", ".svg"):
        raise click.BadParameter("expected a name that ends in .svg")
    return path


def _seed(ctx: click.Context, param: click.Parameter, text: str | None) -> int | str | None:
    """A number stays a number in the JSON, if every reader of JSON can hold it."""
    return int(text) if text and re.fullmatch("-?[0-9]{1,15}", text) else text


def seed_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("--seed", callback=_seed, metavar="S", help=help_text)


def keep_option(help_text: str) -> Callable[[Command], Command]:
    return click.option(
        "--keep", multiple=True, metavar="PLACES", help=f'{help_text}: "top 1, r2c2", or "clues".'
    )


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    default=1,
    metavar="N",
    help="Work on N puzzles at once. The output is the same.",
)
time_limit_option = time_limit(DEFAULT_TIME_LIMIT)
path_time_limit_option = time_limit(DEFAULT_PATH_TIME_LIMIT)
keep_progress_option = click.option(
    "--keep-progress",
    is_flag=True,
    help="Hold the player's entries and pencil marks to be true, as a sukaku needs.",
)
