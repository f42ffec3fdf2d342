"""A Sudoku with a row a line: .sdk and .ss files, and grids typed or saved from a spreadsheet."""

from collections.abc import Sequence
from functools import partial

from skyscrapers.formats.format import Format
from skyscrapers.formats.source import Rules
from skyscrapers.formats.sudoku.cells import SYMBOL_VALUES, USUAL_BOXES
from skyscrapers.formats.typed.cells import typed_puzzle
from skyscrapers.formats.typed.reader import read_sheet
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.rule_lines import write_rules
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle


def letters_as_numbers(square: Square) -> Square:
    """Past 9x9, A to G stand for 10 to 16."""
    if len(square) <= 9:
        return square
    letters = {s: str(value) for s, value in SYMBOL_VALUES.items() if 9 < value <= len(square)}
    return [[t._replace(text=letters.get(t.text, t.text)) for t in row] for row in square]


def with_boxes(typed: Typed, rules: Rules) -> Rules:
    """The rules, with the boxes that the frame or the size implies unless others are stated."""
    size = len(typed.square)
    if "regions" in rules or "boxes" in rules:
        return rules
    if boxes := typed.boxes or USUAL_BOXES.get(size):
        return {"boxes": boxes} | rules
    if rules.get("kind") == "sudoku":
        return rules
    raise PuzzleError(
        f"the grid is {size}x{size}: expected a Sudoku of size 4, 6, 9 or 16, "
        "or a line such as 'boxes: 2x4' or 'regions:' above it"
    )


def interpret(typed: Typed, rules: Rules) -> Puzzle:
    size = len(typed.square)
    if typed.is_ring:
        raise PuzzleError("the grid has a ring of clues: expected a Sudoku")
    rules = with_boxes(typed, rules)
    if size > 9 and {"0", "."} <= {token.text for row in typed.square for token in row}:
        raise PuzzleError("the grid has both 0 and a dot: expected the digits to start from 1")
    return typed_puzzle(letters_as_numbers(typed.square), {}, rules, x_is_blank=True)


def written(puzzle: Puzzle, cells: Sequence[Sequence[str]]) -> str:
    """The rules, and then the cells in a frame around each box, or in even columns."""
    if puzzle.boxes:
        lines = _boxed(cells, puzzle.boxes)
    else:
        width = max(len(cell) for row in cells for cell in row)
        lines = [" ".join(cell.ljust(width) for cell in row).rstrip() for row in cells]
    return "\n".join([*write_rules(puzzle, boxes=False), *lines])


def _boxed(cells: Sequence[Sequence[str]], boxes: tuple[int, int]) -> list[str]:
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
    return written(puzzle, [[str(given or ".") for given in row] for row in puzzle.givens])


FORMAT = Format(
    "Sudoku with a row a line, .sdk, .ss",
    None,
    partial(read_sheet, interpret=interpret),
    _write,
    ("boxes", "regions", "diagonals", "allowed"),
    sudoku=True,
    multiline=True,
)
