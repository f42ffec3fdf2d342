"""HoDoKu's library line: `:code:digits:grid:removed candidates:eliminations:placements:extra`."""

import re

from skyscrapers.formats.format import PROGRESS, Format, line_matching, one_line
from skyscrapers.formats.source import ColumnError
from skyscrapers.formats.sudoku.cells import SYMBOLS, sudoku
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Candidate, flatten, values_in

_HEAD = re.compile(r":[^:]*:[^:]*:")
_POSITION = re.compile(r"(?P<grid>[^:\s,;]*)(?::(?P<removed>[^:#]*))?")


def _decode(text: str) -> Puzzle:
    head = _HEAD.match(text)
    if not head:
        raise PuzzleError(f"found {quoted(text)}: expected a line that starts like :0000:x:")
    if text.count(":") < 5:
        raise PuzzleError("the line is cut off: expected six or seven colons")
    return decode_position(text, head.end())


def decode_position(text: str, start: int) -> Puzzle:
    """The cells at an offset, with + before each entry, and any removed marks after a colon."""
    fields = _POSITION.match(text, start)
    assert fields
    givens, entries = [], []
    for cell in re.compile(r"(\+?)([1-9])|([.0])|.").finditer(text, *fields.span("grid")):
        if not cell[2] and not cell[3]:
            message = f"found {quoted(cell[0])}: expected 1 to 9, +1 to +9, or . for a blank"
            raise ColumnError(message, cell.start())
        givens.append(0 if cell[1] else int(cell[2] or 0))
        entries.append(int(cell[2]) if cell[1] else 0)
    if len(givens) != 81:
        raise PuzzleError(f"the grid has {len(givens)} cells: expected 81")
    puzzle = sudoku(9, givens, entries)
    removed = [_triple(word) for word in re.compile(r"\S+").finditer(text, *fields.span("removed"))]
    return Position.of(puzzle).after(strikes=removed).to_puzzle() if removed else puzzle


def _triple(word: re.Match[str]) -> Candidate:
    if not re.fullmatch("[1-9]{3}", word[0]):
        message = f"found {quoted(word[0])}: expected a digit, its row and its column, such as 986"
        raise ColumnError(message, word.start())
    digit, row, column = map(int, word[0])
    return Candidate((row - 1) * 9 + column - 1, digit)


def _write(puzzle: Puzzle) -> str:
    givens, entries = flatten(puzzle.givens), flatten(puzzle.entries)
    grid = "".join(
        f"+{entry}" if entry else SYMBOLS[given] for given, entry in zip(givens, entries)
    )
    allowed = Position.of(sudoku(9, givens, entries)).marks
    removed = sorted(
        f"{digit}{cell // 9 + 1}{cell % 9 + 1}"
        for cell, marks in enumerate(Position.of(puzzle).marks)
        for digit in values_in(allowed[cell] & ~marks)
    )
    return f":0000:x:{grid}:{' '.join(removed)}::"


FORMAT = Format(
    "HoDoKu library line",
    line_matching(re.compile(r":\d{4}[^:]*:").match),
    one_line(_decode),
    _write,
    holds=("givens", *PROGRESS),
    sizes=(9,),
    sudoku=True,
)
