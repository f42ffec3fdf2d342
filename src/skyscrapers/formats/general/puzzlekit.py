"""The text of puzzlekit and janko.at: a header with the size, and then rows.

Skyscrapers has `ROWS COLS TALLEST [D]`, the four sides, and any givens. Sudoku has `ROWS COLS`, the
cells with E and O for even and odd ones, and for a Jigsaw the number of each cell's region.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.formats.ambiguous.choice import Choice, Reading, attempt, choose
from skyscrapers.formats.ambiguous.repeats import has_repeats
from skyscrapers.formats.format import Format
from skyscrapers.formats.general.puzzlink import square_size
from skyscrapers.formats.source import Rules, Source, placed
from skyscrapers.formats.sudoku import grid
from skyscrapers.formats.sudoku.cells import USUAL_BOXES
from skyscrapers.formats.typed.cells import grid_fields, ring_fields
from skyscrapers.formats.typed.region_map import peek_map, plain_map, read_map
from skyscrapers.formats.typed.rows import Square, Token, row_of, wrong_width
from skyscrapers.formats.typed.rule_lines import read_rules
from skyscrapers.formats.typed.sheet import rules_above
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import counted, quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, flatten

_HEADER = re.compile(r"([0-9]{1,2})\s+([0-9]{1,2})(?:\s+([0-9]{1,2}))?(\s+[Dd])?")


def _header_at(source: Source, offset: int) -> re.Match[str] | None:
    """A spreadsheet may have put its own delimiters in the header."""
    text = source.text(offset)[:200].replace('"', "").rstrip(",;")
    if re.match(r"(\d+)[,;] ?\1\b", text):
        text = re.sub("[,;](?![,;])", " ", text)
    return _HEADER.fullmatch(text)


def _recognise(source: Source) -> bool:
    _, start = rules_above(source, 0, titles=False)
    header = _header_at(source, start)
    if not header or (width := int(header[2])) < 3:
        return False
    ahead = [row for k in range(1, 11) if (row := row_of(source.peek(start + k))).kind != "gap"]
    fits = [len(row.tokens) == width and not row.bars for row in ahead]
    # The top of a 3x3 ring looks like a header, and so does the first of four sides.
    return sum(fits[:3]) >= 2 and (width > 3 or (header[1] == "3" and sum(fits[:4]) == 4))


def _read(source: Source) -> Iterator[Puzzle | Choice]:
    rule_lines, start = rules_above(source, 0, titles=False)
    source.skip(start)
    header, text = _header_at(source, 0), source.take().strip()
    if not header:
        raise PuzzleError(f"found {quoted(text)}: expected rows, columns and tallest, as in 5 5 5")
    height = int(header[1])
    rows = _take_rows(source, height, 4 + height if header[3] else max(4 + height, 2 * height))
    size = square_size(int(header[2]), height)
    tallest = int(header[3] or size)
    if not 1 <= tallest <= size:
        raise PuzzleError(f"the tallest height is {tallest}: expected 1 to {size}")
    for row in rows:
        if len(row) != size:
            raise wrong_width(row, size)
    stated = {"parks": size - tallest, "diagonals": bool(header[4])}
    rules = read_rules(rule_lines, source) | {key: rule for key, rule in stated.items() if rule}
    yield _skyscrapers(rows, size, rules) if header[3] else _without_tallest(rows, size, rules)


def _skyscrapers(rows: Square, size: int, rules: Rules) -> Puzzle:
    if len(rows) not in (4, 4 + size):
        raise PuzzleError(
            f"the header is followed by {counted(len(rows), 'row')}: "
            f"expected 4 of clues, then {size} of givens or none"
        )
    clues = ring_fields(rows[:4], rules)
    cells = _with_parks(rows[4:], rules.get("parks", 0)) or [[Token("", 0)] * size] * size
    return Puzzle(size, **clues, **grid_fields(cells, rules))


def _without_tallest(rows: Square, size: int, rules: Rules) -> Puzzle | Choice:
    """A Sudoku, a Jigsaw, or one of the Skyscraper Sudoku set, whose boxes nothing else shows."""
    regions = "/".join(" ".join(token.text for token in row) for row in rows[size:])
    if len(rows) == 2 * size and (size != 4 or plain_map(regions)):
        try:
            rules = rules | {"regions": read_map(regions)}
        except PuzzleError as error:
            raise placed(error, rows[size][0].line) from None
        return grid.interpret(Typed(rows[:size]), rules)
    if len(rows) == size != 4:
        return grid.interpret(Typed(rows), rules)
    sudoku = attempt(grid.interpret, Typed(rows), rules).offers() if len(rows) == size else ()
    readings = [reading for reading in sudoku if not has_repeats(reading.puzzle)]
    if readings and readings[0].puzzle.limits:
        return readings[0].puzzle
    puzzle = _skyscrapers(rows, size, rules)
    if size not in USUAL_BOXES:
        return puzzle
    boxed = Reading(replace(puzzle, boxes=USUAL_BOXES[size]), "Skyscrapers with Sudoku boxes")
    plain = Reading(puzzle, "Skyscrapers without boxes")
    usual = plain if boxed.verdict == "none" != plain.verdict else boxed
    advice = f"The header '{size} {size} {size}' means Skyscrapers without boxes."
    return choose([*readings, boxed, plain], usual.puzzle, advice)


def _take_rows(source: Source, size: int, most: int) -> Square:
    rows: Square = []
    gaps = 0
    while len(rows) < most and gaps < 4:
        row = row_of(source.peek()).on_line(source.number)
        if row.kind == "text" or (len(rows) >= 4 and _recognise(source)):
            break
        if not row.tokens and _is_whole(rows, size) and not plain_map(peek_map(source, 0)[0]):
            break
        source.take()
        gaps = 0 if row.tokens else gaps + 1
        if row.tokens:
            rows.append(list(row.tokens))
    return rows


def _is_whole(rows: Square, size: int) -> bool:
    """Whether a blank line after these rows ends the puzzle, since none stood between them."""
    return len(rows) in {size, 4 + size} - {4} and rows[-1][0].line - rows[0][0].line < len(rows)


def _with_parks(rows: Square, parks: int) -> Square:
    """A 0 is a park, unless there are so many that they must be blanks."""
    texts = [[token.text for token in row] for row in rows]
    are_blanks = all("-" not in row for row in texts) and any(r.count("0") > parks for r in texts)
    if not parks or are_blanks:
        return rows
    return [[Token("x", *t[1:]) if t.text == "0" else t for t in row] for row in rows]


def _obstacle(puzzle: Puzzle) -> str | None:
    extras = [rule for rule in puzzle.rules if rule.is_among(("boxes", "regions", "allowed"))]
    if puzzle.has_ring:
        return f"cannot hold both clues and {extras[0].name}" if extras else None
    if puzzle.diagonals or (puzzle.regions and len(extras) > 1):
        return "holds a Sudoku with regions or with odd and even cells, and no further rule"
    if puzzle.boxes not in (None, (3, 3)):
        return "cannot hold boxes of this shape"
    givens = flatten(puzzle.givens)
    signs = puzzle.limits.signs if puzzle.limits else {}
    if any(givens[cell] or not isinstance(sign, str) for cell, sign in signs.items()):
        return "can limit only an empty cell, to odd or to even digits"
    return None


def _write(puzzle: Puzzle) -> str:
    size = puzzle.size
    if puzzle.has_ring:
        header = f"{size} {size} {puzzle.tallest}{' D' * puzzle.diagonals}"
        rows = [*(getattr(puzzle, side) for side in SIDES), *puzzle.givens]
    else:
        header, rows = f"{size} {size}", [*puzzle.givens, *(puzzle.regions or ())]
    cells = [[{0: "-", PARK: "0"}.get(value, str(value)) for value in row] for row in rows]
    for cell, sign in puzzle.limits.signs.items() if puzzle.limits else ():
        cells[cell // size][cell % size] = "O" if sign == "odd" else "E"
    return "\n".join([header, *map(" ".join, cells)])


FORMAT = Format(
    "puzzlekit and janko.at text",
    _recognise,
    _read,
    _write,
    ("count", "parks", "diagonals", "boxes", "regions", "allowed"),
    multiline=True,
    obstacle=_obstacle,
)
