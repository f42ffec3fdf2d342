"""skyscrapers print"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from skyscrapers.batching import batch
from skyscrapers.cli import options, status
from skyscrapers.cli.files import write_file
from skyscrapers.cli.output import complain, printable
from skyscrapers.cli.progress import ProgressBar
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.cli.workers import worker_pool
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.render.book.design import ARRANGEMENTS, PAPERS, Design
from skyscrapers.render.book.entries import Entry, entry_for

_PAGE_FIELD = "{page}"
_WARNINGS = {
    "none": "has no solution, so it is marked and gets no answer",
    "multiple": "has several solutions, so it is marked and gets no answer",
    "unknown": "could not be checked in time, so it is marked and gets no answer",
}


@click.command("print")
@options.puzzle_inputs
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="A .pdf or .svg file. An SVG name with {page} in it makes one file a page.",
)
@click.option("--title", default="", help="For the first page and the foot of the others.")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default="a4",
    help="The page size (default a4; 6x9 is in inches).",
)
@click.option(
    "--per-page",
    type=click.Choice(ARRANGEMENTS),
    help="Puzzles a page (default: as many as leave room to write in).",
)
@click.option(
    "--gutter", type=float, metavar="MM", help="Room for the binding (default 9 on 6x9, else 0)."
)
@click.option("--large-print", is_flag=True, help="Larger grids, numbers and text.")
@click.option("--rules/--no-rules", default=True, help="State the rules (default: yes).")
@click.option("--levels/--no-levels", default=True, help="Show each level (default: yes).")
@click.option("--answers/--no-answers", default=True, help="Answers at the back (default: yes).")
@click.option("--bare", is_flag=True, help="Only the grids, to place in a document of your own.")
@click.option(
    "--font",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A TrueType font for a PDF's title, if it needs more than Latin, Greek and Cyrillic.",
)
@options.keep_progress_option
@options.time_limit_option
@options.jobs_option
def command(
    source: PuzzleStream,
    output: Path,
    font: Path | None,
    levels: bool,
    keep_progress: bool,
    time_limit: float,
    jobs: int,
    **choices: Any,
) -> None:
    """Make a worksheet or a book, as PDF or SVG."""
    # reportlab is slow to load, and `skyscrapers --help` imports every command.
    from skyscrapers.render.book.binding import Book
    from skyscrapers.render.vector.typeface import Typeface

    design, typeface = Design(**choices), Typeface(font.read_bytes() if font else None)
    is_pdf = _checked_suffix(output) == ".pdf"
    if is_pdf:
        typeface.check_title(design.title)
    check = partial(entry_for, levels=levels, keep_progress=keep_progress, time_limit=time_limit)
    entries, exit_status = _gather(source, check, jobs)
    book = Book(entries, design, typeface)
    with ProgressBar(lambda _: None):
        if is_pdf or _PAGE_FIELD not in output.name:
            write_file(output, book.pdf() if is_pdf else book.svg())
        else:
            for number, page in enumerate(book.svg_pages(), 1):
                write_file(output.with_name(output.name.replace(_PAGE_FIELD, f"{number:03}")), page)
    complain(f"Wrote {counted(len(entries), 'puzzle')} to {click.format_filename(output)}.")
    click.get_current_context().exit(exit_status)


def _checked_suffix(output: Path) -> str:
    """A slip in the name should not come to light only after the puzzles are graded."""
    if output.suffix.lower() not in (".pdf", ".svg"):
        raise PuzzleError(f"cannot tell what to write to {output}: end its name in .pdf or .svg")
    if not output.parent.is_dir():
        raise PuzzleError(f"cannot write {output}: there is no folder {output.parent}")
    return output.suffix.lower()


def _gather(
    source: PuzzleStream, check: Callable[[Puzzle], Entry], jobs: int
) -> tuple[list[Entry], int]:
    """The readable puzzles with their answers and levels, and the exit status."""
    entries: list[Entry] = []
    highest = status.DONE
    with worker_pool(jobs) as pool, ProgressBar(lambda _: source.share_read()) as progress:
        for item in batch(partial(_checked, check), source, executor=pool, in_flight=4 * jobs):
            if isinstance(item, PuzzleError):
                remarks = [f"Error, left out: {item}"]
                highest = max(highest, status.BAD_INPUT)
            else:
                entries.append(item)
                remarks = _remarks(item, len(entries))
                highest = max(highest, status.OUT_OF_TIME if item.timed_out else status.DONE)
            progress.advance("\n".join(map(printable, remarks)) or None, err=True)
    return entries, highest


def _checked(check: Callable[[Puzzle], Entry], item: Puzzle | PuzzleError) -> Entry | PuzzleError:
    return item if isinstance(item, PuzzleError) else check(item)


def _remarks(entry: Entry, number: int) -> list[str]:
    name = f"puzzle {number}" + ("" if entry.puzzle.id is None else f" ({entry.puzzle.id})")
    remarks = [f"Note on {name}: {note}" for note in entry.puzzle.notes]
    if entry.status != "unique":
        remarks.append(f"Warning: {name} {_WARNINGS[entry.status]}.")
    elif entry.timed_out:
        remarks.append(f"Warning: {name} could not be graded in time, so it shows no level.")
    return remarks
