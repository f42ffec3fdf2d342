"""Game IDs of Simon Tatham's Solo, alone or in a link to its web page."""

import re

from skyscrapers.formats.encodings.run_length import decode_grid, encode_grid, read_game_id
from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import size_and_parks
from skyscrapers.model.values import flatten

_SHAPE = re.compile(r"\d+(?:x\d+|[jk])\w*(?::\w|#|%23)|.*/solo\.html", re.IGNORECASE)
# After the rules, a symmetry and a level may follow, which only steer the generator.
_HEAD = re.compile(r"([0-9]{1,2})(?:x([0-9]{1,2}))?((?:[xjk]|[rm]d?\d|a|d[a-z])*):")


def decode_id(identifier: str) -> Puzzle:
    head = _HEAD.match(identifier)
    if not head:
        raise PuzzleError(f"found {quoted(identifier)}: expected a start such as 3x3:")
    for letter, name in (("j", "Jigsaw"), ("k", "Killer")):
        if letter in head[3]:
            raise PuzzleError(f"the ID is of a {name} Sudoku, whose rules are not supported")
    boxes = int(head[1]), int(head[2] or head[1])
    size = boxes[0] * boxes[1]
    size_and_parks(size, 0)
    givens = decode_grid(identifier, head.end(), size)
    return Puzzle(size, givens=givens, boxes=boxes, diagonals="x" in head[3])


def encode_id(puzzle: Puzzle) -> str:
    shape = "x".join(map(str, puzzle.boxes or ()))
    return f"{shape}{'x' * puzzle.diagonals}:{encode_grid(flatten(puzzle.givens))}"


FORMAT = Format(
    "Solo game ID or link",
    line_matching(_SHAPE.match),
    one_line(lambda text: read_game_id(text, "Solo", decode_id)),
    encode_id,
    ("givens", "boxes", "diagonals"),
    sudoku=True,
)
