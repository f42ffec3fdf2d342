"""skyscrapers explain"""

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
    problem_lines,
    step_drawing,
    step_lines,
)
from skyscrapers.explaining.walkthrough import ExplainResult, explain
from skyscrapers.logic.families import FAMILIES, keys_named
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows
from skyscrapers.render.scene.picture import picture


@click.command("explain")
@options.puzzle_inputs
@click.option(
    "--only",
    multiple=True,
    metavar="T,T,...",
    help=f"Use only these techniques or families: {', '.join(FAMILIES)}.",
)
@click.option(
    "--pictures",
    type=click.Choice([*LEVELS, "none"]),
    default="hard",
    metavar="LEVEL",
    help=f"Draw the steps of this level and above: {', '.join(LEVELS)} or none (default hard).",
)
@click.option(
    "--draft", is_flag=True, help="If there are several solutions, give the steps that hold in all."
)
@click.option("--positions", is_flag=True, help="With --json, give the position before each step.")
@click.option("--brief", is_flag=True, help="One line of notation a step.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Save one puzzle's steps as an illustrated page, instead of printing them.",
)
@options.path_time_limit_option
@options.json_option
@options.jobs_option
def command(
    source: PuzzleStream,
    only: tuple[str, ...],
    pictures: str,
    draft: bool,
    positions: bool,
    brief: bool,
    html: Path | None,
    time_limit: float,
    as_json: bool,
    jobs: int,
) -> None:
    """Solve step by step, as a person would.

    \b
      skyscrapers explain puzzle.txt --html steps.html
      skyscrapers explain sudoku.txt --only singles,locked-candidates,subsets
    """
    keys = keys_named(",".join(only)) if only else None
    work = partial(explain, only=keys, draft=draft, time_limit=time_limit)
    describe = partial(_describe, pictures, brief)
    if html:
        if source.holds_several():
            raise click.UsageError("--html takes one puzzle, but the input holds several.")
        work, describe, jobs = partial(_with_page, work, html), partial(_saved, html), 1
    to_json = partial(ExplainResult.to_dict, positions=positions)
    run(source, work, describe, exit_status, as_json=as_json, jobs=jobs, to_json=to_json)


def _with_page(
    work: Callable[[Puzzle], ExplainResult], path: Path, puzzle: Puzzle
) -> ExplainResult:
    from skyscrapers.render.html import walkthrough_page

    result = work(puzzle)
    write_file(path, walkthrough_page(result))
    return result


def _saved(path: Path, result: ExplainResult, screen: Screen) -> str:
    return f"{_summary(result, screen)}\nSaved {click.format_filename(path)}."


def _describe(pictures: str, brief: bool, result: ExplainResult, screen: Screen) -> str:
    if result.status != "unique" and not result.is_draft:
        return _summary(result, screen)
    if brief:
        lines = [label + step.notation for label, step in numbered(result.steps)]
    else:
        lines = list(_in_full(result, pictures, screen))
    return "\n".join([*lines, _summary(result, screen)])


def _in_full(result: ExplainResult, pictures: str, screen: Screen) -> Iterator[str]:
    """The puzzle, the steps, and the grid that they lead to."""
    puzzle, end = result.puzzle, result.end
    drawn = [level for place, level in enumerate(LEVELS) if pictures in LEVELS[: place + 1]]
    if drawn and result.steps:
        start = puzzle.without_progress() if result.mistakes else puzzle
        yield drawing(picture(start, numbered=True), screen) + "\n"
    for (label, step), level in zip(numbered(result.steps), result.levels):
        yield from step_lines(step, label, screen)
        if level in drawn:
            yield f"\n{step_drawing(step, screen)}\n"
    if drawn:
        solution = as_rows(end.values, puzzle.size) if result.solved else None
        yield "\n" + drawing(picture(end, solution=solution, numbered=True), screen)


def _summary(result: ExplainResult, screen: Screen) -> str:
    lines = [closing_words(result, screen)]
    lines += problem_lines([*result.mistakes, *result.problems], screen)
    if result.difficulty and result.steps:
        lines.append(f"Difficulty: {screen.bold(result.difficulty)}, score {result.score:.2f}.")
    return "\n".join(lines)
