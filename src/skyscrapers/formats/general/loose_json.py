"""JSON from other programs: numbers in quotes, no size, or a puzzle under a key of their own."""

import re
from dataclasses import replace
from typing import Any

import msgspec

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.source import Source
from skyscrapers.formats.stream import choices_in
from skyscrapers.model.json_fields import check_nesting
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import listed, quoted
from skyscrapers.model.puzzle import Puzzle

_WITH_NUMBERS = (*SIDES, "size", "parks", "boxes", "regions", "allowed", "givens", "entries")
_WRAPPERS = re.compile(
    r"(?i)(?:\w*_)?(?:board|grid|puzzle|problem|clues|hints|task|sudoku|data|quiz)"
)
# What may stand beside a wrapped puzzle without being part of it.
_REMARKS = re.compile(r"(?i)\w*(?:id|name|title|size|n|level|difficulty|date|author|source|meta)")
_ANSWERS = re.compile(r"(?i)\w*(?:solution|answer)\w*")


def read_loosely(data: dict[str, Any], source: Source) -> Choice | None:
    """None if these liberties change nothing."""
    check_nesting(data)
    is_ours = any(key in data for key in (*SIDES, "givens", "regions", "allowed", "entries"))
    if not is_ours and (wrapped := _wrapped(data, source)):
        return wrapped
    tidied = {
        key: _unquoted(value) if key in (*_WITH_NUMBERS, "candidates") else value
        for key, value in data.items()
    }
    if "size" not in data and all(isinstance(data.get(side), list) for side in SIDES):
        tidied["size"] = len(data["top"])
    return Choice(Puzzle.from_dict(source.rules | tidied)) if tidied != data else None


def _unquoted(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unquoted, value))
    if isinstance(value, str) and re.fullmatch(r" *(?:-?[0-9]{1,9}|[._-]?) *", value):
        return int(value) if any(map(str.isdigit, value)) else None
    return value


def _wrapped(data: dict[str, Any], source: Source) -> Choice | None:
    """The puzzle that is the only list, object or text of its kind in the object."""
    keys = [key for key in data if not _ANSWERS.fullmatch(key) and key != "meta"]
    holders = [
        key
        for key in keys
        if isinstance(data[key], list | dict) or (_WRAPPERS.fullmatch(key) and data[key])
    ]
    if len(holders) != 1 or not (len(keys) == 1 or _WRAPPERS.fullmatch(holders[0])):
        return None
    (key,) = holders
    text = data[key] if isinstance(data[key], str) else msgspec.json.encode(data[key]).decode()
    found = choices_in(Source(text.splitlines(), source.rules, source.order), None)
    choice = next(found, None)
    if not choice or next(found, None) or not isinstance(puzzle := choice.taken, Puzzle):
        return choice if choice and choice.readings else None
    if data.get("size") not in (None, puzzle.size, str(puzzle.size)):
        return None
    name = data.get("id")
    choice = choice._replace(taken=replace(puzzle, id=name)) if type(name) in (str, int) else choice
    unused = [quoted(other) for other in keys if other != key and not _REMARKS.fullmatch(other)]
    note = f"The puzzle was read from the key {quoted(key)}"
    return choice.noting(f"{note}, and {listed(unused[:5])} not applied." if unused else f"{note}.")
