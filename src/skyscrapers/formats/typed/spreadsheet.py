"""Grids saved from a spreadsheet, where an empty row may be padding or a row without numbers."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from skyscrapers.formats.ambiguous.choice import Choice, Reading, choose
from skyscrapers.formats.ambiguous.repeats import has_repeats
from skyscrapers.formats.source import Source, error_at
from skyscrapers.formats.typed.rows import EMPTY, WIDEST, Row, Square, Token, wrong_width
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle

_TRIMMED = re.compile(r"(?:(?:[0-9]{0,2}\t){0,17}[0-9]{1,2})?")
_MOST_RIVALS = 3
_ADVICE = "A dot in each corner leaves no doubt."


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


def read_spreadsheet(rows: list[Row], interpret: Callable[[Square], Choice]) -> Choice:
    """The puzzle in the rows. Unequal rows may have shifted numbers, so then it must be proper."""
    rows, fault = _evened(rows)
    located = _located(rows, interpret)
    if not fault:
        return located
    if any(reading.verdict == "unique" for reading in located.offers()):
        return located.noting("The rows differ in length, and were filled up with empty cells.")
    return Choice(fault)


def _located(rows: list[Row], interpret: Callable[[Square], Choice]) -> Choice:
    """The puzzle somewhere in the rows, whose empty edges may be padding or may have been cut."""
    used = _used_area(rows)
    whole = _Area(range(len(rows)), range(max(len(row.tokens) for row in rows)))
    natural = {area: interpret(area.cut(rows)) for area in (used, whole) if area.is_square}
    likely = [choice for choice in natural.values() if not choice.is_refusal]
    if len(likely) == 1 or (natural and not likely):
        usual = (likely or [*natural.values()])[0]
    else:
        usual = None
    readings = [
        reading if area == whole else _placed(area, rows, reading)
        for area, choice in natural.items()
        for reading in choice.offers()
    ]
    # Whoever writes a dot or a 0 for each blank has no empty edge to lose.
    marks_blanks = all(token.text for row in used.cut(rows) for token in row)
    rivals = [
        _placed(area, rows, reading)
        for area in ([] if marks_blanks else sorted(_areas_around(used, whole), key=_overhang))
        if area not in natural
        for reading in interpret(area.cut(rows)).offers()
        if _is_sound(reading.puzzle) and reading.verdict != "none"
    ]
    if rivals and any(reading.verdict == "unique" for reading in readings):
        rivals = [reading for reading in rivals if reading.verdict == "unique"]
    if usual and not rivals and len(likely) < 2:
        return usual
    fallback = usual.taken if usual else _unplaced(rows, used, bool(readings or rivals))
    rivals.sort(key=lambda reading: (reading.verdict != "unique", not reading.puzzle.has_ring))
    return choose([*readings, *rivals[:_MOST_RIVALS]], fallback, _ADVICE)


def _areas_around(used: _Area, whole: _Area) -> Iterator[_Area]:
    """The squares that hold every number, with up to two lines that hang over each edge."""
    least = max(len(used.rows), len(used.columns))
    for side in sorted({least, least + 1, least + 2, len(whole.columns)}):
        if 4 <= side <= WIDEST and side >= least:
            tops = range(max(used.rows.stop - side, -2), used.rows.start + 1)
            lefts = range(max(used.columns.stop - side, -2), used.columns.start + 1)
            for top, left in product(tops[:-4:-1], lefts[:-4:-1]):
                if top + side <= len(whole.rows) + 2 and left + side <= len(whole.columns) + 2:
                    yield _Area(range(top, top + side), range(left, left + side))


def _overhang(area: _Area) -> int:
    """Spreadsheets drop their last empty rows and columns, and only people drop the first."""
    return -min(area.rows.start, 0) - min(area.columns.start, 0)


def _is_sound(puzzle: Puzzle) -> bool:
    return bool(puzzle.clues or puzzle.layout.blocks) and not has_repeats(puzzle)


def _placed(area: _Area, rows: list[Row], reading: Reading) -> Reading:
    """The reading, with its place in the sheet in its label."""
    top, left = area.rows.start, area.columns.start
    down = f"at line {rows[top].line}" if top >= 0 else f"{counted(-top, 'line')} above the first"
    across = (
        f"at column {left + 1}" if left >= 0 else f"{counted(-left, 'column')} before the first"
    )
    place = f"{down}, column {left + 1}" if min(top, left) >= 0 else f"{down} and {across}"
    return Reading(reading.puzzle, f"{reading.label} that starts {place}")


def _unplaced(rows: list[Row], used: _Area, is_readable: bool) -> PuzzleError:
    line = rows[used.rows.start].line
    for row in rows:
        for token in row.tokens:
            if token.value is None and token.text.lower() not in ("e", "o"):
                return token.error("a cell", "a number, or nothing")
    height, width = counted(len(used.rows), "row"), counted(len(used.columns), "column")
    found = f"the numbers span {height} and {width}"
    if is_readable:
        found += ", and it is unclear which empty ones belong to the puzzle"
    return error_at(
        line, f"{found}: expected a square" + ", with a dot in each corner" * (not is_readable)
    )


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
