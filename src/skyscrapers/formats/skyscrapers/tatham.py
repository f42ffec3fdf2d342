"""Game IDs of Simon Tatham's Towers, alone or in a link to its web page."""

import re

from skyscrapers.formats.encodings.run_length import read_game_id
from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.skyscrapers.task import decode_description, encode_description
from skyscrapers.formats.source import ColumnError
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_SHAPE = re.compile(r"\d+(?:d[a-z])?(?::\w*/|#|%23)|.*towers\.html", re.IGNORECASE)


def decode_id(identifier: str) -> Puzzle:
    head = re.match(r"([0-9]{1,3})(?:d(.))?:", identifier)
    if not head:
        raise PuzzleError(f"found {quoted(identifier)}: expected a size and a colon, as in 5:2/1/")
    if head[2] and head[2] not in "ehxu":
        raise ColumnError(f"the level is {head[2]!r}: expected e, h, x or u", head.start(2))
    return decode_description(identifier, head.end(), int(head[1]))


def encode_id(puzzle: Puzzle) -> str:
    return f"{puzzle.size}:{encode_description(puzzle)}"


FORMAT = Format(
    "Towers game ID or link",
    line_matching(_SHAPE.match),
    one_line(lambda text: read_game_id(text, "Towers", decode_id)),
    encode_id,
    ("count",),
    sizes=range(3, 10),
)
