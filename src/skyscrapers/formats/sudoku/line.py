"""A Sudoku as one line of cells, as in .sdm files and lists, with whatever is beside it."""

import re
from itertools import repeat
from math import isqrt

from skyscrapers.formats.format import Format, bare, one_line
from skyscrapers.formats.source import ColumnError, Source
from skyscrapers.formats.sudoku.cells import BLANKS, SYMBOL_VALUES, SYMBOLS, USUAL_BOXES, sudoku
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten

_WORD = r"""[^\s,;:|"'#]+"""
# Long enough to be nothing else, so that a line with a cell too few is told what it lacks.
_LONG_RUN = r"(?<![\w=/.?*-])(?=[.*_xX?-]{0,80}[0-9]|[.]{81})[0-9.*_xX?-]{30}[^\s/,;]*+(?!/)"
_PLAIN_LINE = re.compile(r"[0-9.]{81}|[0-6.]{36}|[0-4.*_]{16}|[0-9A-Ga-g.*_-]{256}")
_WITH_ENTRIES = r"(?=[0-9.]{0,80}\+[1-9])(?:\+?[0-9.]){70}"
_ROUNDED = r"(?i)\d(?:[.,]\d+)?E\+[4-8]\d"
# Phones and word processors turn three dots into one sign.
_ELLIPSIS = "\u2026"
_SEPARATORS = r"[\s,;|/\[\](){}]+"


def decode_cells(text: str, start: int, end: int) -> Puzzle:
    """The Sudoku that `text[start:end]` spells, a character a cell."""
    cells = text[start:end]
    size = isqrt(len(cells))
    if size not in USUAL_BOXES or size * size != len(cells):
        raise PuzzleError(
            f"the line has {len(cells)} cells: expected 81 (or 16, 36 or 256 for other sizes)"
        )
    if size == 16 and "0" in cells and any(blank in cells for blank in ".*_-"):
        raise PuzzleError("the line has both 0 and another blank: expected 1 to 9 and A to G")
    values = tuple(map(SYMBOL_VALUES.get, cells, repeat(size + 1)))
    if max(values) > size:
        at = next(at for at, value in enumerate(values) if value > size)
        raise ColumnError(
            f"r{at // size + 1}c{at % size + 1} is {quoted(cells[at])}: "
            f"expected 1 to {SYMBOLS[size]}, or . for a blank",
            start + at,
        )
    return sudoku(size, values)


def encode_cells(puzzle: Puzzle, blank: str = ".") -> str:
    return "".join([SYMBOLS[value] for value in flatten(puzzle.givens)]).replace(".", blank)


def _spread_out(text: str) -> str | None:
    """The 81 cells of a line that has spaces, commas or brackets between them."""
    if not 81 < len(text) < 1000 or text.count("[") > 1 or re.search(_LONG_RUN, text):
        return None
    cells = re.sub(_SEPARATORS, "", text)
    is_even = len({len(group) for group in re.split(_SEPARATORS, text) if group}) == 1
    return cells if len(cells) == 81 and is_even and not cells.strip(BLANKS + "123456789") else None


def _recognise(source: Source) -> bool:
    text = bare(source.text().partition(" #")[0]).replace(_ELLIPSIS, "...")
    if len(text) == 16:
        if re.fullmatch("[0-4]+", text):
            # These may as well be a 4x4 grid's clues, run together.
            return False
        # The first row of a 16x16 grid has neighbours with larger digits.
        nearby = "".join(row for k in range(1, 16) if len(row := source.text(k)) == 16)
        if re.search("[A-Ga-g]", nearby):
            return False
    if (
        _PLAIN_LINE.fullmatch(text)
        or re.match(_WITH_ENTRIES, text)
        or _spread_out(text)
        or re.match(_ROUNDED, text)
    ):
        return True
    if "://" in text or "---+" in text or ("/" in text and text.count("/") > 6):
        return False
    return bool(re.search(_LONG_RUN, text)) or any(map(_is_mistyped, text[:2000].split()))


def _is_mistyped(word: str) -> bool:
    return 75 < len(word) < 90 and sum(map(word.count, ".0123456789")) > 70


def _decode(text: str) -> Puzzle:
    text = text.replace(_ELLIPSIS, "...")
    if _PLAIN_LINE.fullmatch(text):
        return decode_cells(text, 0, len(text))
    if re.match(_WITH_ENTRIES, text):
        from skyscrapers.formats.sudoku.hodoku import decode_position

        return decode_position(text, 0)
    if re.match(_ROUNDED, text):
        raise PuzzleError(
            f"a spreadsheet has rounded the cells to {quoted(text)}: import that column as text"
        )
    if cells := _spread_out(text):
        return decode_cells(cells, 0, 81)
    words = list(re.finditer(_WORD, text.partition(" #")[0]))
    if not words:
        raise PuzzleError(f"found {quoted(text)}: expected a line of 81 cells")
    # What is much shorter is a label, a hash or a rating.
    longest = max(len(word[0]) for word in words)
    runs = [word for word in words if len(word[0]) * 2 > longest]
    run = next((word for word in runs if len(word[0]) > 70), max(runs, key=lambda w: len(w[0])))
    return decode_cells(text, *run.span())


FORMAT = Format(
    "Sudoku on one line, .sdm",
    _recognise,
    one_line(_decode),
    encode_cells,
    sizes=USUAL_BOXES,
    sudoku=True,
)
