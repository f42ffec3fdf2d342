"""Decides which puzzle a grid is, from its clues, its lines and its numbers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from skyscrapers.model.errors import PuzzleError
from skyscrapers.pictures import inputs
from skyscrapers.pictures.borders import BOX_SHAPES, Borders
from skyscrapers.pictures.draft import Draft
from skyscrapers.pictures.sightings import Sighting

LARGEST_SIZE = 9
SUDOKU_SIZES = (4, 6, 9)
FOREIGN_SIGNS = "it has cages, black cells or signs in or between its cells"

_MOSTLY_FOREIGN = 0.25


class OtherPuzzle(PuzzleError):
    """The picture has a grid, of a puzzle that cannot be read from one."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"the grid in the picture is not a Skyscrapers puzzle or a plain Sudoku: {reason}"
        )


def choose_rules(
    size: int, shown: Sequence[int], sightings: Sequence[Sighting], borders: Borders
) -> Draft:
    """A first draft, with every number in the grid as a given. Raises `OtherPuzzle`."""
    count = size * size
    cells, ring = sightings[:count], sightings[count:]
    if borders.irregular:
        raise OtherPuzzle("it has irregular regions, as a Jigsaw does")
    if foreign_share(size, cells) > _MOSTLY_FOREIGN:
        raise OtherPuzzle(FOREIGN_SIGNS)
    if _are_mostly_unreadable(size, shown[:count], cells):
        raise OtherPuzzle(f"it holds more than the numbers 1 to {size}")
    numbers = tuple(number if number <= size else 0 for number in shown)
    diagonals = borders.shaded_diagonals or _has_diagonal_lines(size, cells)
    draft = Draft(size, borders.boxes, diagonals, numbers)
    sides = _sides_with_clues(draft, ring)
    if size in SUDOKU_SIZES and _is_sudoku(draft, sides):
        return _checked_sudoku(_as_sudoku(draft), boxes_seen=bool(borders.boxes))
    if not sides:
        raise OtherPuzzle(f"it is {size}x{size} and has no clues round it")
    if _are_mostly_unreadable(size, shown[count:], ring):
        raise OtherPuzzle(f"the numbers round it are not all from 1 to {size}")
    return draft


def foreign_share(size: int, cells: Sequence[Sighting]) -> float:
    """How much of the grid shows the signs of another puzzle. Two cells or fewer are noise."""
    signs = np.array([seen.foreign > 0.8 for seen in cells]).reshape(size, size)
    # The tips of clues' arrows may reach into the outer cells, so those count for less.
    count = 0.3 * signs.sum() + 0.7 * signs[1:-1, 1:-1].sum()
    return float(count / size**2) if count > 2 else 0


def _is_sudoku(draft: Draft, sides: list[int]) -> bool:
    """Headlines, keypads and the next puzzle put stray digits round a Sudoku."""
    if not sides:
        return True
    if not draft.boxes and (len(draft.filled) < len(draft.cells) / 5 or draft.is_unique):
        return False
    if sum(sides) - max(sides) >= draft.size / 2:
        return False
    # A few clues are real if the puzzle needs them.
    return len(sides) == 1 or not draft.is_unique or _as_sudoku(draft).is_unique


def _are_mostly_unreadable(size: int, shown: Sequence[int], sightings: Sequence[Sighting]) -> bool:
    """One such place may be a misprint or a smudge, and a few may be labels."""
    too_high = sum(
        number > size and seen.confidence > 0.9 for number, seen in zip(shown, sightings)
    )
    others = sum(seen.chances[inputs.OTHER] > 0.8 for seen in sightings)
    readable = sum(0 < number <= size for number in shown)
    return bool(too_high > max(1, readable / 10) or others + too_high > max(2, readable / 2.5))


def _has_diagonal_lines(size: int, cells: Sequence[Sighting]) -> bool:
    diagonals = cells[:: size + 1], cells[size - 1 : -1 : size - 1]
    return all(sum(seen.diagonal for seen in diagonal) > 0.55 * size for diagonal in diagonals)


def _sides_with_clues(draft: Draft, ring: Sequence[Sighting]) -> list[int]:
    """How many plain clues each side with any has. Row and column numbers are no clues."""
    size = draft.size
    clues = [clue * (seen.confidence > 0.9) for clue, seen in zip(draft.clues, ring)]
    sides = [clues[start : start + size] for start in range(0, 4 * size, size)]

    def counts_up(side: Sequence[int]) -> bool:
        return sum(clue == place for place, clue in enumerate(side, 1)) >= max(4, size - 1)

    if size > 4 or draft.boxes:
        sides = [side for side in sides if not counts_up(side) and not counts_up(side[::-1])]
    return [sum(map(bool, side)) for side in sides if any(side)]


def _as_sudoku(draft: Draft) -> Draft:
    bare = replace(draft, numbers=draft.numbers[: len(draft.cells)] + (0,) * len(draft.clues))
    shapes = [draft.boxes] if draft.boxes else BOX_SHAPES[draft.size]
    drafts = [replace(bare, boxes=shape) for shape in shapes]
    return min(drafts, key=lambda each: (len(each.clashes), not each.is_unique))


def _checked_sudoku(draft: Draft, boxes_seen: bool) -> Draft:
    filled = len(draft.filled)
    if filled < (draft.size - 1 if boxes_seen else draft.size**2 / 6):
        raise OtherPuzzle("it has no clues round it, and too few numbers in it")
    in_boxes_alone = len(draft.clashes) - len(replace(draft, boxes=None).clashes)
    if len(draft.clashes) > 0.6 * filled or (not boxes_seen and in_boxes_alone > filled / 6):
        raise OtherPuzzle("its numbers repeat too often")
    return draft
