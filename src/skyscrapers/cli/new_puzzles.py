"""What `generate` and `daily` share: their options, and new puzzles as a person sees them."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from skyscrapers.cli import options, status
from skyscrapers.cli.output import Screen, complain, json_line, printable
from skyscrapers.cli.progress import ProgressBar
from skyscrapers.formats.writing import dropped_progress, formats_for, write
from skyscrapers.model.puzzle import KINDS, Puzzle
from skyscrapers.model.wording import kind_name

_ONE_LINE_FORMATS = ("tatham", "line", "hodoku", "json")

kind_option = click.option(
    "--kind", type=click.Choice(KINDS, case_sensitive=False), help="Skyscrapers by default."
)
size_option = click.option(
    "--size", type=int, metavar="N", help="Cells a side (default 5, or 9 for Sudoku)."
)
time_limit_option = options.time_limit(None)
solution_option = click.option(
    "--solution", "with_solution", is_flag=True, help="Draw the answer beside the puzzle."
)


def show(
    puzzles: Iterable[Puzzle], count: int, *, as_json: bool, with_solution: bool, if_slow: str = ""
) -> None:
    """Print each puzzle as it arrives."""
    screen = Screen.detect()
    try:
        with ProgressBar(lambda done: done / count, if_slow) as progress:
            for number, puzzle in enumerate(puzzles):
                output: str | bytes
                if as_json:
                    output = json_line(puzzle.to_dict())
                else:
                    output = "\n" * bool(number) + _described(puzzle, screen, count, with_solution)
                with _ctrl_c_deferred():
                    progress.advance(output)
    except TimeoutError as error:
        complain(f"Out of time: {error}. Raise --time-limit to go on.")
        click.get_current_context().exit(status.OUT_OF_TIME)


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """A long line goes into a full pipe in pieces, and must not be cut off between them."""
    if sys.platform == "win32":  # There, Ctrl-C does not break into a write.
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _described(puzzle: Puzzle, screen: Screen, count: int, with_solution: bool) -> str:
    from skyscrapers.render.scene.picture import picture
    from skyscrapers.render.text.terminal import side_by_side, to_text

    meta = puzzle.meta
    if with_solution:
        scenes = [picture(puzzle), picture(puzzle.without_progress(), solution=meta["solution"])]
        drawing = side_by_side(scenes, ["Puzzle", "Answer"], **screen._asdict())
    else:
        drawing = to_text(picture(puzzle), **screen._asdict())
    title = f"{puzzle.size}x{puzzle.size} {kind_name(puzzle)}, {meta['difficulty']}"
    if count > 1:
        title = f"{meta['number']}. {title}"
    origin = meta["date"] if "date" in meta else f"seed {printable(meta['seed'])}"
    lines = [f"{screen.bold(title)} (score {meta['score']:.2f}, {origin})", drawing]
    if "technique" in meta:
        lines.append(f"Find the next step: {meta['technique']}.")
    return "\n".join([*lines, pasteable(puzzle)])


def pasteable(puzzle: Puzzle) -> str:
    """The plainest single line that every other command reads back as this puzzle."""
    able = formats_for(puzzle)
    fitting = (f for f in _ONE_LINE_FORMATS if f in able and not dropped_progress(puzzle, f))
    return write(replace(puzzle, id=None, meta=None), next(fitting))
