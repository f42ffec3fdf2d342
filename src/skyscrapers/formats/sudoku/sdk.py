"""The .sdk file: nine lines of nine characters. It is read as any other Sudoku grid."""

from skyscrapers.formats.sudoku import grid
from skyscrapers.formats.sudoku.line import encode_cells
from skyscrapers.model.puzzle import Puzzle


def _write(puzzle: Puzzle) -> str:
    cells = encode_cells(puzzle)
    return "\n".join(cells[at : at + 9] for at in range(0, 81, 9))


FORMAT = grid.FORMAT._replace(title=".sdk file", write=_write, rules=(), sizes=(9,), suffix="sdk")
