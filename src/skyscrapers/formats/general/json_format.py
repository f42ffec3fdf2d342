"""Our own JSON: one object, an object a line, or an array of objects."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.format import EVERY_RULE, PROGRESS, Format
from skyscrapers.formats.general.json_text import decode, object_texts
from skyscrapers.formats.source import Source, placed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_REMARKS = ("notes", "doubtful")


def _recognise(source: Source) -> bool:
    text = source.text()
    if text == "[":
        text += source.text(1) or source.text(2)
    return bool(re.match(r"\{(?!\s*[\d{])|\[\s*(?:\{|\]$)", text))


def _read(source: Source) -> Iterator[Puzzle | PuzzleError | Choice]:
    if not _recognise(source):
        raise PuzzleError(f"found {quoted(source.take())}: expected a JSON object")
    for found in object_texts(source):
        if isinstance(found, PuzzleError):
            yield found
            continue
        try:
            yield _puzzle(decode(found), source)
        except PuzzleError as error:
            if error.puzzle_id is None:
                error.puzzle_id = found.leading_id
            yield placed(error, found.line)


def _puzzle(data: Any, source: Source) -> Puzzle | Choice:
    if _has_remarks(data):
        notes, doubtful = (tuple(data.pop(key)) for key in _REMARKS)
        return replace(Puzzle.from_dict(data), notes=notes, doubtful=doubtful)
    try:
        has_clues = source.rules and any(side in data for side in SIDES)
        return Puzzle.from_dict(source.rules | data if has_clues else data)
    except PuzzleError:
        from skyscrapers.formats.general.loose_json import read_loosely

        if found := read_loosely(data, source):
            return found
        raise


def _has_remarks(data: Any) -> bool:
    """Whether a command has put its reader's notes and doubts beside the puzzle, as `trim` does."""
    lists = [data.get(key) for key in _REMARKS] if isinstance(data, dict) else [None]
    return all(isinstance(each, list) and all(isinstance(x, str) for x in each) for each in lists)


def _write(puzzle: Puzzle) -> str:
    return msgspec.json.format(msgspec.json.encode(puzzle.to_dict()), indent=0).decode()


FORMAT = Format(
    "JSON and JSON Lines",
    _recognise,
    _read,
    _write,
    EVERY_RULE,
    ("givens", "kind", *PROGRESS),
    suffix="json",
)
