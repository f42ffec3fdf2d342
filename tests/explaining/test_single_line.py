import random
from itertools import permutations

import pytest
from click.testing import CliRunner

from skyscrapers.cli.app import app
from skyscrapers.explaining.hints import hint
from skyscrapers.formats.reading import parse
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, meaning_of
from skyscrapers.model.values import PARK, values_in


def test_a_line_is_answered_cell_by_cell():
    result = hint(parse("2 | _ _ 4 _ 3")).to_dict()
    assert (result["status"], result["options"]) == ("multiple", [[1, 2], [5], [4], [1, 2], [3]])
    shown = CliRunner().invoke(app, ["hint", "2 | _ _ 4 _ 3"]).output
    assert "r1c1 can be 1 or 2; r1c2 is 5" in " ".join(shown.split())
    assert "\n1. " in shown


@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_the_options_are_those_of_every_order_and_the_steps_lead_to_them(kind):
    rng, meaning = random.Random(kind), meaning_of(kind)
    for _ in range(12):
        size, parks = rng.randint(4, 6), rng.choice([0, 0, 1])
        orders = sorted(set(permutations([PARK] * parks + list(range(1, size - parks + 1)))))
        true = rng.choice([order for order in orders if meaning.read(order)])
        near, far = meaning.read(true), rng.choice([0, meaning.read(true[::-1])])
        givens = [value if rng.random() < 0.2 else 0 for value in true]
        fitting = [
            order
            for order in orders
            if meaning.read(order) == near
            and far in (0, meaning.read(order[::-1]))
            and all(given in (0, value) for given, value in zip(givens, order))
        ]
        numbers = {f"r{r}c2": given for r, given in enumerate(givens, 1)}
        blank = Puzzle(size, parks=parks, clue_kind=kind)
        result = hint(blank.with_numbers(numbers | {"top 2": near, "bottom 2": far}))
        assert result.options == tuple(tuple(sorted(set(values))) for values in zip(*fitting))
        if result.steps:
            end = result.steps[-1].apply().options[1::size]
            assert tuple(map(values_in, end)) == result.options


def test_an_entry_that_no_order_allows_is_told():
    entries = [[4, 0, 0, 0], *[[0] * 4] * 3]
    assert "No order of row 1 fits" in hint(Puzzle(4, left=[2, 0, 0, 0], entries=entries)).message


def test_a_second_line_makes_it_a_whole_puzzle():
    one = Puzzle(4, left=[2, 0, 0, 0])
    assert not hint(one.with_numbers({"top 1": 2})).options
    assert not hint(one.with_numbers({"r2c2": 2})).options
