"""The task string of puzzle-skyscrapers.com: a Towers ID without its size."""

import re

from skyscrapers.formats.encodings.run_length import decode_grid, encode_grid
from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.skyscrapers.clue_ring import ring_of, with_ring
from skyscrapers.formats.source import ColumnError
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import layout_of
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import size_and_parks
from skyscrapers.model.values import flatten

_ASSIGNMENT = re.compile(r"""(?:var\s+)?task\s*=\s*['"]|""")


def decode_description(text: str, start: int, size: int) -> Puzzle:
    """The clues between slashes in `text[start:]`, and the givens after their comma."""
    size_and_parks(size, 0)
    ring, comma, _ = text[start:].partition(",")
    fields = ring.split("/")
    if len(fields) != 4 * size:
        cause = "the ID is cut off: it" if len(fields) < 4 * size and not comma else "the ID"
        raise PuzzleError(f"{cause} has {len(fields)} clue fields, expected {4 * size}")
    clues = {str(clue): clue for clue in range(1, size + 1)} | {"": 0}
    at = start
    for edge, field in zip(layout_of(size).edges, fields):
        if field not in clues:
            message = f"{edge.name} is {quoted(field)}: expected 1 to {size}, or nothing"
            raise ColumnError(message, at)
        at += len(field) + 1
    givens = decode_grid(text, at, size) if comma else ()
    return with_ring([clues[field] for field in fields], givens=givens)


def encode_description(puzzle: Puzzle) -> str:
    text = "/".join(str(clue or "") for clue in ring_of(puzzle))
    givens = flatten(puzzle.givens)
    return f"{text},{encode_grid(givens)}" if any(givens) else text


def _start(text: str) -> int:
    assignment = _ASSIGNMENT.match(text)
    return assignment.end() if assignment else 0


def _looks_right(text: str) -> bool:
    return text.count("/") >= 7 and bool(re.match(r"[\d/]{7}", text[_start(text) :]))


def _decode(text: str) -> Puzzle:
    fields = text.partition(",")[0].count("/") + 1
    if fields % 4:
        raise PuzzleError(f"the task has {fields} clue fields: expected four sides of equal length")
    return decode_description(text, _start(text), fields // 4)


FORMAT = Format(
    "puzzle-skyscrapers.com task",
    line_matching(_looks_right),
    one_line(_decode),
    encode_description,
    ("count",),
)
