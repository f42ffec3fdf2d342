"""Game IDs of Simon Tatham's Solo, alone or in a link to its web page."""

import re

from skyscrapers.formats.encodings.run_length import decode_grid, encode_grid, read_game_id
from skyscrapers.formats.encodings.walls import decode_walls, encode_walls, is_connected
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
    if "k" in head[3]:
        raise PuzzleError("the ID is of a Killer Sudoku, whose rules are not supported")
    is_jigsaw = "j" in head[3]
    boxes = int(head[1]), int(head[2] or (1 if is_jigsaw else head[1]))
    size = boxes[0] * boxes[1]
    size_and_parks(size, 0)
    diagonals = "x" in head[3]
    if not is_jigsaw:
        givens = decode_grid(identifier, head.end(), size)
        return Puzzle(size, givens=givens, boxes=boxes, diagonals=diagonals)
    before_walls, comma, _ = identifier.partition(",")
    givens = decode_grid(before_walls, head.end(), size)
    if not comma:
        raise PuzzleError("the ID is cut off: expected a comma and the walls of its regions")
    regions = decode_walls(identifier, len(before_walls) + 1, size)
    return Puzzle(size, givens=givens, regions=regions, diagonals=diagonals)


def encode_id(puzzle: Puzzle) -> str:
    shape = "x".join(map(str, puzzle.boxes)) if puzzle.boxes else f"{puzzle.size}j"
    walls = f",{encode_walls(puzzle.regions)}" if puzzle.regions else ""
    return f"{shape}{'x' * puzzle.diagonals}:{encode_grid(flatten(puzzle.givens))}{walls}"


def obstacle(puzzle: Puzzle) -> str | None:
    if not puzzle.regions:
        return None
    if puzzle.boxes:
        return "cannot hold both boxes and regions"
    return None if is_connected(puzzle.regions) else "cannot hold a region in several pieces"


FORMAT = Format(
    "Solo game ID or link",
    line_matching(_SHAPE.match),
    one_line(lambda text: read_game_id(text, "Solo", decode_id)),
    encode_id,
    ("boxes", "regions", "diagonals"),
    sudoku=True,
    obstacle=obstacle,
)
