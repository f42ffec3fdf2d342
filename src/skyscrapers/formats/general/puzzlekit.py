"""The text of puzzlekit and janko.at: `ROWS COLS TALLEST [D]`, the four sides, then any givens."""

import re
from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.formats.ambiguous.evidence import is_solvable, noting
from skyscrapers.formats.format import CLASSIC, Format
from skyscrapers.formats.general.puzzlink import square_size
from skyscrapers.formats.skyscrapers.clue_ring import with_ring
from skyscrapers.formats.source import Source
from skyscrapers.formats.sudoku.cells import USUAL_BOXES
from skyscrapers.formats.typed.cells import clues_of, grid_fields
from skyscrapers.formats.typed.rows import Square, Token, row_of, wrong_width
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import counted, quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK

_HEADER = re.compile(r"([0-9]{1,2})\s+([0-9]{1,2})(?:\s+([0-9]{1,2}))?(\s+[Dd])?")


def _recognise(source: Source) -> bool:
    header = _HEADER.fullmatch(source.text())
    if not header or int(header[2]) < 3:
        return False
    # The top of a 3x3 ring without corners looks the same, but its rows are wider than its numbers.
    rows = [row for k in range(1, 9) if (row := row_of(source.peek(k))).kind != "gap"]
    return sum(len(row.tokens) == int(header[2]) and not row.bars for row in rows[:3]) >= 2


def _read(source: Source) -> Iterator[Puzzle]:
    text = source.take().strip()
    header = _HEADER.fullmatch(text)
    if not header:
        raise PuzzleError(f"found {quoted(text)}: expected rows, columns and tallest, as in 5 5 5")
    rows = _take_rows(source, 4 + int(header[1]))
    size = square_size(int(header[2]), int(header[1]))
    tallest = int(header[3] or size)
    if not 1 <= tallest <= size:
        raise PuzzleError(f"the tallest height is {tallest}: expected 1 to {size}")
    for row in rows:
        if len(row) != size:
            raise wrong_width(row, size)
    if len(rows) not in (4, 4 + size):
        raise PuzzleError(
            f"the header is followed by {counted(len(rows), 'row')}: "
            f"expected 4 of clues, then {size} of givens or none"
        )
    parks = size - tallest
    clues = [clue for side, row in zip(SIDES, rows) for clue in clues_of(side, row, tallest)]
    cells = grid_fields(_with_parks(rows[4:], parks), parks) if rows[4:] else {}
    puzzle = with_ring(clues, **cells, parks=parks, diagonals=bool(header[4]))
    yield puzzle if header[3] else _with_boxes_if_meant(puzzle)


def _take_rows(source: Source, most: int) -> Square:
    rows: Square = []
    gaps = 0
    while len(rows) < most and gaps < 4:
        row = row_of(source.peek()).on_line(source.number)
        if row.kind == "text" or (len(rows) >= 4 and _recognise(source)):
            break
        source.take()
        gaps = 0 if row.tokens else gaps + 1
        if row.tokens:
            rows.append(list(row.tokens))
    return rows


def _with_parks(rows: Square, parks: int) -> Square:
    """A 0 is a park, unless there are so many that they must be blanks."""
    texts = [[token.text for token in row] for row in rows]
    are_blanks = all("-" not in row for row in texts) and any(r.count("0") > parks for r in texts)
    if not parks or are_blanks:
        return rows
    return [[Token("x", *t[1:]) if t.text == "0" else t for t in row] for row in rows]


def _with_boxes_if_meant(puzzle: Puzzle) -> Puzzle:
    """The Skyscraper Sudoku set has no tallest height in its header, and no other sign of boxes."""
    if puzzle.size not in USUAL_BOXES:
        return puzzle
    boxed = replace(puzzle, boxes=USUAL_BOXES[puzzle.size])
    if is_solvable(boxed) is False and is_solvable(puzzle):
        return noting(puzzle, "Read without Sudoku boxes, with which it would have no solution.")
    return noting(
        boxed,
        "The header has no tallest height, so Sudoku boxes apply. "
        f"For none, make it '{puzzle.size} {puzzle.size} {puzzle.size}'.",
    )


def _write(puzzle: Puzzle) -> str:
    header = f"{puzzle.size} {puzzle.size} {puzzle.tallest}{' D' * puzzle.diagonals}"
    rows = (*(getattr(puzzle, side) for side in SIDES), *puzzle.givens)
    symbols = {0: "-", PARK: "0"}
    lines = (" ".join(symbols.get(value, str(value)) for value in row) for row in rows)
    return "\n".join([header, *lines])


FORMAT = Format(
    "puzzlekit and janko.at text",
    _recognise,
    _read,
    _write,
    (*CLASSIC, "parks", "diagonals"),
    multiline=True,
)
