"""Links to sudoku.coach, and its state strings: base 32 of compressed JSON."""

import re
from dataclasses import replace
from typing import Any

from skyscrapers.formats.encodings.packed import damaged, inflate, packed_object
from skyscrapers.formats.format import PROGRESS, Format, line_matching, one_line
from skyscrapers.formats.sudoku.cells import digits_in, in_rows, mask_of
from skyscrapers.formats.sudoku.line import decode_cells, encode_cells
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten

_PREFIX = "SCv7_32_"
_SHAPE = re.compile(r"SCv\d|sudoku\.coach/[\w-]+/(?:solver|play)/[\d.]{20}")
_DIAGONALS = {"diagonalNegative", "diagonalPositive"}


def _decode(text: str) -> Puzzle:
    if state := re.search(f"{_PREFIX}([0-9a-vA-V]*)", text):
        return _from_state(_unpack(state[1]))
    if "SCv" in text:
        raise PuzzleError(f"the state string is of another version: expected it to start {_PREFIX}")
    if cells := re.search(r"/([\d.]{20}[^/?#\s]*)", text):
        return decode_cells(text, *cells.span(1))
    raise PuzzleError(f"found {quoted(text)}: expected a sudoku.coach link with the grid in it")


def _unpack(digits: str) -> dict[str, Any]:
    length, spare_bits = divmod(5 * len(digits), 8)
    data = (int(digits or "0", 32) >> spare_bits).to_bytes(length)
    return packed_object(inflate(data, raw=False))


def _from_state(state: dict[str, Any]) -> Puzzle:
    givens, entries, masks = (
        state.get(key) or "" for key in ("givenDigits", "userDigits", "userCellCandidates")
    )
    if not all(isinstance(field, str) for field in (givens, entries, masks)):
        raise damaged()
    diagonals = _has_diagonals(state)
    puzzle = _grid(givens)
    size = puzzle.size
    if not re.fullmatch(r"(?:[0-9]{1,6}(?:-[0-9]{1,6})*+)?", masks):
        raise damaged()
    marks = [digits_in(int(mask) >> 1) for mask in masks.split("-") if mask]
    if marks and len(marks) != size * size:
        raise damaged()
    has_corner_marks = re.search("[1-9]", str(state.get("userBoxCandidates") or ""))
    notes = ["The marks in the cells' corners are left out."] if has_corner_marks else []
    if state.get("regions") == []:
        notes.append("The link has an empty list of regions, so there are no boxes.")
        puzzle = replace(puzzle, boxes=None, stated_kind="sudoku")
    return replace(
        puzzle,
        diagonals=diagonals,
        entries=_grid(entries).givens if entries else (),
        candidates=in_rows(marks, size),
        notes=tuple(notes),
    )


def _grid(cells: str) -> Puzzle:
    try:
        return decode_cells(cells, 0, len(cells))
    except PuzzleError as error:
        # An offset in the inflated data is no column of the link.
        raise PuzzleError(f"in the link's data, {error}") from None


def _has_diagonals(state: dict[str, Any]) -> bool:
    """The one further rule that we have. Any other is refused."""
    constraints = state.get("givenConstraints") or []
    if not isinstance(constraints, list):
        raise damaged()
    kinds = {str(item.get("type") if isinstance(item, dict) else item) for item in constraints}
    lacking = sorted(kinds - _DIAGONALS or (kinds if kinds != _DIAGONALS else ()))
    if state.get("regions"):
        lacking.append("regions")
    if lacking:
        raise PuzzleError(f"the puzzle has a rule that is not supported: {quoted(lacking[0])}")
    return bool(kinds)


def _write(puzzle: Puzzle) -> str:
    import zlib
    from base64 import b32hexencode

    import msgspec

    text = encode_cells(puzzle, "0")
    if puzzle.has_progress:
        masks = (mask_of(marks) << 1 for row in puzzle.candidates for marks in row)
        state = {
            "gridSize": 9,
            "givenDigits": text,
            "userDigits": "".join(map(str, flatten(puzzle.entries))),
            "userCellCandidates": "-".join(map(str, masks)),
        }
        digits = b32hexencode(zlib.compress(msgspec.json.encode(state)))
        text = _PREFIX + digits.decode().rstrip("=").lower()
    return f"https://sudoku.coach/en/solver/{text}"


FORMAT = Format(
    "sudoku.coach link or state",
    line_matching(_SHAPE.search),
    one_line(_decode),
    _write,
    holds=("givens", *PROGRESS),
    sizes=(9,),
    sudoku=True,
)
