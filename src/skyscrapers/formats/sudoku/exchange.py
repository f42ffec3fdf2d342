"""Links to Sudoku Exchange."""

import re

from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.sudoku.line import decode_cells, encode_cells
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_LINK = re.compile(r"sudokuexchange\.com/\S{0,200}?[?&]s=([^&#\s]*)", re.IGNORECASE)


def _decode(text: str) -> Puzzle:
    link = _LINK.search(text)
    if not link:
        raise PuzzleError(f"found {quoted(text)}: expected a Sudoku Exchange link with s= in it")
    if re.search("[A-Za-z]", link[1]):
        raise PuzzleError("the link's grid is packed into letters: expected 81 digits after s=")
    return decode_cells(text, *link.span(1))


def _write(puzzle: Puzzle) -> str:
    return f"https://sudokuexchange.com/play/?s={encode_cells(puzzle, '0')}"


FORMAT = Format(
    "Sudoku Exchange link",
    line_matching(_LINK.search),
    one_line(_decode),
    _write,
    ("givens",),
    sizes=(9,),
    sudoku=True,
)
