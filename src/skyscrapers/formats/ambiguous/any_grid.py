"""The readings of typed rows: a ring, a Sudoku, pencil marks, or four sides."""

from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.formats.ambiguous.choice import Choice, Reading, attempt, choose
from skyscrapers.formats.ambiguous.repeats import has_repeats, repeats
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers import ring
from skyscrapers.formats.source import Rules, Source
from skyscrapers.formats.sudoku import grid, marks
from skyscrapers.formats.sudoku.cells import USUAL_BOXES
from skyscrapers.formats.typed.reader import choice_in, starts_sheet, take_sheet
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.sheet import peek_sheet
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import layout_of
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.houses import Boxes
from skyscrapers.model.values import flatten


def _read(source: Source) -> Iterator[Choice]:
    is_simple_sudoku = source.text().startswith("*---")
    sheet, rules = take_sheet(source)
    choice = choice_in(sheet, rules, _interpret)
    if len(sheet.rows) == 4 or choice.is_refusal or sheet.is_delimited:
        from skyscrapers.formats.ambiguous.four_sides import or_four_sides

        choice = or_four_sides(choice, sheet, rules, source)
    yield _with_stacked_progress(choice, source) if is_simple_sudoku else choice


def _interpret(typed: Typed, rules: Rules) -> Puzzle | Choice:
    side = len(typed.square)
    boxes = rules.get("boxes") or typed.boxes
    size = rules.get("size") or (boxes and boxes[0] * boxes[1])
    needs_ring = rules.get("parks") or "clue_kind" in rules or rules.get("kind") == "skyscrapers"
    if side == 4 and needs_ring and not typed.is_ring and "size" not in rules:
        raise PuzzleError("these four rows do not say which side is which")
    if typed.is_ring or size == side - 2 or (needs_ring and size != side):
        return ring.interpret(typed, rules)
    if marks.has_marks(typed.square) and not _has_marks_or_sums_in_a_ring(typed.square):
        return marks.interpret(typed, rules)
    if size == side or rules.get("kind") == "sudoku":
        return grid.interpret(typed, rules)
    if side == 4:
        return _small_sudoku(typed, rules)
    if side not in USUAL_BOXES or marks.has_marks(typed.square):
        return ring.interpret(typed, rules)
    return _ring_or_sudoku(typed, rules)


def _has_marks_or_sums_in_a_ring(square: Square) -> bool:
    """A Sudoku's marks are all over it. A ring has longer numbers only inside, or only outside."""
    inside = (token for row in square[1:-1] for token in row[1:-1])
    outside = (token for side in ring.sides_of(square) for token in side)
    is_long = [any(map(marks.is_run, tokens)) for tokens in (inside, outside)]
    return all(map(ring.is_blank_corner, ring.corners_of(square))) and not all(is_long)


def _small_sudoku(typed: Typed, rules: Rules) -> Choice:
    puzzle = grid.interpret(typed, rules)
    if has_repeats(puzzle):
        raise PuzzleError("these 16 numbers repeat as a 4x4 Sudoku")
    return Choice(puzzle)


def _ring_or_sudoku(typed: Typed, rules: Rules) -> Choice:
    """The usual reading needs the fewer slips to explain the text, and a close rival is named."""
    slips = {"grid": _sudoku_slips(typed.square), "ring": _ring_slips(typed.square)}
    least = min(slips.values())
    found = {
        name: attempt(interpret, typed, rules).taken
        for name, interpret in (("grid", grid.interpret), ("ring", ring.interpret))
        if slips[name] <= least + (least > 0)
    }
    readings = [
        Reading(puzzle, option=f"--from {name}")
        for name, puzzle in found.items()
        if isinstance(puzzle, Puzzle)
    ]
    usual = found["ring" if slips["ring"] == least else "grid"]
    if slips["ring"] == slips["grid"] > 0:
        tie = PuzzleError("this has a slip both as a Sudoku and as a grid in its ring of clues")
        usual = next((fault for fault in found.values() if isinstance(fault, PuzzleError)), tie)
    return choose(readings, usual)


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


def _with_stacked_progress(choice: Choice, source: Source) -> Choice:
    """Simple Sudoku copies the givens, perhaps the grid so far, and then the pencil marks."""
    puzzle, end = choice.taken, 0
    for _ in range(2):
        if isinstance(puzzle, PuzzleError) or not (sheet := peek_sheet(source, end)):
            break
        end = sheet.end
        later = choice_in(sheet, {}, _interpret).taken if sheet.rows else None
        if isinstance(later, Puzzle) and later.has_marks and later.size == puzzle.size:
            pairs = zip(flatten(puzzle.givens), flatten(later.givens))
            if all(given in (0, value) for given, value in pairs):
                source.skip(end)
                return Choice(replace(puzzle, entries=later.givens, candidates=later.candidates))
    return choice


FORMAT = Format("Any typed grid", starts_sheet, _read, multiline=True, guesses=True)
