"""skyscrapers grade"""

from functools import partial

import click

from skyscrapers.cli import options
from skyscrapers.cli.output import Screen
from skyscrapers.cli.runner import run
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.cli.steps import closing_words, exit_status
from skyscrapers.explaining.grading import GradeResult, grade


@click.command("grade")
@options.puzzle_inputs
@options.path_time_limit_option
@options.json_option
@options.jobs_option
def command(source: PuzzleStream, time_limit: float, as_json: bool, jobs: int) -> None:
    """Rate the difficulty, and list the techniques needed."""
    work = partial(grade, time_limit=time_limit)
    run(source, work, _describe, exit_status, as_json=as_json, jobs=jobs)


def _describe(result: GradeResult, screen: Screen) -> str:
    words = closing_words(result, screen)
    if not result.difficulty:
        return words
    verdict = f"{screen.bold(result.difficulty.capitalize())}, score {result.score:.2f}."
    counts = [f"{count:>5}  {technique}" for technique, count in result.techniques.items()]
    if step := result.bottleneck:
        counts.append(screen.paragraph(f"The bottleneck is {step.name}: {step.text}"))
    return "\n".join([verdict, words, *counts])
