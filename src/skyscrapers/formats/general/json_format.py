"""Our own JSON: one object, an object a line, or an array of objects."""

import re
from collections.abc import Iterator

import msgspec

from skyscrapers.formats.format import CLASSIC, PROGRESS, VARIANTS, Format
from skyscrapers.formats.general.json_text import decode, object_texts
from skyscrapers.formats.source import Source, placed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle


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
            yield Puzzle.from_dict(decode(found))
        except PuzzleError as error:
            if error.puzzle_id is None:
                error.puzzle_id = found.leading_id
            yield placed(error, found.line)


def _write(puzzle: Puzzle) -> str:
    return msgspec.json.format(msgspec.json.encode(puzzle.to_dict()), indent=0).decode()


FORMAT = Format("JSON and JSON Lines", _recognise, _read, _write, (*CLASSIC, *VARIANTS, *PROGRESS))
