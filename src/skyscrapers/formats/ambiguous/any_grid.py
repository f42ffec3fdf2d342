"""Choose between a ring, a Sudoku and pencil marks, which may all be nine rows of nine."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from skyscrapers.formats.ambiguous.evidence import has_repeats, noting, repeats
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers import ring
from skyscrapers.formats.source import Source
from skyscrapers.formats.sudoku import grid, marks
from skyscrapers.formats.sudoku.cells import USUAL_BOXES
from skyscrapers.formats.typed.reader import puzzle_in, read_sheet, starts_sheet
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.rule_lines import Rules
from skyscrapers.formats.typed.sheet import peek_sheet
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import layout_of
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.houses import Boxes
from skyscrapers.model.values import flatten


def _interpret(typed: Typed, rules: Rules) -> Puzzle:
    side = len(typed.square)
    boxes = rules.get("boxes") or typed.boxes
    size = rules.get("size") or (boxes and boxes[0] * boxes[1])
    if typed.is_ring or rules.get("parks") or size == side - 2:
        return ring.interpret(typed, rules)
    if marks.has_marks(typed.square):
        return marks.interpret(typed, rules)
    if size == side:
        return grid.interpret(typed, rules)
    if side == 4:
        return _small_sudoku(typed, rules)
    if side not in USUAL_BOXES:
        return ring.interpret(typed, rules)
    return _likelier(typed, rules)


def _small_sudoku(typed: Typed, rules: Rules) -> Puzzle:
    puzzle = grid.interpret(typed, rules)
    if has_repeats(puzzle):
        raise PuzzleError(
            "these 16 numbers repeat as a 4x4 Sudoku, and may be the four sides' clues: "
            "label the sides, or say which with --from grid, --from rush01 or --from codewars"
        )
    return puzzle


def _likelier(typed: Typed, rules: Rules) -> Puzzle:
    """The reading that needs fewer slips to explain the text.

    If both need none, the numbers stop two short of the side, and a Sudoku that lacks two digits
    is never a proper puzzle: they could change places in any solution.
    """
    side = len(typed.square)
    as_ring, as_sudoku = _ring_slips(typed.square), _sudoku_slips(typed.square)
    a_ring, a_sudoku = (
        f"a {side - 2}x{side - 2} grid in its ring of clues",
        f"a {side}x{side} Sudoku",
    )
    if as_ring == as_sudoku > 0:
        raise PuzzleError(
            f"this may be {a_ring} or {a_sudoku}, with a slip either way: "
            "say which with --from ring or --from grid"
        )
    if as_ring <= as_sudoku:
        puzzle = ring.interpret(typed, rules)
        note = f"Read as {a_ring}. For {a_sudoku}, use --from grid."
        return puzzle if as_sudoku else noting(puzzle, note)
    puzzle = grid.interpret(typed, rules)
    note = f"Read as {a_sudoku}. For {a_ring}, use --from ring."
    return puzzle if as_ring > as_sudoku + 1 else noting(puzzle, note)


def _ring_slips(square: Square) -> int:
    size = len(square) - 2
    cells = [token.value or 0 for row in square[1:-1] for token in row[1:-1]]
    tokens = (token for row in grid.letters_as_numbers(square) for token in row)
    return (
        sum((token.value or 0) > size for token in tokens)
        + sum(not ring.is_blank_corner(corner) for corner in ring.corners_of(square))
        + repeats(layout_of(size).houses, cells)
    )


def _sudoku_slips(square: Square) -> int:
    size = len(square)
    cells = [token.value or 0 for row in grid.letters_as_numbers(square) for token in row]
    houses = layout_of(size, (Boxes(*USUAL_BOXES[size]),)).houses
    return sum(value > size for value in cells) + repeats(houses, cells)


def _read(source: Source) -> Iterator[Puzzle]:
    is_simple_sudoku = source.text().startswith("*---")
    for puzzle in read_sheet(source, _interpret):
        yield _with_stacked_progress(puzzle, source) if is_simple_sudoku else puzzle


def _with_stacked_progress(puzzle: Puzzle, source: Source) -> Puzzle:
    """Simple Sudoku copies the givens, perhaps the grid so far, and then the pencil marks."""
    end = 0
    for _ in range(2):
        if not (sheet := peek_sheet(source, end)):
            break
        end = sheet.end
        with suppress(PuzzleError):
            later = puzzle_in(sheet, _interpret)
            pairs = zip(flatten(puzzle.givens), flatten(later.givens))
            if later.has_marks and all(given in (0, value) for given, value in pairs):
                merged = replace(puzzle, entries=later.givens, candidates=later.candidates)
                source.skip(end)
                return merged
    return puzzle


FORMAT = Format("Any typed grid", starts_sheet, _read, multiline=True)
