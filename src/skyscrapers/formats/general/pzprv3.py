"""The files that puzz.link saves, also on one line with / for each break, or in a link."""

import re
from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.formats.format import Format, bare
from skyscrapers.formats.general.puzzlink import TYPE_NAMES, square_size
from skyscrapers.formats.skyscrapers import ring
from skyscrapers.formats.source import Rules, Source, error_at
from skyscrapers.formats.sudoku.cells import USUAL_BOXES, sudoku
from skyscrapers.formats.typed.rows import Square, Token, wrong_width
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_START = re.compile(r"(?:[^?]*\?(?:\w+=\w*&)*)?(pzprv3(?:\.\d)?)(?=/|%2F|$)", re.IGNORECASE)
_CELL = re.compile(r"(?:q([0-9]{1,2})|([0-9]{1,2})|q?-2|\.|-)(?:\[([0-9,]*)\])?")
_MOST_LINES = 80


def _read(source: Source) -> Iterator[Puzzle]:
    lines = _lines(source)
    if len(lines) < 4:
        raise PuzzleError("the file is cut off: expected pzprv3, the type, the size and the grid")
    (type_line, kind), (size_line, height), (_, width) = lines[1:4]
    if kind.lower() == "sudoku":
        yield _sudoku(height, lines[3:])
        return
    if kind.lower() not in TYPE_NAMES:
        message = f"the file is of a {quoted(kind)} puzzle: expected skyscrapers or sudoku"
        raise error_at(type_line, message)
    if not re.fullmatch("[0-9]{1,3} [0-9]{1,3}", f"{height} {width}"):
        raise error_at(
            size_line, f"found {quoted(height)}, {quoted(width)}: expected the size twice"
        )
    side = square_size(int(width), int(height)) + 2
    yield _puzzle(_rows(lines[4:], side, side), source.rules)


def _lines(source: Source) -> list[tuple[int, str]]:
    """The numbered lines that say anything, up to the end of the grid."""
    number, first = source.number, bare(source.take())
    start = _START.match(first)
    if not start:
        raise PuzzleError(f"found {quoted(first)}: expected pzprv3")
    if start.end() < len(first):
        from urllib.parse import unquote

        parts = unquote(first[start.start(1) :]).split("/")
        return [(number, part.strip()) for part in parts if part.strip()]
    lines = [(number, first)]
    for _ in range(_MOST_LINES):
        text = source.text()
        is_row = len(lines) < 4 or re.match(r"[.\dq-]\S*\s", text)
        if _START.match(text) or (text and not is_row) or _is_whole(lines):
            break
        if text:
            lines.append((source.number, text))
        source.take()
    _skip_extras(source)
    return lines


def _is_whole(lines: list[tuple[int, str]]) -> bool:
    if len(lines) < 5:
        return False
    size = (len(lines) - 3) / 2 if lines[1][1].lower() == "sudoku" else len(lines) - 6
    return lines[2][1] == f"{size:g}"


def _skip_extras(source: Source) -> None:
    """The editor may add the author's details and the undo history, each as a block of JSON."""
    while re.match(r"(?:info|history):", source.text()):
        line = source.take()
        is_open = not line.rstrip().endswith("}")
        while is_open and source.peek() is not None:
            is_open = source.take().rstrip() != "}"


def _puzzle(square: Square, rules: Rules) -> Puzzle:
    inner = [[_cell(token) for token in row[1:-1]] for row in square[1:-1]]
    shown = [[t._replace(text=".") if t.text == "-2" else t for t in row] for row in square]
    for row, cells in zip(shown[1:-1], inner):
        row[1:-1] = [token._replace(text=cell[1] or ".") for token, cell in zip(row[1:-1], cells)]
    return replace(
        ring.interpret(Typed(shown), rules),
        entries=[[int(cell[2] or 0) for cell in row] for row in inner],
        candidates=[list(map(_marks, row)) for row in inner],
    )


def _sudoku(size_text: str, lines: list[tuple[int, str]]) -> Puzzle:
    """The size comes once, then the rows of givens, then those of the player's work."""
    sizes = {str(size): size for size in USUAL_BOXES}
    if not (size := sizes.get(size_text, 0)):
        raise PuzzleError(f"the Sudoku's size is {quoted(size_text)}: expected 4, 6, 9 or 16")
    cells = [_cell(token) for row in _rows(lines, 2 * size, size) for token in row]
    numbers = [int(cell[2] or 0) for cell in cells]
    marks = list(map(_marks, cells[size * size :]))
    return sudoku(size, numbers[: size * size], numbers[size * size :], marks)


def _rows(lines: list[tuple[int, str]], count: int, width: int) -> Square:
    rows = [
        [Token(word[0], word.start() + 1, number) for word in re.finditer(r"\S+", line)]
        for number, line in lines[:count]
    ]
    if len(rows) < count:
        raise PuzzleError(f"the file is cut off: it has {len(rows)} rows, expected {count}")
    for row in rows:
        if len(row) != width:
            raise wrong_width(row, width)
    return rows


def _marks(cell: re.Match[str]) -> list[int] | None:
    return list(map(int, re.findall(r"\d+", cell[3] or ""))) or None


def _cell(token: Token) -> re.Match[str]:
    cell = _CELL.fullmatch(token.text) if len(token.text) < 60 else None
    if not cell:
        raise token.error("a cell", "a dot, a given such as q2, or an entry such as 2")
    return cell


def _write(puzzle: Puzzle) -> str:
    cells = [
        [f"q{given}" if given else str(entry or ".") for given, entry in zip(*rows)]
        for rows in zip(puzzle.givens, puzzle.entries)
    ]
    rows = map(" ".join, ring.framed_by_clues(puzzle, cells))
    return "\n".join(["pzprv3", "skyscrapers", str(puzzle.size), str(puzzle.size), *rows])


FORMAT = Format(
    "puzz.link's saved file",
    lambda source: bool(_START.match(bare(source.text()))),
    _read,
    _write,
    ("count",),
    ("givens", "entries"),
    multiline=True,
)
