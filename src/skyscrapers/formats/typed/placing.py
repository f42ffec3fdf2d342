"""Find the puzzle among a spreadsheet's cells, whose empty edges may be padding or cut off."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product

from skyscrapers.formats.ambiguous.choice import Choice, Reading, choose
from skyscrapers.formats.ambiguous.repeats import has_repeats
from skyscrapers.formats.source import error_at
from skyscrapers.formats.typed.rows import EMPTY, WIDEST, Row, Square, wrong_width
from skyscrapers.formats.typed.spreadsheet import Area, used_area
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle

_MOST_RIVALS = 3
_ADVICE = "A dot in each corner leaves no doubt."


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
    used = used_area(rows)
    whole = Area(range(len(rows)), range(max(len(row.tokens) for row in rows)))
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
    numbers = [
        (r, c, token.value)
        for r, row in enumerate(rows)
        for c, token in enumerate(row.tokens)
        if token.value and token.value > 0
    ]
    rivals = [
        _placed(area, rows, reading)
        for area in ([] if marks_blanks else sorted(_areas_around(used, whole), key=_overhang))
        if area not in natural and area.may_hold(numbers)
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


def _areas_around(used: Area, whole: Area) -> Iterator[Area]:
    """The squares that hold every number, with up to two lines that hang over each edge."""
    least = max(len(used.rows), len(used.columns))
    for side in sorted({least, least + 1, least + 2, len(whole.columns)}):
        if 4 <= side <= WIDEST and side >= least:
            tops = range(max(used.rows.stop - side, -2), used.rows.start + 1)
            lefts = range(max(used.columns.stop - side, -2), used.columns.start + 1)
            for top, left in product(tops[:-4:-1], lefts[:-4:-1]):
                if top + side <= len(whole.rows) + 2 and left + side <= len(whole.columns) + 2:
                    yield Area(range(top, top + side), range(left, left + side))


def _overhang(area: Area) -> int:
    """Spreadsheets drop their last empty rows and columns, and only people drop the first."""
    return -min(area.rows.start, 0) - min(area.columns.start, 0)


def _is_sound(puzzle: Puzzle) -> bool:
    return bool(puzzle.clues or puzzle.layout.blocks) and not has_repeats(puzzle)


def _placed(area: Area, rows: list[Row], reading: Reading) -> Reading:
    """The reading, with its place in the sheet in its label."""
    top, left = area.rows.start, area.columns.start
    down = f"at line {rows[top].line}" if top >= 0 else f"{counted(-top, 'line')} above the first"
    across = (
        f"at column {left + 1}" if left >= 0 else f"{counted(-left, 'column')} before the first"
    )
    place = f"{down}, column {left + 1}" if min(top, left) >= 0 else f"{down} and {across}"
    return Reading(reading.puzzle, f"{reading.label} that starts {place}")


def _unplaced(rows: list[Row], used: Area, is_readable: bool) -> PuzzleError:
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
