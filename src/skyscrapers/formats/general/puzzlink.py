"""Links to puzz.link, pzv.jp and their mirrors, for Skyscrapers and for Sudoku."""

import re
from collections.abc import Sequence
from itertools import groupby

from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.skyscrapers.clue_ring import ring_of, with_ring
from skyscrapers.formats.source import ColumnError
from skyscrapers.formats.sudoku.cells import USUAL_BOXES, sudoku
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import layout_of
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import size_and_parks
from skyscrapers.model.values import as_rows, flatten

TYPE_NAMES = ("skyscrapers", "skyscraper", "building")

_SHAPE = re.compile(
    r"[^?]*/p(?:\.html)?\?\w|(?:[^?]*\?)?[A-Za-z_]+/(?:v:[^/]*/)?(?:[a-z]+/)?\d+/\d+(?:/|$)"
)
_LINK = re.compile(
    r"(?P<type>[\w-]+?)(?:_edit|_play)?(?:/|$)(?P<variant>v:[^/]*/)?(?:[A-Za-z]+/)?"
    r"(?:(?P<width>[0-9]{1,3})/(?P<height>[0-9]{1,3})(?:/(?P<body>[^/&#\s)\]]*))?)?"
)
_SLOT = re.compile(r"([0-9a-f])|-([0-9a-f]{2})|([g-z])|\.")
_LONGEST_SKIP = 20


def _decode(text: str) -> Puzzle:
    link = _LINK.match(text, text.find("?") + 1)
    if not link:
        raise PuzzleError(f"found {quoted(text)}: expected a link such as skyscrapers/5/5/...")
    kind = link["type"].lower()
    if kind not in (*TYPE_NAMES, "sudoku"):
        raise PuzzleError(
            f"the link is to a {quoted(kind)} puzzle, whose rules are not supported: "
            "expected skyscrapers, skyscraper, building or sudoku"
        )
    if not link["body"]:
        raise PuzzleError("the link is cut off: expected a width, a height and the numbers")
    size = square_size(int(link["width"]), int(link["height"]))
    notes = ["The link says that its author added rules. They are not applied."]
    return _decode_body(link, size, tuple(notes if link["variant"] else ()))


def square_size(width: int, height: int) -> int:
    if width != height:
        raise PuzzleError(f"the grid is {width} wide and {height} high: expected a square")
    size_and_parks(width, 0)
    return width


def _decode_body(link: re.Match[str], size: int, notes: tuple[str, ...]) -> Puzzle:
    text, (at, end) = link.string, link.span("body")
    layout = layout_of(size)
    is_sudoku = link["type"].lower() == "sudoku"
    clues: list[int] = []
    cells = [0] * size**2
    if is_sudoku and size not in USUAL_BOXES:
        raise PuzzleError(f"the Sudoku is {size}x{size}: expected size 4, 6, 9 or 16")
    if not is_sudoku:
        clues, at = _section(text, at, end, [edge.name for edge in layout.edges], size)
    # A last full stop ends the sentence that the link stood in.
    if is_sudoku or text[at:end] not in ("", "."):
        cells, at = _section(text, at, end, layout.cell_names, size)
    if text[at:end] not in ("", "."):
        raise ColumnError(f"found {quoted(text[at:end])} after the last cell: expected nothing", at)
    if is_sudoku:
        return sudoku(size, cells, notes=notes)
    return with_ring(clues, givens=as_rows(cells, size), notes=notes)


def _section(
    text: str, at: int, end: int, names: Sequence[str], size: int
) -> tuple[list[int], int]:
    """A number for each of the named places, and the offset after the last."""
    values: list[int] = []
    while len(values) < len(names):
        if at == end:
            raise PuzzleError(
                f"the link is cut off before {names[len(values)]}: "
                f"expected it to go on to {names[-1]}"
            )
        slot = _SLOT.match(text, at, end)
        if not slot:
            raise ColumnError(f"found {quoted(text[at])}: expected a digit or a small letter", at)
        if digits := slot[1] or slot[2]:
            value = int(digits, 16)
            if not 1 <= value <= size:
                raise ColumnError(f"{names[len(values)]} is {value}: expected 1 to {size}", at)
            values.append(value)
        else:
            values += [0] * (ord(slot[3]) - ord("f") if slot[3] else 1)
        at = slot.end()
    return values[: len(names)], at


def _encode(values: Sequence[int]) -> str:
    text = ""
    for filled, run in groupby(values, bool):
        if filled:
            text += "".join(f"{value:x}" if value < 16 else f"-{value:x}" for value in run)
        else:
            whole, rest = divmod(len(list(run)) - 1, _LONGEST_SKIP)
            text += "z" * whole + chr(ord("g") + rest)
    return text


def _obstacle(puzzle: Puzzle) -> str | None:
    if puzzle.boxes and puzzle.clues:
        return "cannot hold both boxes and clues"
    if puzzle.boxes not in (None, USUAL_BOXES.get(puzzle.size)):
        return "cannot hold boxes of this shape"
    return None


def _write(puzzle: Puzzle) -> str:
    cells = flatten(puzzle.givens)
    if puzzle.boxes:
        kind, body = "sudoku", _encode(cells)
    else:
        kind, body = (
            "skyscrapers",
            _encode(ring_of(puzzle)) + (_encode(cells) if any(cells) else ""),
        )
    return f"https://puzz.link/p?{kind}/{puzzle.size}/{puzzle.size}/{body}"


FORMAT = Format(
    "puzz.link or pzv.jp link",
    line_matching(_SHAPE.match),
    one_line(_decode),
    _write,
    ("count", "boxes"),
    obstacle=_obstacle,
)
