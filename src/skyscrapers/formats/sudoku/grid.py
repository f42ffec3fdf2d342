"""A Sudoku with a row a line: .sdk and .ss files, and grids typed or saved from a spreadsheet."""

from collections.abc import Sequence
from functools import partial

from skyscrapers.formats.format import Format
from skyscrapers.formats.sudoku.cells import SYMBOL_VALUES, USUAL_BOXES
from skyscrapers.formats.typed.cells import grid_fields
from skyscrapers.formats.typed.reader import read_sheet
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.rule_lines import Rules, rule_fields, write_rules
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle


def letters_as_numbers(square: Square) -> Square:
    """Past 9x9, A to G stand for 10 to 16."""
    if len(square) <= 9:
        return square
    letters = {s: str(value) for s, value in SYMBOL_VALUES.items() if 9 < value <= len(square)}
    return [[t._replace(text=letters.get(t.text, t.text)) for t in row] for row in square]


def interpret(typed: Typed, rules: Rules) -> Puzzle:
    size = len(typed.square)
    fields: Rules = {"boxes": typed.boxes or USUAL_BOXES.get(size)} | rule_fields(rules, size)
    if typed.is_ring:
        raise PuzzleError("the grid has a ring of clues: expected a Sudoku")
    if not fields["boxes"]:
        raise PuzzleError(
            f"the grid is {size}x{size}: expected a Sudoku of size 4, 6, 9 or 16, "
            "or a line such as 'boxes: 2x4' above it"
        )
    if size > 9 and {"0", "."} <= {token.text for row in typed.square for token in row}:
        raise PuzzleError("the grid has both 0 and a dot: expected the digits to start from 1")
    cells = grid_fields(letters_as_numbers(typed.square), fields.get("parks", 0), x_is_blank=True)
    return Puzzle(size, **fields, **cells)


def boxed(cells: Sequence[Sequence[str]], boxes: tuple[int, int]) -> list[str]:
    """Rows of text in even columns, with a frame around each box."""
    height, width = boxes
    widths = [max(map(len, column)) for column in zip(*cells)]
    lines = []
    for row in cells:
        padded = [cell.ljust(room) for cell, room in zip(row, widths)]
        groups = [" ".join(padded[at : at + width]) for at in range(0, len(row), width)]
        lines.append(f"| {' | '.join(groups)} |")
    frame = "".join("+" if symbol == "|" else "-" for symbol in lines[0])
    bands = (lines[at : at + height] for at in range(0, len(lines), height))
    return [frame, *(line for band in bands for line in (*band, frame))]


def _write(puzzle: Puzzle) -> str:
    cells = [[str(given or ".") for given in row] for row in puzzle.givens]
    lines = boxed(cells, puzzle.boxes or USUAL_BOXES[puzzle.size])
    return "\n".join([*write_rules(puzzle, boxes=False), *lines])


FORMAT = Format(
    "Sudoku with a row a line, .sdk, .ss",
    None,
    partial(read_sheet, interpret=interpret),
    _write,
    ("givens", "boxes", "diagonals"),
    sudoku=True,
    multiline=True,
)
