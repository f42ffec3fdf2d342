"""Links to Sudoku Exchange, with 81 digits or packed."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.source import ColumnError
from skyscrapers.formats.sudoku.line import decode_cells, encode_cells
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_LINK = re.compile(r"sudokuexchange\.com/\S{0,200}?[?&]s=([^&#\s]*)", re.IGNORECASE)
# A character stands for a digit and the blanks after it: the units and the tens of its index.
_PACKED = digits + ascii_uppercase + ascii_lowercase[:24]


def _decode(text: str) -> Puzzle:
    link = _LINK.search(text)
    if not link:
        raise PuzzleError(f"found {quoted(text)}: expected a Sudoku Exchange link with s= in it")
    if re.search("[A-Za-z]", link[1]):
        return _unpacked(link[1], link.start(1))
    return decode_cells(text, *link.span(1))


def _unpacked(packed: str, start: int) -> Puzzle:
    cells = ""
    for at, symbol in enumerate(packed[:82], start):
        if symbol not in _PACKED:
            raise ColumnError(f"found {quoted(symbol)}: expected 0 to 9, A to Z or a to x", at)
        blanks, digit = divmod(_PACKED.index(symbol), 10)
        cells += str(digit) + "0" * blanks
    if len(cells) != 81:
        cause = "the link is cut off: it" if len(cells) < 81 else "the link"
        raise PuzzleError(f"{cause} has {len(cells)} cells, expected 81")
    return decode_cells(cells, 0, 81)


def _write(puzzle: Puzzle) -> str:
    return f"https://sudokuexchange.com/play/?s={encode_cells(puzzle, '0')}"


FORMAT = Format(
    "Sudoku Exchange link",
    line_matching(_LINK.search),
    one_line(_decode),
    _write,
    sizes=(9,),
    sudoku=True,
)
