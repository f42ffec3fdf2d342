"""What `print` and `book` share: the name of the output, and writing it."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from skyscrapers.cli.files import write_file
from skyscrapers.model.errors import PuzzleError

if TYPE_CHECKING:
    from skyscrapers.render.book.binding import Book

PAGE_FIELD = "{page}"

output_option = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="A .pdf or .svg file. An SVG name with {page} in it makes one file a page.",
)


def check_name(output: Path) -> None:
    """A slip in the name should not come to light only after the puzzles are graded."""
    if output.suffix.lower() not in (".pdf", ".svg"):
        raise PuzzleError(f"cannot tell what to write to {output}: end its name in .pdf or .svg")
    if not output.parent.is_dir():
        raise PuzzleError(f"cannot write {output}: there is no folder {output.parent}")


def is_pdf(output: Path) -> bool:
    return output.suffix.lower() == ".pdf"


def write_book(book: "Book", output: Path) -> None:
    if is_pdf(output) or PAGE_FIELD not in output.name:
        write_file(output, book.pdf() if is_pdf(output) else book.svg())
    else:
        for number, page in enumerate(book.svg_pages(), 1):
            write_file(output.with_name(output.name.replace(PAGE_FIELD, f"{number:03}")), page)
