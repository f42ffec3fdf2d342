"""Solo's irregular regions, as the walls between cells.

The places for a wall are taken row by row for the upright ones, then column by column for the
rest. `_` is a wall, `a` to `y` are 1 to 25 open places and then a wall, and `z` is 25 open places.
One more wall ends the text.
"""

from skyscrapers.formats.source import ColumnError
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.values import Cell, Grid, as_rows, flatten

_RUNS = "_abcdefghijklmnopqrstuvwxy"
_LONGEST_RUN = 25


def _neighbours(size: int) -> list[tuple[Cell, Cell]]:
    across = [(r * size + c, r * size + c + 1) for r in range(size) for c in range(size - 1)]
    down = [(r * size + c, (r + 1) * size + c) for c in range(size) for r in range(size - 1)]
    return across + down


def decode_walls(text: str, start: int, size: int) -> Grid:
    """The regions in `text[start:]`, numbered in reading order.

    >>> decode_walls("f______", 0, 3)
    ((1, 1, 1), (2, 2, 2), (3, 3, 3))
    """
    pairs = _neighbours(size)
    is_open: list[bool] = []
    for at, symbol in enumerate(text[start:], start):
        if symbol not in f"{_RUNS}z" or len(is_open) > len(pairs):
            found = quoted(text[at:])
            raise ColumnError(f"found {found}: expected the walls of a {size}x{size} grid", at)
        is_open += (
            [True] * _LONGEST_RUN if symbol == "z" else [True] * _RUNS.index(symbol) + [False]
        )
    if len(is_open) != len(pairs) + 1:
        raise PuzzleError("the ID is cut off or damaged: its walls do not fit the grid")
    first_cells = list(range(size * size))
    for pair, is_joined in zip(pairs, is_open):
        if is_joined:
            kept, merged = sorted(first_cells[cell] for cell in pair)
            first_cells = [kept if first == merged else first for first in first_cells]
    regions = sorted(set(first_cells))
    return as_rows([regions.index(first) + 1 for first in first_cells], size)


def encode_walls(regions: Grid) -> str:
    numbers = flatten(regions)
    places = "".join(" |"[numbers[a] != numbers[b]] for a, b in _neighbours(len(regions)))
    text = ""
    for run in map(len, places.split("|")):
        whole = max(run - 1, 0) // _LONGEST_RUN
        text += "z" * whole + _RUNS[run - whole * _LONGEST_RUN]
    return text


def is_connected(regions: Grid) -> bool:
    """Whether each region is in one piece, so that its walls alone show it."""
    return max(flatten(decode_walls(encode_walls(regions), 0, len(regions)))) == len(regions)
