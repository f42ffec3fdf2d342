"""The readings of a list of clues: two orders if it is flat, and four if each side is a list."""

from collections.abc import Iterator

from skyscrapers.formats.ambiguous.choice import Choice, Reading, attempt, choose
from skyscrapers.formats.ambiguous.repeats import has_repeats
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers import orders
from skyscrapers.formats.skyscrapers.clue_list import (
    ClueList,
    cut,
    peek_list,
    sides_in,
    starts_list,
    take_list,
)
from skyscrapers.formats.source import Rules, Source
from skyscrapers.formats.sudoku import grid
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.square import Typed
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

_FLAT_ORDERS = {
    orders.CLOCKWISE: ("clues in Codewars order (clockwise from the top left)", "--from codewars"),
    orders.RUSH01: ("clues in rush01 order (top, bottom, left, right)", "--from rush01"),
}


def read_list(source: Source, usual_order: str | None = None) -> Iterator[Choice]:
    """With an order, from the format or the source, the sides may also have a line each."""
    order = source.order or usual_order
    found, rules = take_list(source, may_wrap=bool(usual_order))
    choice = _choice(found, found.givens, rules, order)
    yield choice if found.givens else _with_givens_below(found, rules, source, order) or choice


def _choice(found: ClueList, givens: Square, rules: Rules, order: str | None) -> Choice:
    sides = sides_in(found, rules)
    if order:
        return Choice(orders.in_order(order, sides, givens, rules))
    # Brackets are a program's, and most programs are Codewars katas.
    flat = [
        Reading(orders.in_order(order, sides, givens, rules), *_FLAT_ORDERS[order])
        for order in sorted(_FLAT_ORDERS, reverse=not found.is_bracketed)
    ]
    readings = flat
    if found.is_four_lists:
        readings = orders.readings_in(orders.USUAL_ORDERS, sides, givens, rules)
    sudoku = _as_sudoku(found, sides, rules)
    if sudoku and found.is_run_together:
        usual: Puzzle | PuzzleError = sudoku[0].puzzle
    else:
        usual = _usual(flat)
    return choose([*sudoku, *readings], usual, orders.ADVICE)


def _as_sudoku(found: ClueList, rows: Square, rules: Rules) -> list[Reading]:
    """Four rows of four, and sixteen digits run together, are also how a Sudoku is written."""
    if len(rows[0]) != 4 or not (found.is_four_lists or found.is_run_together):
        return []
    puzzle = attempt(grid.interpret, Typed(rows), rules).taken
    if isinstance(puzzle, PuzzleError) or puzzle.has_ring or has_repeats(puzzle):
        return []
    # No format reads the rows if they are four words, or stand among a program's other words.
    option = {1: "--from line", 16: "--from grid"}.get(len(found.tokens), "")
    return [Reading(puzzle, option=option)]


def _usual(flat: list[Reading]) -> Puzzle | PuzzleError:
    if flat[0].puzzle == flat[1].puzzle:
        return flat[0].puzzle
    solvable = [reading for reading in flat if reading.verdict != "none"]
    if len(solvable) > 1:
        return PuzzleError("the list does not say in which order its clues are")
    return (solvable or flat)[0].puzzle


def _with_givens_below(
    found: ClueList, rules: Rules, source: Source, order: str | None
) -> Choice | None:
    """The puzzle, if the next list has a number for each cell and is no puzzle of its own."""
    size = len(found.clues) // 4
    below = peek_list(source)
    cells = below.clues if len(below.groups) < 2 else below.tokens
    if len(cells) != size * size or any(token.value is None for token in cells):
        return None
    joined = attempt(_choice, found, cut(cells, size), rules, order)
    # At these sizes, the cells are as many as the clues of a list or the cells of a Sudoku.
    if size % 2 == 0 or size == 9:
        if not _is_proper(joined) or _is_proper(attempt(_choice, below, [], rules, order)):
            return None
        joined = joined.noting(f"Line {source.number} was read as the givens of the list above it.")
    source.skip(below.end)
    return joined


def _is_proper(choice: Choice) -> bool:
    return any(reading.verdict == "unique" for reading in choice.offers())


FORMAT = Format("Clue list in any order", starts_list, read_list, guesses=True)
