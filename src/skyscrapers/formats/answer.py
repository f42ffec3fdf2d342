"""Read an answer as text. Unlike a puzzle's, its numbers may be out of range."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from skyscrapers.formats.source import LONGEST_TEXT, too_long
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted, quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK

_CELL = re.compile(r"(?<![\d-])-\d{1,3}(?!\d)|\d+|null|None|[x.?_*]", re.I | re.A)
_ROW_END = re.compile(r"[\r\n/]|[\])}]\s*,?\s*[\[({]")
_ROW_MARK = re.compile("[;|]")
#: Code fences, a spreadsheet's "sep=" line, a heading, and the label of a row.
_WRAPPING = re.compile(
    r"^[ \t]*(?:```\w*|sep=.|(?:answer|solution) ?:|r(?:ow)? ?\d\d? ?:)", re.I | re.M
)
_ZERO_FRACTION = re.compile(r"(?<![\d.])(\d\d?)\.0*(?![\d.])")
_LONGEST_NUMBER = 9


def answer_rows(text: str, puzzle: Puzzle) -> Any:
    """Rows of cells, with 0 for a blank and -1 for a park.

    >>> answer_rows("12. / 2 31 x / 3,1,2", Puzzle(3))
    [[1, 2, 0], [2, 31, -1], [3, 1, 2]]
    """
    if len(text) > LONGEST_TEXT:
        raise too_long("the answer")
    text = text.removeprefix("\ufeff")
    text = _WRAPPING.sub("", unicodedata.normalize("NFKC", text))
    if rows := _json_rows(text):
        return [[PARK if cell in ("x", "X") else cell for cell in row] for row in rows]
    try:
        return _plain_rows(text, puzzle.size)
    except PuzzleError:
        if copy := _filled_copy(text, puzzle):
            return copy
        raise


def _json_rows(text: str) -> list[list[Any]] | None:
    """Bare rows, or rows under their name in an object."""
    import msgspec

    with suppress(msgspec.MsgspecError, RecursionError):
        data = msgspec.json.decode(text)
        if isinstance(data, dict):
            data = data.get("answer", data.get("solution"))
        return msgspec.convert(data, list[list[Any]])
    return None


def _plain_rows(text: str, size: int) -> list[list[int]]:
    if word := re.search(r"[^\W_]+", _CELL.sub(" ", text)):
        raise PuzzleError(f"the answer has {quoted(word[0])}: expected only its numbers")
    lines = _ROW_END.split(text.strip(" \r\n"))
    lines = _ROW_MARK.split(text) if len(lines) == 1 else lines
    rows = [words for line in lines if (words := _words(line, size))]
    if len(rows) == 1 and len(rows[0]) == size and all(len(word) > 2 for word in rows[0]):
        rows = [[word] for word in rows[0]]
    if len(rows) == 1:
        cells = _values(rows[0], size, size * size, "the answer")
        return [cells[start : start + size] for start in range(0, size * size, size)]
    if len(rows) != size:
        raise PuzzleError(f"the answer has {counted(len(rows), 'row')}: expected {size}")
    return [_values(row, size, size, f"row {r} of the answer") for r, row in enumerate(rows, 1)]


def _words(line: str, size: int) -> list[str]:
    """Where separators mark out just one row, a cell may be empty, a dash, or such as 4.0."""
    for separator in (",", ";", "\t", None):
        fields = [field.strip() for field in line.strip("[](){} ").split(separator)]
        words = [_ZERO_FRACTION.sub(r"\1", field) if field.strip("-") else "." for field in fields]
        if len(words) == size and all(map(_CELL.fullmatch, words)) and _CELL.search(line):
            return words
    return _CELL.findall(line)


def _values(words: list[str], size: int, count: int, name: str) -> list[int]:
    """The cells of a row, whose digits may be run together up to 9x9."""
    digits = [part for word in words for part in (word if word.isdigit() else [word])]
    cells = words if len(words) == count or size > 9 else digits
    if len(cells) != count or max(map(len, cells)) > _LONGEST_NUMBER:
        raise PuzzleError(f"{name} has {counted(len(cells), 'cell')}: expected {count}")
    return [int(c) if c[-1].isdigit() else PARK if c in "xX" else 0 for c in cells]


def _filled_copy(text: str, puzzle: Puzzle) -> list[list[int]] | None:
    """The same puzzle in any format, with the answer written in."""
    from skyscrapers.formats.reading import parse

    entries = None
    try:
        copy = parse(text, clue_kind=puzzle.clue_kind)
    except PuzzleError as error:
        if not (aside := entries_set_aside(error)):
            return None
        copy, entries = aside
    if (copy.size, copy.clues) != (puzzle.size, puzzle.clues):
        return None
    rows = zip(copy.givens, copy.entries)
    return entries or [[given or entry for given, entry in zip(*both)] for both in rows]


def entries_set_aside(error: PuzzleError) -> tuple[Puzzle, Any] | None:
    """The puzzle and its entries apart, if they alone are why it could not be read."""
    if error.json and error.json.get("entries"):
        with suppress(PuzzleError):
            return Puzzle.from_dict({**error.json, "entries": None}), error.json["entries"]
    return None
