import pickle

import pytest

from skyscrapers import Puzzle, PuzzleError
from skyscrapers.model.checker import is_solution
from skyscrapers.model.position import Position
from skyscrapers.model.values import PARK, Candidate, cells_in, values_in

BLANK = [0, 0, 0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"size": 2}, "size is 2: expected 3 to 16"),
        ({"size": 17}, "size is 17"),
        ({"size": "4"}, "size is '4'"),
        ({"left": [0, 0, 4]}, "left 3 is 4: expected 1 to 3"),
        ({"left": [0, 0, 3], "parks": 1}, "left 3 is 3: expected 1 to 2"),
        ({"top": [0, -1, 0], "parks": 1}, "top 2 is -1"),
        ({"top": [1, 2]}, "top has 2 clues: expected 3"),
        ({"top": [True, 0, 0]}, "top 1 is True"),
        ({"top": 3}, "top is 3: expected a list"),
        ({"givens": [BLANK, [0, 0, -1], BLANK]}, "r2c3 is -1: expected 1 to 3"),
        ({"givens": [BLANK, [0, 0], BLANK]}, "row 2 of givens has 2 cells"),
        ({"givens": [[1, 0, 0]] * 3, "entries": [[2, 0, 0]] * 3}, "r1c1 has the entry 2"),
        ({"candidates": [[[4], None, None]] * 3}, "a candidate of r1c1 is 4"),
        ({"top": "123"}, "top is '123': expected a list"),
        ({"diagonals": "no"}, "diagonals is 'no'"),
        ({"boxes": (1, 3)}, "boxes is"),
        ({"parks": 3}, "parks is 3: expected 0 to 2"),
    ],
)
def test_bad_fields_are_named(fields, message):
    with pytest.raises(PuzzleError, match=message):
        Puzzle(**{"size": 3} | fields)


def test_a_place_off_the_board_is_named():
    with pytest.raises(PuzzleError, match="'top 9' is not a clue"):
        Puzzle(4).with_numbers({"top 9": 1})
    with pytest.raises(PuzzleError, match="'r5c1' is not a cell"):
        Puzzle(4).with_numbers({"r5c1": 1})


def test_a_puzzle_is_a_value():
    puzzle = Puzzle(4, top=[4, None, 0, 0], boxes=[2, 2], id="a")
    same = Puzzle(4, top=(4, 0, 0, 0), boxes=(2, 2), id="b")
    assert {puzzle, same, Puzzle(**puzzle.to_dict())} == {puzzle}
    assert puzzle.numbers == {"top 1": 4}
    assert pickle.loads(pickle.dumps(puzzle)).layout is puzzle.layout


@pytest.mark.parametrize(
    ("numbers", "rules", "holds"),
    [
        ({"top 1": 4, "bottom 2": 2, "left 2": 2, "right 4": 4, "r2c3": 4}, {}, True),
        ({"top 1": 3}, {}, False),
        ({"bottom 2": 1}, {}, False),
        ({"left 2": 3}, {}, False),
        ({"right 4": 1}, {}, False),
        ({"r2c3": 3}, {}, False),
        ({}, {"boxes": (2, 2)}, False),
        ({}, {"diagonals": True}, False),
        ({}, {"parks": 1}, False),
    ],
)
def test_the_checker_applies_each_rule(numbers, rules, holds):
    square = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]]
    assert is_solution(Puzzle(4, **rules).with_numbers(numbers), square) == holds


def test_the_checker_reads_rows_and_columns():
    assert not is_solution(Puzzle(3), [[1, 2, 3]] * 3)
    assert not is_solution(Puzzle(3), [[1] * 3, [2] * 3, [3] * 3])


def test_a_house_loses_its_park_marks_only_when_it_has_all_its_parks():
    one = Position.of(Puzzle(4, parks=2)).after([Candidate(0, PARK)])
    two = one.after([Candidate(1, PARK)])
    assert values_in(one.marks[2]) == (PARK, 1, 2)
    assert values_in(two.marks[2]) == (1, 2)
    assert cells_in(two.places[PARK]) == list(range(4, 16))


def test_a_position_survives_being_written_as_progress():
    position = Position.of(Puzzle(4, top=[2, 0, 0, 0])).after([Candidate(5, 3)], [Candidate(0, 4)])
    again = Position.of(position.to_puzzle())
    assert (again.values, again.marks, again.places) == (
        position.values,
        position.marks,
        position.places,
    )
