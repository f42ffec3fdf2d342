"""Links to SudokuWiki's solver: 81 digits, or `S9B` and two base-36 digits a cell."""

import re
from string import ascii_lowercase, digits

from skyscrapers.formats.format import PROGRESS, Format, line_matching, one_line
from skyscrapers.formats.source import ColumnError
from skyscrapers.formats.sudoku.cells import digits_in, mask_of, sudoku
from skyscrapers.formats.sudoku.line import decode_cells, encode_cells
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten

_BOARD = re.compile(r"(?:[?&]bd=|^(?=S9B))([^&#\s]*)")
_BASE_36 = digits + ascii_lowercase
# A pair is a given up to 9, then an entry plus 9, then a mask of candidates plus 18.
_ENTRY, _MASK = 9, 18


def _decode(text: str) -> Puzzle:
    board = _BOARD.search(text)
    if not board:
        raise PuzzleError(f"found {quoted(text)}: expected a SudokuWiki link with bd= in it")
    page = re.search(r"/(\w{1,40})\.\w{1,5}\?", text)
    if page and page[1].lower() != "sudoku":
        raise PuzzleError(
            f"the link is to the {quoted(page[1])} solver, whose rules are not supported"
        )
    if board[1].startswith("S9B"):
        return _decode_pairs(board[1][3:], board.start(1) + 3)
    if len(board[1]) == 162:
        raise PuzzleError(
            "the link is in SudokuWiki's packing of 2023, which is not supported: "
            "open it there and export it again"
        )
    return decode_cells(text, *board.span(1))


def _decode_pairs(pairs: str, start: int) -> Puzzle:
    if len(pairs) != 162:
        cause = "the link is cut off: it" if len(pairs) < 162 else "the link"
        raise PuzzleError(f"{cause} has {len(pairs)} characters after S9B, expected 162")
    numbers = []
    for at in range(0, 162, 2):
        pair = pairs[at : at + 2]
        if not re.fullmatch("[0-9a-zA-Z]{2}", pair) or int(pair, 36) >= _MASK + 512:
            raise ColumnError(f"found {quoted(pair)}: expected 00 to ep", start + at)
        numbers.append(int(pair, 36))
    return sudoku(
        9,
        [number if number <= _ENTRY else 0 for number in numbers],
        [number - _ENTRY if _ENTRY < number <= _MASK else 0 for number in numbers],
        [digits_in(max(number - _MASK, 0)) for number in numbers],
    )


def _write(puzzle: Puzzle) -> str:
    board = encode_cells(puzzle, "0")
    if puzzle.has_progress:
        masks = (mask_of(marks) for row in puzzle.candidates for marks in row)
        numbers = (
            given or (entry and entry + _ENTRY) or (mask and mask + _MASK)
            for given, entry, mask in zip(flatten(puzzle.givens), flatten(puzzle.entries), masks)
        )
        board = "S9B" + "".join(_BASE_36[n // 36] + _BASE_36[n % 36] for n in numbers)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd={board}"


FORMAT = Format(
    "SudokuWiki link",
    line_matching(_BOARD.search),
    one_line(_decode),
    _write,
    holds=("givens", *PROGRESS),
    sizes=(9,),
    sudoku=True,
)
