"""Irregular regions, drawn at random, with a grid that fits them."""

from contextlib import suppress
from dataclasses import replace

from skyscrapers.generating.chance import Dice, Effort
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.region_maps import cell_trades, is_joined, neighbours, numbered_in_order
from skyscrapers.model.rules.houses import Boxes, squarest_boxes
from skyscrapers.model.values import Grid, as_rows
from skyscrapers.search.engine import find_solutions

_NODES_A_CELL = 12
_TRIES = 40
# A map with no solution, or none that is quickly found, is followed by a tamer one.
_TAMING = 0.85
# How often a trade that makes the outlines longer is taken. More gives thin, winding regions.
_RAGGEDNESS = 0.25


def random_regions(blank: Puzzle, dice: Dice, effort: Effort) -> tuple[Puzzle, Grid] | None:
    """`blank` with regions, and a grid with no parks that fits them. None if none turned up."""
    size, start = blank.size, _regular_map(blank.size)
    for attempt in range(_TRIES):
        numbers = _traded(start, size, 2 + int(2 * size**2 * _TAMING**attempt), dice)
        puzzle = replace(blank, regions=as_rows(numbered_in_order(numbers), size))
        cell_sets = [house.cell_set for house in puzzle.layout.houses]
        is_irregular = numbered_in_order(numbers) != start
        # A region that is also a row says nothing, and is allowed only when all else has failed.
        is_telling = len(set(cell_sets)) == len(cell_sets) or size == 3 or attempt > _TRIES // 2
        if is_irregular and is_telling:
            budget = effort.budget(_NODES_A_CELL * size**2)
            plain = replace(puzzle, parks=0, clue_kind="count")
            if found := find_solutions(plain, 1, budget, with_sat=False).solutions:
                return puzzle, found[0]
    return None


def _regular_map(size: int) -> list[int]:
    """Each cell's box, or its row if the size has no boxes."""
    numbers = [cell // size + 1 for cell in range(size**2)]
    with suppress(PuzzleError):
        for box in Boxes(*squarest_boxes(size)).houses(size):
            for cell in box.cells:
                numbers[cell] = box.number + 1
    return numbers


def _traded(start: list[int], size: int, trades: int, dice: Dice) -> list[int]:
    """Let neighbouring regions trade a cell, again and again, while each stays in one piece."""
    numbers, beside = start.copy(), neighbours(size)

    def outline(*cells: int) -> int:
        return sum(numbers[other] != numbers[cell] for cell in cells for other in beside[cell])

    for _ in range(trades * size * 2):
        if not trades:
            break
        if partners := cell_trades(numbers, size, one := dice.below(len(numbers))):
            other = dice.pick(partners)
            before = outline(one, other)
            numbers[one], numbers[other] = numbers[other], numbers[one]
            is_wanted = outline(one, other) <= before or dice.fraction() < _RAGGEDNESS
            if is_wanted and is_joined(numbers, size, one) and is_joined(numbers, size, other):
                trades -= 1
            else:
                numbers[one], numbers[other] = numbers[other], numbers[one]
    return numbers
