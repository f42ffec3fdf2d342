"""The clue list of the Codewars katas: clockwise from the top left corner."""

from collections.abc import Sequence

from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers.clue_list import list_reader
from skyscrapers.model.puzzle import Puzzle


def from_clockwise(clues: Sequence[int]) -> Puzzle:
    size = len(clues) // 4
    top, right, bottom, left = (clues[at : at + size] for at in range(0, 4 * size, size))
    return Puzzle(size, top=top, right=right, bottom=bottom[::-1], left=left[::-1])


def _write(puzzle: Puzzle) -> str:
    sides = (puzzle.top, puzzle.right, puzzle.bottom[::-1], puzzle.left[::-1])
    return f"[{', '.join(','.join(map(str, side)) for side in sides)}]"


FORMAT = Format("Clue list: clockwise", None, list_reader(from_clockwise), _write, ("clues",))
