"""skyscrapers patterns"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from skyscrapers.cli import options, status
from skyscrapers.cli.files import write_file
from skyscrapers.cli.output import Screen
from skyscrapers.cli.runner import run
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.explaining.pattern_outlook import outlook_in_brief
from skyscrapers.explaining.pattern_report import Judgement, PatternsResult, check_pattern, patterns
from skyscrapers.logic.patterns.wording import NAMES
from skyscrapers.logic.step import Step
from skyscrapers.model.position import Position
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.picture import picture


@click.command("patterns")
@options.puzzle_inputs
@click.option("--digit", type=int, metavar="D", help="Only the patterns on this digit.")
@click.option(
    "--technique",
    type=click.Choice(list(NAMES), case_sensitive=False),
    metavar="T",
    help=f"Only this pattern: {', '.join(NAMES)}.",
)
@click.option(
    "--two-candidate-er",
    is_flag=True,
    help="Count Empty Rectangles with two candidates.",
)
@click.option("--grouped", is_flag=True, help="Count grouped Skyscrapers, kites and Turbot Fish.")
@click.option(
    "--complete",
    is_flag=True,
    help="Explain every removal that one digit's own candidates allow, by whatever it takes.",
)
@click.option(
    "--advance", is_flag=True, help="First play singles, intersections and subsets to their end."
)
@click.option("--views", is_flag=True, help="Tell each pattern as a fish, a chain or a loop too.")
@click.option("--check", metavar="CELLS", help="Judge the reasoning on these cells. Needs --digit.")
@click.option("--removes", metavar="CELLS", help="With --check, judge what it removes as well.")
@click.option("--pictures", is_flag=True, help="Draw every pattern, and not just the first.")
@options.svg_option("Save the pictures of one puzzle's patterns.")
@options.time_limit_option
@options.json_option
@options.jobs_option
def command(
    source: PuzzleStream,
    check: str | None,
    removes: str | None,
    complete: bool,
    pictures: bool,
    svg: Path | None,
    time_limit: float,
    as_json: bool,
    jobs: int,
    **choices: Any,
) -> None:
    """Find, draw and explain Sudoku's single-digit patterns.

    These are the Skyscraper, the 2-String Kite, the Turbot Fish, the Empty Rectangle and the duals.

    \b
      skyscrapers patterns puzzle.txt --advance
      skyscrapers patterns marks.txt --complete --digit 4
      skyscrapers patterns marks.txt --check r1c2,r7c2,r7c5,r3c5 --digit 4
    """
    work: Callable[[Puzzle], Any]
    describe: Callable[[Any, Screen], str]
    if complete and (check is not None or choices["technique"]):
        other = "--technique" if check is None else "--check"
        raise click.UsageError(f"--complete lists every removal, so it does not go with {other}.")
    if check is not None:
        if choices["digit"] is None:
            raise click.UsageError("--check needs --digit, the digit that the pattern is on.")
        work = partial(
            check_pattern, cells=check, removes=removes, time_limit=time_limit, **choices
        )
        describe = partial(_describe_judgement, choices["digit"])
    elif removes is not None:
        raise click.UsageError("--removes needs --check, the cells of the pattern.")
    else:
        work = partial(patterns, complete=complete, time_limit=time_limit, **choices)
        describe = partial(_describe, pictures, choices["digit"], choices["technique"])
    if svg:
        if source.holds_several():
            raise click.UsageError("--svg takes one puzzle, but the input holds several.")
        work, jobs = partial(_with_svg, work, svg, choices["digit"]), 1
    run(source, work, describe, _exit_status, as_json=as_json, jobs=jobs)


def _exit_status(result: PatternsResult | Judgement) -> int:
    if isinstance(result, Judgement):
        timed_out = result.sound is None
    else:
        timed_out = "unknown" in (result.status, *(each.state for each in result.outlook or ()))
    return status.OUT_OF_TIME if timed_out else status.DONE


def _with_svg(
    work: Callable[[Puzzle], PatternsResult | Judgement],
    path: Path,
    digit: int | None,
    puzzle: Puzzle,
) -> PatternsResult | Judgement:
    from skyscrapers.render.vector.svg import to_svg

    result = work(puzzle)
    if isinstance(result, Judgement):
        best: Sequence[Step] = result.steps[:1] + result.justified_by
    else:
        best = [group.steps[0] for group in result.groups]
    scenes = [picture(shown, digit=digit) for step in best for shown in (step, *step.views)]
    scenes = scenes or [_bare_scene(result, digit)]
    write_file(path, to_svg(scenes if len(scenes) > 1 else scenes[0]))
    return result


def _bare_scene(result: PatternsResult | Judgement, digit: int | None) -> Scene:
    """The position when there is no pattern to draw, with the cells that a judgement points to."""
    where = result.where if isinstance(result, Judgement) else ()
    position = Position.of(result.puzzle)
    return picture(
        position, highlight=where, highlight_label="at fault", digit=digit, numbered=True
    )


def _describe(
    pictures: bool, digit: int | None, technique: str | None, result: PatternsResult, screen: Screen
) -> str:
    blocks = [screen.paragraph(warning.message, "Warning: ") for warning in result.warnings]
    if result.advanced:
        played = counted(len(result.advanced), "step")
        blocks.append(f"Played {played} of singles, intersections and subsets.")
    if not result.steps and result.outlook is None:
        blocks.append(screen.paragraph(_nothing_found(result, digit, technique)))
    for number, group in enumerate(result.groups, 1):
        label = f"{number}. "
        heading = screen.bold(screen.paragraph(group.summary, label))
        telling = _telling(group.steps, screen, " " * len(label), pictures or number == 1)
        blocks.append(f"{heading}\n" + "\n\n".join(telling))
    if result.outlook is not None:
        blocks.append("\n".join(map(screen.paragraph, outlook_in_brief(result.outlook))))
    return "\n\n".join(blocks)


def _nothing_found(result: PatternsResult, digit: int | None, technique: str | None) -> str:
    puzzle = result.puzzle
    if Position.of(puzzle).is_full:
        return "The grid is full, so it needs no pattern."
    text = f"No {technique or 'single-digit'} pattern{f' on {digit}' * bool(digit)} here."
    if not (puzzle.layout.rules):
        return f"{text} These patterns need boxes; `skyscrapers hint` finds the next step."
    if result.advanced is None:
        return f"{text} Add --advance to play the easier steps until a pattern is needed."
    return f"{text} --complete looks further, and `skyscrapers explain` shows what is needed."


def _describe_judgement(digit: int, result: Judgement, screen: Screen) -> str:
    blocks = [screen.bold(screen.paragraph(result.message))]
    if result.steps:
        blocks += _telling(result.steps, screen, "", drawn=True)
    else:
        blocks.append(_drawing(_bare_scene(result, digit), screen))
    for step in result.justified_by:
        blocks += _telling([step], screen, "", drawn=True)
    return "\n\n".join(blocks)


def _telling(steps: Sequence[Step], screen: Screen, indent: str, drawn: bool) -> Iterator[str]:
    """The first of `steps` and its views in full, and where to find the rest."""
    best = steps[0]
    for step in (best, *best.views):
        chains = [_less_result(chain) for chain in step.eureka.split("; ") if chain]
        lines = [indent + notation for notation in (step.notation, *chains) if not step.substeps]
        lines.append(screen.paragraph(step.text, indent))
        lines += _reasons(step, screen, indent)
        if step is best:
            lines += [indent + line for line in _other_names(steps)]
        yield "\n".join(lines)
        if drawn:
            yield _drawing(picture(step, digit=step.digit), screen)


def _reasons(step: Step, screen: Screen, indent: str) -> Iterator[str]:
    for reason in step.substeps:
        yield screen.paragraph(reason.text, f"{indent}- ")
        yield from _reasons(reason, screen, f"{indent}  ")


def _other_names(steps: Sequence[Step]) -> Iterator[str]:
    """One instance of each name but the first. Late in a puzzle there can be a dozen of one."""
    for name in list(dict.fromkeys(step.name for step in steps))[1:]:
        first, *more = (step for step in steps if step.name == name)
        yield f"Also {_less_result(first.notation)}" + f", and {len(more)} more" * bool(more)


def _less_result(notation: str) -> str:
    return notation.partition(" => ")[0]


def _drawing(scene: Scene, screen: Screen) -> str:
    from skyscrapers.render.text.terminal import to_text

    return to_text(scene, **screen._asdict())
