"""The pencil-mark grid of the Sudoku forums, and SudoCue's .sdx."""

import re
from functools import partial

from skyscrapers.formats.format import Format
from skyscrapers.formats.source import Rules
from skyscrapers.formats.sudoku.cells import from_options, in_rows, options_of
from skyscrapers.formats.sudoku.grid import with_boxes, written
from skyscrapers.formats.typed.reader import read_sheet
from skyscrapers.formats.typed.rows import Square, Token
from skyscrapers.formats.typed.rule_lines import rule_fields
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

_SIZES = (6, 9)
# Posts flag a cell with signs or a letter, and put - before a candidate that is about to go.
_CELL = re.compile(r"[\W_A-Za-z]{0,3}(?:[1-9][^\w.]{0,2})+[A-Za-z]{0,2}\W{0,2}")


def is_run(token: Token) -> bool:
    return len(re.findall("[0-9]", token.text.partition(".")[0].lstrip("0"))) > 1


def has_marks(square: Square) -> bool:
    """One run of digits among blanks is a slip of the finger instead."""
    tokens = [token for row in square for token in row]
    runs = sum(map(is_run, tokens))
    has_blanks = any(token.value == 0 for token in tokens)
    return len(square) in _SIZES and runs >= (4 if has_blanks else 1)


def interpret(typed: Typed, rules: Rules) -> Puzzle:
    size = len(typed.square)
    if size not in _SIZES or typed.is_ring:
        raise PuzzleError(f"the grid has {size} rows: expected a 9x9 or 6x6 Sudoku's pencil marks")
    tokens = [token for row in typed.square for token in row]
    options = [
        _digits(token, f"r{at // size + 1}c{at % size + 1}", size)
        for at, token in enumerate(tokens)
    ]
    placed = [cell for cell, token in enumerate(tokens) if re.fullmatch(r"u\d", token.text)]
    fields = {"boxes": None} | rule_fields(with_boxes(typed, rules), size)
    return from_options(size, options, placed, **fields)


def _digits(token: Token, cell: str, size: int) -> list[int] | None:
    if token.value == 0:
        return None
    digits = [int(digit) for digit in re.findall("[0-9]", token.text)]
    if not _CELL.fullmatch(token.text) or max(digits) > size or len(set(digits)) < len(digits):
        raise token.error(cell, f"its candidates, from 1 to {size}, each once")
    return digits


def _obstacle(puzzle: Puzzle) -> str | None:
    return "cannot show a cell with no candidate left" if () in options_of(puzzle) else None


def _write(puzzle: Puzzle) -> str:
    cells = ["".join(map(str, digits)) for digits in options_of(puzzle)]
    return written(puzzle, in_rows(cells, puzzle.size))


FORMAT = Format(
    "Sudoku pencil-mark grid, .sdx",
    None,
    partial(read_sheet, interpret=interpret),
    _write,
    ("boxes", "regions", "diagonals", "allowed"),
    ("givens", "candidates"),
    sizes=_SIZES,
    sudoku=True,
    multiline=True,
    obstacle=_obstacle,
)
