"""What the Sudoku formats share: the usual boxes, the symbols, and cells in reading order."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import values_in

#: Rows and columns of a box, for the sizes at which a bare grid implies them.
USUAL_BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}
BLANKS = ".0*_-xX?"
SYMBOLS = ".123456789ABCDEFG"
SYMBOL_VALUES = {
    symbol: value for value, upper in enumerate(SYMBOLS) for symbol in (upper, upper.lower())
} | dict.fromkeys(BLANKS, 0)

Item = TypeVar("Item")
Marks = Sequence[int] | None


def sudoku(
    size: int,
    givens: Sequence[int],
    entries: Sequence[int] = (),
    candidates: Sequence[Marks] = (),
    **fields: Any,
) -> Puzzle:
    """A Sudoku from its cells in reading order."""
    fields.setdefault("boxes", USUAL_BOXES.get(size))
    return Puzzle(
        size,
        givens=in_rows(givens, size),
        entries=in_rows(entries, size),
        candidates=in_rows(candidates, size),
        **fields,
    )


def in_rows(cells: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [cells[at : at + size] for at in range(0, len(cells), size)]


def digits_in(mask: int) -> list[int] | None:
    """The candidates in a mask whose lowest bit is the digit 1, or None for an unmarked cell."""
    return [bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1] or None


def mask_of(marks: Marks) -> int:
    return sum(1 << digit - 1 for digit in marks or ())


def from_options(
    size: int, options: Sequence[Marks], placed: Collection[int] = (), **fields: Any
) -> Puzzle:
    """A position from what each cell may hold, in a format that does not mark filled cells.

    A lone digit is a filled cell, unless a peer still has it as a candidate: then the player has
    not placed it yet. It counts as a given, except in the cells that the player is known to have
    `placed`.
    """
    peers = sudoku(size, [0] * size**2, **fields).layout.peers
    marks = [digits or () for digits in options]
    values = [
        digits[0]
        if len(digits) == 1
        and not any(len(marks[peer]) > 1 and digits[0] in marks[peer] for peer in peers[cell])
        else 0
        for cell, digits in enumerate(marks)
    ]
    givens = [0 if cell in placed else value for cell, value in enumerate(values)]
    candidates = [None if value else digits for value, digits in zip(values, options)]
    return sudoku(size, givens, values, candidates, **fields)


def options_of(puzzle: Puzzle) -> list[tuple[int, ...]]:
    """What each cell may hold, as the player stands."""
    return [values_in(options) for options in Position.of(puzzle).options]
