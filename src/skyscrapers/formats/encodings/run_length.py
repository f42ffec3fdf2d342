"""The grids of Simon Tatham's puzzles, in which `a` to `z` skip cells and `_` parts two numbers."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from skyscrapers.formats.source import ColumnError
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Grid, as_rows


def decode_grid(text: str, start: int, size: int) -> Grid:
    """The grid in `text[start:]`.

    >>> decode_grid("b1_2e", 0, 3)
    ((0, 0, 1), (2, 0, 0), (0, 0, 0))
    """
    cells: list[int] = []
    for token in re.compile(r"([0-9]+)|([a-z])|[^_]").finditer(text, start):
        if token[2]:
            cells += [0] * (ord(token[2]) - ord("a") + 1)
        elif token[1] and len(token[1]) <= 2 and 1 <= int(token[1]) <= size:
            cells.append(int(token[1]))
        else:
            expected = f"1 to {size}, with _ between two numbers, or a letter for a gap"
            raise ColumnError(f"found {quoted(token[0])}: expected {expected}", token.start())
        if len(cells) > size * size:
            raise ColumnError(f"the givens run past the last of {size * size} cells", token.start())
    if len(cells) < size * size:
        raise PuzzleError(
            f"the ID is cut off: its givens cover {len(cells)} cells, expected {size * size}"
        )
    return as_rows(cells, size)


def encode_grid(cells: Sequence[int]) -> str:
    text = ""
    for filled, run in groupby(cells, bool):
        values = list(run)
        if filled:
            text += "_".join(map(str, values))
        else:
            whole, rest = divmod(len(values) - 1, 26)
            text += "z" * whole + chr(ord("a") + rest)
    return text


def read_game_id(text: str, game: str, decode: Callable[[str], Puzzle]) -> Puzzle:
    """Decode an ID, which may be in a link to the game's web page. A seed is refused."""
    link = re.search(rf"{game}\.html#?", text, re.IGNORECASE)
    start = link.end() if link else 0
    identifier = re.match(r"\S*", text[start:].lower())
    if not identifier or not identifier[0]:
        raise PuzzleError("there is no game ID: expected one after the # of a link")
    decoded = identifier[0]
    if "%" in decoded:
        from urllib.parse import unquote

        decoded = unquote(decoded)
    if re.match(r"\w+#", decoded):
        raise PuzzleError(
            f"{quoted(decoded)} is a random seed, which only {game} itself can turn into "
            "a puzzle: copy the game ID, the one with a colon (Game > Specific)"
        )
    try:
        return decode(decoded)
    except ColumnError as error:
        error.offset += start
        raise
