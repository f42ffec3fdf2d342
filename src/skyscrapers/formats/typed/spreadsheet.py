"""Grids saved from a spreadsheet, where an empty row may be padding or a row without numbers."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from skyscrapers.formats.ambiguous.evidence import has_repeats, is_proper, noting
from skyscrapers.formats.source import Source, error_at
from skyscrapers.formats.typed.rows import EMPTY, WIDEST, Row, Square, Token, wrong_width
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle

_TRIMMED = re.compile(r"(?:(?:[0-9]{0,2}\t){0,17}[0-9]{1,2})?")


class _Area(NamedTuple):
    """Rows and columns of a sheet, from 0. It may hang over the edge."""

    rows: range
    columns: range

    def cut(self, rows: Sequence[Row]) -> Square:
        cells = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row.tokens)}
        return [[cells.get((r, c), EMPTY) for c in self.columns] for r in self.rows]

    @property
    def is_square(self) -> bool:
        return len(self.rows) == len(self.columns) >= 4


def _used_area(rows: Sequence[Row]) -> _Area:
    used = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row.tokens) if cell.text]
    down, across = zip(*used) if used else ((0,), (0,))
    return _Area(range(min(down), max(down) + 1), range(min(across), max(across) + 1))


def first_grid_rows(rows: list[Row]) -> tuple[list[Row], int]:
    """The first grid's rows with the empty ones around it, and the last line that is its own."""
    used = _used_area(rows)
    width = max(len(row.tokens) for row in rows[: used.rows.start + 3])
    if used.rows.start > WIDEST:
        return [], 0
    end = used.rows.stop
    if len(used.rows) >= len(used.columns) + 4:
        end = _end_of_first(rows, used.rows.start) or (width if len(rows) >= 2 * width else end)
    padded = next((r for r in range(end, len(rows)) if not rows[r].is_empty), len(rows))
    # Empty rows before another grid may be its own, so they are shown but not taken.
    return rows[:padded], rows[-1 if padded == len(rows) else end - 1].line


def trimmed_rows(source: Source, start: int) -> list[Row]:
    """Rows of tabs whose last empty cells an editor has trimmed, so that an empty one is blank."""
    rows: list[Row] = []
    for offset in range(start, start + WIDEST + 1):
        line = source.peek(offset)
        if line is None or not _TRIMMED.fullmatch(line) or not (rows or line.startswith("\t")):
            break
        number = source.number + offset
        cells = enumerate(line.split("\t"), 1)
        tokens = tuple(Token(text, column, number) for column, text in cells)
        rows.append(Row("delimited", tokens, (), number))
    after = source.peek(start + len(rows)) or ""
    is_ragged = len({len(row.tokens) for row in rows if not row.is_empty}) > 1
    return rows if is_ragged and 4 <= len(rows) <= WIDEST and "\t" not in after else []


def _end_of_first(rows: list[Row], start: int) -> int | None:
    # Four rows are a 4x4 Sudoku, or else just the sparse top of something wider.
    least = 4 if len(_used_area(rows).columns) == len(rows[start].tokens) == 4 else 5
    for end in range(start + least, min(start + WIDEST, len(rows) - 4) + 1):
        is_gap = rows[end].is_empty or rows[end].line > rows[end - 1].line + 1
        if is_gap and not rows[end - 1].is_empty and _used_area(rows[:end]).is_square:
            return end
    return None


def read_spreadsheet(rows: list[Row], interpret: Callable[[Square], Puzzle]) -> Puzzle:
    """The puzzle in the rows. Unequal rows may have shifted numbers, so then it must be proper."""
    rows, fault = _evened(rows)
    if not fault:
        return _located(rows, interpret)
    with suppress(PuzzleError):
        puzzle = _located(rows, interpret)
        if is_proper(puzzle):
            return noting(puzzle, "The rows differ in length, and were filled up with empty cells.")
    raise fault


