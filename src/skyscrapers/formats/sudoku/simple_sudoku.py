"""Simple Sudoku's .ss file: an .sdk with bars between the boxes."""

from skyscrapers.formats.sudoku import sdk
from skyscrapers.formats.sudoku.line import encode_cells
from skyscrapers.model.puzzle import Puzzle


def _write(puzzle: Puzzle) -> str:
    cells = encode_cells(puzzle)
    rows = ["|".join(cells[at : at + 3] for at in range(r, r + 9, 3)) for r in range(0, 81, 9)]
    return "\n-----------\n".join("\n".join(rows[at : at + 3]) for at in (0, 3, 6))


FORMAT = sdk.FORMAT._replace(title="Simple Sudoku .ss file", write=_write, suffix="ss")
