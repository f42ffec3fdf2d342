"""One row with its clues, such as `3 | _ _ _ 5 _ 6`, as the first row of an empty grid."""

from skyscrapers.formats.source import Rules
from skyscrapers.formats.typed.cells import clues_of, grid_fields
from skyscrapers.formats.typed.rows import EMPTY, Row
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle


def interpret(row: Row, rules: Rules) -> Puzzle:
    groups = [group for group in row.between_bars() if group]
    left = groups.pop(0) if groups and len(groups[0]) == 1 else [EMPTY]
    right = groups.pop() if groups and len(groups[-1]) == 1 else [EMPTY]
    if len(groups) != 1 or not (left[0].value or right[0].value):
        raise PuzzleError(
            "found one row: expected a whole grid, "
            "or one line with a bar after or before each clue, as in '3 | _ _ _ 5 _ | 2'"
        )
    (cells,) = groups
    size = len(cells)
    rest = [EMPTY] * (size - 1)
    return Puzzle(
        size,
        left=clues_of("left", left + rest, size, rules),
        right=clues_of("right", right + rest, size, rules),
        **grid_fields([cells, *[[EMPTY] * size] * (size - 1)], rules),
    )