def _located(rows: list[Row], interpret: Callable[[Square], Puzzle]) -> Puzzle:
    """The puzzle somewhere in the rows. Where several places would do, it must be proper in one."""
    used = _used_area(rows)
    whole = _Area(range(len(rows)), range(max(len(row.tokens) for row in rows)))
    natural = [area for area in dict.fromkeys((used, whole)) if area.is_square]
    readings: dict[_Area, Puzzle] = {}
    for area in dict.fromkeys((*natural, *_areas_around(used, whole))):
        with suppress(PuzzleError):
            readings[area] = interpret(area.cut(rows))
        if area in readings and area == used == whole:
            return readings[area]
    likely = [area for area in natural if area in readings]
    rivals = [area for area in readings if area not in natural and _is_sound(readings[area])]
    if len(likely) == 1 and not rivals:
        return readings[likely[0]]
    proper = [area for area in likely if is_proper(readings[area]) is not False]
    if len(proper) == 1:
        return readings[proper[0]]
    proper += [area for area in rivals if is_proper(readings[area])]
    if len(proper) == 1:
        return noting(readings[proper[0]], _note(proper[0], rows, "only so is there one answer"))
    if len(likely) == 1:
        return noting(readings[likely[0]], _note(likely[0], rows, "the empty cells allow others"))
    if natural and not likely:
        return interpret(natural[0].cut(rows))
    raise _unplaced(rows, used, bool(readings))


def _areas_around(used: _Area, whole: _Area) -> Iterator[_Area]:
    """The squares that hold every number. A sheet may lack an outer row that is empty."""
    least = max(len(used.rows), len(used.columns))
    for side in sorted({least, least + 1, least + 2, len(whole.columns)}):
        if 4 <= side <= WIDEST and side >= least:
            tops = range(max(used.rows.stop - side, -1), used.rows.start + 1)
            lefts = range(max(used.columns.stop - side, -1), used.columns.start + 1)
            for top, left in product(tops[-3:], lefts[-3:]):
                if top + side <= len(whole.rows) + 1 and left + side <= len(whole.columns) + 1:
                    yield _Area(range(top, top + side), range(left, left + side))


def _is_sound(puzzle: Puzzle) -> bool:
    return bool(puzzle.clues or puzzle.boxes) and not has_repeats(puzzle)


def _note(area: _Area, rows: list[Row], reason: str) -> str:
    side = len(area.rows)
    line = rows[max(area.rows.start, 0)].line + min(area.rows.start, 0)
    return (
        f"The puzzle was taken to be the {side}x{side} cells from line {line}, column "
        f"{area.columns.start + 1} ({reason}). A dot in each corner leaves no doubt."
    )


def _unplaced(rows: list[Row], used: _Area, is_readable: bool) -> PuzzleError:
    line = rows[used.rows.start].line
    for row in rows:
        for token in row.tokens:
            if token.value is None:
                return token.error("a cell", "a number, or nothing")
    height, width = counted(len(used.rows), "row"), counted(len(used.columns), "column")
    found = f"the numbers span {height} and {width}"
    if is_readable:
        found += ", and it is unclear which empty ones belong to the puzzle"
    return error_at(line, f"{found}: expected a square, with a dot in each corner to mark it out")


def _evened(rows: list[Row]) -> tuple[list[Row], PuzzleError | None]:
    """The rows with any missing corners, and the fault of a row that may have lost a cell."""
    counts = Counter(len(row.tokens) for row in rows if len(row.tokens) > 1 or not row.is_empty)
    width = max(counts, key=lambda count: (counts[count], count))
    first, *middle, last = rows
    ends = (*first.tokens, *last.tokens)
    if len(first.tokens) == len(last.tokens) == width - 2 and all(token.text for token in ends):
        first, last = (row._replace(tokens=(EMPTY, *row.tokens, EMPTY)) for row in (first, last))
    uneven = [
        row for row in (first, *middle, last) if len(row.tokens) != width and not row.is_empty
    ]
    fault = wrong_width(uneven[0].tokens, width) if uneven else None
    if first.tokens and first.tokens[0].text and len(uneven) <= 2:
        # Pasting often strips the tabs at the very start.
        first = first._replace(tokens=(*[EMPTY] * (width - len(first.tokens)), *first.tokens))
    return [first, *middle, last], fault
