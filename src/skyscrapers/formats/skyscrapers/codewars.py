"""The clue list of the Codewars katas: clockwise from the top left corner."""

from functools import partial

from skyscrapers.formats.ambiguous.any_list import read_list
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers.orders import CLOCKWISE
from skyscrapers.model.puzzle import Puzzle


def _write(puzzle: Puzzle) -> str:
    sides = (puzzle.top, puzzle.right, puzzle.bottom[::-1], puzzle.left[::-1])
    return f"[{', '.join(','.join(map(str, side)) for side in sides)}]"


FORMAT = Format(
    "Clue list: clockwise", None, partial(read_list, usual_order=CLOCKWISE), _write, ("count",), ()
)
