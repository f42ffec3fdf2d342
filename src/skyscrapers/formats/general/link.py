"""Links to our own web page, which hold the puzzle itself after their `#`."""

import re
from collections.abc import Sequence
from typing import Any

from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.sudoku.cells import in_rows
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import size_and_parks
from skyscrapers.model.values import PARK

_LINK = re.compile(r"[^#\s]*#v=\d+&")
_KEYS = {"marks": "candidates"}
_VALUES = {symbol: value for value, symbol in enumerate("0123456789abcdefg")} | {"x": PARK}
_SYMBOLS = {value: symbol for symbol, value in _VALUES.items()}


def fragment_of(puzzle: Puzzle) -> str:
    """What follows the `#`, exactly as the pages write it.

    >>> fragment_of(Puzzle(3, top=[3, 2, 1]))
    'v=1&top=321&size=3'
    """
    data = puzzle.to_dict()
    fields: dict[str, object] = {"v": 1}
    for side in SIDES:
        if any(clues := data.get(side, ())):
            fields[side] = ".".join(map(str, clues)) if "clue_kind" in data else _spelled(clues)
    for name in ("givens", "entries", "regions"):
        fields[name] = "".join(map(_spelled, data.get(name, ())))
    for name in ("marks", "allowed"):
        rows = data.get(_KEYS.get(name, name), ())
        fields[name] = ".".join(_spelled([0] if c is None else c) for row in rows for c in row)
    fields |= {name: data.get(name) for name in ("clue_kind", "kind")}
    fields["boxes"] = "x".join(map(str, data.get("boxes", ())))
    fields |= {"diagonals": int(puzzle.diagonals), "parks": puzzle.parks, "size": puzzle.size}
    return "&".join(f"{name}={value}" for name, value in fields.items() if value)


def _spelled(values: Sequence[int]) -> str:
    return "".join(_SYMBOLS[value] for value in values)


def _decode(link: str) -> Puzzle:
    from urllib.parse import parse_qsl

    if not _LINK.match(link):
        raise PuzzleError(f"found {quoted(link)}: expected a link with #v=1 in it")
    fields: dict[str, str] = {}
    for name, text in parse_qsl(link.partition("#")[2], keep_blank_values=True):
        if name in fields:
            raise PuzzleError(f"the link has the field {quoted(name)} twice: expected it once")
        fields[name] = text
    if fields.pop("v", None) != "1":
        raise PuzzleError("the link was made by a newer version of this program")
    if "size" not in fields:
        raise PuzzleError("the link is cut off: it should end with the size")
    size = _number(fields.pop("size"))
    size_and_parks(size, 0)
    parts = {_KEYS.get(name, name): _field(name, text, size) for name, text in fields.items()}
    return Puzzle(size, **parts)


def _field(name: str, text: str, size: int) -> Any:
    if name in SIDES:
        return list(map(_number, text.split("."))) if "." in text else _values(text)
    if name in ("givens", "entries", "regions"):
        return _rows(_values(text), size, name)
    if name in ("marks", "allowed"):
        lists = [None if cell == "0" else _values(cell) for cell in text.split(".")]
        return _rows(lists, size, name)
    if name == "boxes":
        return [_number(length) for length in text.split("x")]
    if name in ("parks", "diagonals"):
        return _number(text)
    if name in ("clue_kind", "kind"):
        return text
    raise PuzzleError(f"the link has the unknown field {quoted(name)}")


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise PuzzleError(f"the link has {quoted(text)} where a number belongs")
    return int(text)


def _values(text: str) -> list[int]:
    if strange := set(text) - set(_VALUES):
        raise PuzzleError(f"the link has {quoted(min(strange))} where a value belongs")
    return [_VALUES[symbol] for symbol in text]


def _rows(cells: list[Any], size: int, name: str) -> list[Sequence[Any]]:
    if len(cells) != size * size:
        raise PuzzleError(f"the link has {len(cells)} cells of {name}: expected {size * size}")
    return in_rows(cells, size)


FORMAT = Format("Link to the web page", line_matching(_LINK.match), one_line(_decode))
