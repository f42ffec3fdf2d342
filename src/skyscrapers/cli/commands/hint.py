"""skyscrapers hint"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click

from skyscrapers.cli import options
from skyscrapers.cli.files import write_file
from skyscrapers.cli.output import Screen
from skyscrapers.cli.runner import run
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.cli.steps import (
    closing_words,
    drawing,
    exit_status,
    numbered,
    only_option,
    path_option,
    problem_lines,
    step_drawing,
    step_lines,
)
from skyscrapers.explaining.hints import HintResult, hint
from skyscrapers.explaining.nudges import where_to_look
from skyscrapers.explaining.path import PathName
from skyscrapers.logic.step import Step
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.picture import picture

_WHERE, _TECHNIQUE, _WHOLE = 1, 2, 3


@click.command("hint")
@options.puzzle_inputs
@click.option(
    "--depth",
    type=click.IntRange(_WHERE, _WHOLE),
    default=_WHOLE,
    metavar="1|2|3",
    help="1 says where to look, 2 adds the technique, 3 gives the whole step (default).",
)
@click.option("--all", "all_steps", is_flag=True, help="List every step that is available.")
@path_option("easiest", "easiest (default), or short for a step that the next cell needs.")
@only_option
@options.svg_option("Save the picture of one puzzle's hint.")
@options.time_limit_option
@options.json_option
@options.jobs_option
def command(
    source: PuzzleStream,
    depth: int,
    all_steps: bool,
    path: PathName,
    only: frozenset[str] | None,
    svg: Path | None,
    time_limit: float,
    as_json: bool,
    jobs: int,
) -> None:
    """Show your mistakes, or else the next step."""
    work = partial(hint, all_steps=all_steps, path=path, only=only, time_limit=time_limit)
    if svg:
        if source.holds_several():
            raise click.UsageError("--svg takes one puzzle, but the input holds several.")
        work, jobs = partial(_with_svg, work, svg, depth), 1
    run(source, work, partial(_describe, depth), exit_status, as_json=as_json, jobs=jobs)


def _with_svg(
    work: Callable[[Puzzle], HintResult], path: Path, depth: int, puzzle: Puzzle
) -> HintResult:
    from skyscrapers.render.vector.svg import to_svg

    result = work(puzzle)
    write_file(path, to_svg(_scene(result, depth)))
    return result


def _scene(result: HintResult, depth: int) -> Scene:
    if result.step and depth == _WHOLE:
        return picture(result.step)
    if result.look:
        flagged, label = [result.look], "look here"
    else:
        flagged = [*result.mistakes, *result.problems]
        label = "mistake" if result.mistakes else "problem"
    places = [place for problem in flagged for place in problem.where]
    return picture(result.puzzle, highlight=places, highlight_label=label, numbered=True)


def _describe(depth: int, result: HintResult, screen: Screen) -> str:
    lines = []
    if flagged := [*result.mistakes, *result.problems]:
        lines += [drawing(_scene(result, depth), screen), *problem_lines(flagged, screen)]
    if result.options:
        return "\n".join([*lines, *_line_answer(result, screen)])
    if result.steps:
        lines.append(f"{counted(len(result.steps), 'step')} available, the easiest first.")
        lines += _listing(result.steps, depth, screen)
    elif result.step and depth == _WHOLE:
        lines += step_lines(result.step, "", screen)
        lines += ["", step_drawing(result.step, screen), *_follow_up(result, screen)]
    elif result.look:
        technique = f" {result.nudge}" if depth == _TECHNIQUE else ""
        lines.append(screen.paragraph(result.look.message + technique))
    if result.step and result.stale_marks:
        cell, _ = result.stale_marks[0]
        stale = f"{counted(len(result.stale_marks), 'mark')} that a filled cell rules out"
        lines.append(screen.paragraph(f"This ignores {stale}, starting at {cell}."))
    if result.message:
        lines.append(closing_words(result, screen))
    return "\n".join(lines)


def _line_answer(result: HintResult, screen: Screen) -> Iterator[str]:
    yield screen.paragraph(result.message)
    if result.steps:
        yield ""
        yield from _listing(result.steps, _WHOLE, screen)


def _listing(steps: tuple[Step, ...], depth: int, screen: Screen) -> list[str]:
    if depth == _WHOLE:
        return [line for label, step in numbered(steps) for line in step_lines(step, label, screen)]
    pointers = (
        f"{step.name}: " * (depth == _TECHNIQUE) + where_to_look(step).message for step in steps
    )
    return [screen.paragraph(pointer, "  - ") for pointer in dict.fromkeys(pointers)]


def _follow_up(result: HintResult, screen: Screen) -> Iterator[str]:
    if result.follow_up:
        yield "\nThat fills no cell yet. If you keep no pencil marks, carry on until one is filled:"
    for label, step in numbered(result.follow_up, first=2):
        yield from step_lines(step, label, screen)
