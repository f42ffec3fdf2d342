"""What a program can count on when it calls the package."""

import json
import typing
from dataclasses import asdict, replace

import numpy
import pytest

import skyscrapers
from skyscrapers import Puzzle, PuzzleError

SMALL = Puzzle(3, top=[3, 0, 0], right=[2, 0, 0])
TAKE_A_PUZZLE = [
    "solve",
    "count",
    "check",
    "trim",
    "diagnose",
    "hint",
    "explain",
    "grade",
    "patterns",
]


@pytest.mark.parametrize("name", TAKE_A_PUZZLE)
def test_a_result_has_a_type_that_can_be_named(name):
    function = getattr(skyscrapers, name)
    result = type(function(SMALL))
    assert result is getattr(skyscrapers, result.__name__)
    assert result is typing.get_type_hints(function)["return"]


@pytest.mark.parametrize("name", TAKE_A_PUZZLE)
def test_text_or_a_dict_in_place_of_a_puzzle_is_told_what_to_call(name):
    with pytest.raises(PuzzleError, match=r"skyscrapers\.parse"):
        getattr(skyscrapers, name)("top: 3 . .")
    with pytest.raises(PuzzleError, match=r"Puzzle\.from_dict"):
        getattr(skyscrapers, name)({"size": 3})


def test_numpy_integers_are_accepted_and_never_kept():
    grid = numpy.array([[1, 1, 2, 2], [1, 1, 2, 2], [3, 3, 4, 4], [3, 3, 4, 4]])
    four, one = numpy.int64(4), numpy.int8(1)
    puzzle = Puzzle(four, parks=one, boxes=numpy.array([2, 2]), top=grid[0], regions=grid)
    plain = Puzzle(4, parks=1, boxes=(2, 2), top=[1, 1, 2, 2], regions=grid.tolist())
    assert repr(puzzle.with_numbers({"r1c1": one})) == repr(plain.with_numbers({"r1c1": 1}))
    assert skyscrapers.count(Puzzle(4), limit=four).to_dict() == {"count": 4, "complete": False}
    assert skyscrapers.patterns(Puzzle(4, boxes=(2, 2)), digit=one).steps == ()
    (made,) = skyscrapers.generate_many(one, size=four, seed=one)
    assert repr(made.to_dict()) == repr(skyscrapers.generate(size=4, seed=1).to_dict())


def test_an_edited_puzzle_drops_what_was_found_about_the_old_one():
    made = skyscrapers.generate(size=4, seed=1)
    puzzle = replace(made, meta=made.meta | {"title": "Monday"})
    edited = puzzle.with_numbers({next(iter(puzzle.numbers)): 0})
    assert edited.meta == {"seed": 1, "number": 1, "title": "Monday"}


def test_a_puzzle_that_loses_its_last_clue_keeps_its_kind():
    emptied = Puzzle(4, boxes=(2, 2), top=[2, 0, 0, 0]).with_numbers({"top 1": 0})
    assert emptied.to_dict() == {"size": 4, "boxes": [2, 2], "kind": "skyscrapers"}
    assert Puzzle.from_dict(emptied.to_dict()) == emptied != Puzzle(4, boxes=(2, 2))
    assert "kind" not in emptied.with_numbers({"top 1": 2}).to_dict()


def test_an_unstated_kind_follows_the_other_fields():
    sudoku = replace(Puzzle(4), boxes=(2, 2))
    assert sudoku.kind == "sudoku"
    assert sudoku.with_numbers({"top 1": 2}).kind == "skyscrapers"
    assert replace(sudoku, kind="skyscrapers").kind == "skyscrapers"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"regions": [[1, 1, 1], [1, 2, 2], [3, 3, 3]]}, r"region 1 has 4 cells.*region 2 has 2"),
        ({"regions": [[0, 0, 0], [1, 1, 1], [2, 2, 2]]}, "region of r1c1 is 0: expected 1 to 3"),
        ({"clue_kind": "sum", "left": [0, 2, 0]}, "left 2 is 2: expected a sum of 3 to 6"),
        ({"top": [0, 0, 5]}, "top 3 is 5: expected 1 to 3.* sum"),
        ({"clue_kind": "total"}, "clue_kind is 'total': expected count"),
        ({"kind": "towers"}, "expected skyscrapers or sudoku"),
        ({"allowed": [[None, [], None], *[[None] * 3] * 2]}, "r1c2 has no allowed value"),
        ({"allowed": [[[4], None, None], *[[None] * 3] * 2]}, "allowed value of r1c1 is 4"),
    ],
)
def test_a_bad_rule_is_named(fields, message):
    with pytest.raises(PuzzleError, match=message):
        Puzzle.from_dict({"size": 3, **fields})


def test_a_puzzle_is_made_again_from_its_dataclass_fields():
    puzzle = Puzzle(4, boxes=(2, 2), kind="skyscrapers", clue_kind="sum")
    assert Puzzle(**json.loads(json.dumps(asdict(puzzle)))) == puzzle
