"""Our own JSON: one object, an object a line, or an array of objects."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from skyscrapers.formats.format import CLASSIC, PROGRESS, VARIANTS, Format
from skyscrapers.formats.general.json_text import check_nesting, decode, object_texts
from skyscrapers.formats.source import Source, placed, quoted
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import listed
from skyscrapers.model.puzzle import Puzzle

_KEYS = ("size", *SIDES, "givens", *VARIANTS, *PROGRESS, "id", "meta")


def from_dict(data: object) -> Puzzle:
    """The puzzle that decoded JSON describes.

    >>> from_dict({"size": 3, "top": [3, None, 0], "parks": None}).top
    (3, 0, 0)
    """
    if not isinstance(data, Mapping):
        raise PuzzleError('a puzzle in JSON is an object, such as {"size": 4, "top": [4, 0, 0, 0]}')
    puzzle_id = data.get("id")
    if puzzle_id is not None and type(puzzle_id) not in (str, int):
        raise PuzzleError(f"id is {quoted(str(puzzle_id))}: expected a string or a whole number")
    try:
        _check_fields(data)
        fields = {key: value for key, value in data.items() if value is not None}
        try:
            return Puzzle(**fields)
        except PuzzleError:
            # JSON has one kind of number, and tools such as pandas write 4 as 4.0.
            return Puzzle(**{k: v if k == "meta" else _whole(v) for k, v in fields.items()})
    except PuzzleError as error:
        error.puzzle_id = puzzle_id
        raise


def _whole(value: Any, depth: int = 3) -> Any:
    if isinstance(value, list) and depth:
        return [_whole(item, depth - 1) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _check_fields(data: Mapping[str, Any]) -> None:
    if unknown := [str(key) for key in data if key not in _KEYS]:
        from difflib import get_close_matches

        names = listed(map(quoted, unknown[:5]))
        close = get_close_matches(unknown[0][:40].lower(), _KEYS, n=1)
        advice = f"did you mean {close[0]!r}?" if close else f"expected {listed(_KEYS, 'or')}"
        raise PuzzleError(f"unknown key{'s' * (len(unknown) > 1)} {names}: {advice}")
    if data.get("size") is None:
        raise PuzzleError('size is missing: expected the side of the grid, as in "size": 4')
    if data.get("diagonals") not in (None, True, False):
        raise PuzzleError(f"diagonals is {quoted(str(data['diagonals']))}: expected true or false")
    check_nesting(data.get("meta"))


def _recognise(source: Source) -> bool:
    text = source.text()
    if text == "[":
        text += source.text(1) or source.text(2)
    return bool(re.match(r"\{(?!\s*[\d{])|\[\s*(?:\{|\]$)", text))


def _read(source: Source) -> Iterator[Puzzle | PuzzleError]:
    if not _recognise(source):
        raise PuzzleError(f"found {quoted(source.take())}: expected a JSON object")
    for found in object_texts(source):
        if isinstance(found, PuzzleError):
            yield found
            continue
        try:
            yield from_dict(decode(found))
        except PuzzleError as error:
            if error.puzzle_id is None:
                error.puzzle_id = found.leading_id
            yield placed(error, found.line)


def _write(puzzle: Puzzle) -> str:
    return msgspec.json.format(msgspec.json.encode(puzzle.to_dict()), indent=0).decode()


FORMAT = Format("JSON and JSON Lines", _recognise, _read, _write, (*CLASSIC, *VARIANTS, *PROGRESS))
