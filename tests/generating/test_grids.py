"""Answers keep the rules, and are spread evenly over all that do."""

from collections import Counter
from math import sqrt

import pytest

from skyscrapers.generating.chance import Dice, Effort
from skyscrapers.generating.grids import random_grid
from skyscrapers.model.checker import is_solution
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, flatten
from tests.brute_force import all_squares


def draws(blank, count):
    dice, effort = Dice("grids"), Effort(None)
    return [random_grid(blank, dice, effort) for _ in range(count)]


def is_even(counts, shares):
    """Pearson's statistic lies within four standard deviations of its mean."""
    total, freedom = sum(counts.values()), len(shares) - 1
    assert counts.keys() <= shares.keys()
    scale = total / sum(shares.values())
    statistic = sum((counts[key] - n * scale) ** 2 / (n * scale) for key, n in shares.items())
    return statistic < freedom + 4 * sqrt(2 * freedom)


def shape(grid):
    """A grid with its heights renamed in order of appearance."""
    names = {PARK: PARK}
    return tuple(names.setdefault(value, len(names)) for value in flatten(grid))


def test_all_576_squares_are_equally_likely():
    squares = dict.fromkeys((tuple(map(tuple, square)) for square in all_squares(4)), 1)
    drawn = draws(Puzzle(4), 5000)
    assert len(squares) == 576
    assert is_even(Counter(drawn), squares)
    assert is_even(Counter(map(shape, drawn)), Counter(map(shape, squares)))


def test_the_measure_of_evenness_can_fail():
    squares = dict.fromkeys(range(576), 1)
    assert not is_even(Counter({key: 5 + 8 * (key % 2) for key in squares}), squares)


@pytest.mark.parametrize("rules", [{"boxes": (2, 2)}, {"diagonals": True}, {"parks": 2}], ids=str)
def test_the_grids_of_a_variant_are_equally_likely(rules):
    blank = Puzzle(4, **rules)
    parked = {
        tuple(tuple(PARK if value > blank.tallest else value for value in row) for row in square)
        for square in all_squares(4)
    }
    shapes = Counter(shape(grid) for grid in parked if is_solution(blank, grid))
    drawn = draws(blank, 240)
    assert is_even(Counter(map(shape, drawn)), shapes)
    assert is_even(Counter(grid[0][0] for grid in drawn), Counter(drawn[0][0]))


@pytest.mark.parametrize(
    "blank",
    [
        Puzzle(3),
        Puzzle(16),
        Puzzle(7, parks=3),
        Puzzle(5, diagonals=True, parks=1),
        Puzzle(6, boxes=(3, 2), diagonals=True),
        Puzzle(9, boxes=(3, 3), parks=2),
    ],
    ids=lambda blank: str(blank.to_dict()),
)
def test_every_grid_keeps_the_rules(blank):
    assert all(is_solution(blank, grid) for grid in draws(blank, 3))


def test_dice_are_the_same_on_every_python():
    dice = Dice("7")
    assert [dice.below(1000) for _ in range(3)] == [712, 877, 950]
    assert dice.shuffled("abcdef") == list("adcebf")
