import random
from itertools import islice

import pytest

from skyscrapers.logic.clue_judge import CLUE_TECHNIQUES, judge_clue_claim
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.values import Candidate, values_in
from tests.clue_lines import fitting_orders, line_position, position_from, random_line
from tests.techniques import rungs_of


def judge(line, technique, clue="left 1", fills=(), strikes=()):
    """Changes are pairs of a cell's index and a value."""
    return judge_clue_claim(
        position_from(line),
        technique,
        clue,
        fills=[Candidate(*fill) for fill in fills],
        strikes=[Candidate(*strike) for strike in strikes],
    )


def test_part_of_the_result_is_enough():
    judgement = judge("4 | _ _ _ _ _", "ceiling", strikes=[(0, 3)])
    assert judgement.valid
    assert judgement.message == judgement.steps[0].text


def test_a_placement_may_be_claimed_as_the_marks_that_it_removes():
    assert judge("1 | _ _ _ _", "clue-one", fills=[(0, 4)]).valid
    assert judge("1 | _ _ _ _", "clue-one", strikes=[(0, 1), (2, 4)]).valid


def test_either_of_two_facing_clues_may_be_pointed_at():
    assert judge("2 | _ _ _ _ | 3", "facing-clues", " Right  1", fills=[(1, 4)]).valid


@pytest.mark.parametrize(
    ("line", "technique", "claim", "words"),
    [
        ("3 | _ _ _ _", "ceiling", {"clue": "top 2"}, "There is no clue above column 2."),
        ("3 | _ _ _ 4", "far-tallest", {}, "The clue is not 2."),
        ("2 | _ _ 4 _", "far-tallest", {}, "not at the far end"),
        ("2 | _ _ _ _ | 2", "facing-clues", {}, "do not add up"),
        ("3 | 12 123 _ _", "ceiling", {}, "Nothing is gained"),
        ("2 | 1 3 _ _ _", "hidden-gap", {}, "No way of filling row 1"),
        ("2 | _ _ _ _ _ _", "line-orders", {}, "too many orders"),
        ("3 | _ _ _ _", "ceiling", {"strikes": [(4, 4)]}, "r2c1 is not in row 1"),
        ("3 | _ _ _ 1", "ceiling", {"strikes": [(3, 4)]}, "r1c4 is already filled"),
        ("3 | _ _ _ 1", "ceiling", {"strikes": [(0, 1)]}, "r1c1 has no mark for 1"),
        ("3 | _ _ _ _", "ceiling", {"fills": [(0, 4)]}, "r1c1 cannot be 4"),
        ("3 | _ _ _ _", "ceiling", {"fills": [(0, 1)]}, "r1c1 could still be 2: 2134"),
        ("3 | _ _ _ _", "ceiling", {"strikes": [(1, 3)]}, "r1c2 could still be 3: 1324"),
        ("3 | _ _ 4 _", "ceiling", {"strikes": [(1, 1)]}, "takes more than this rule"),
    ],
)
def test_a_wrong_claim_is_told_what_fails(line, technique, claim, words):
    judgement = judge(line, technique, **claim)
    assert not judgement.valid
    assert words in judgement.message


@pytest.mark.parametrize(("technique", "clue"), [("x-wing", "left 1"), ("ceiling", "left 9")])
def test_unknown_names_are_bad_input(technique, clue):
    with pytest.raises(PuzzleError, match="is not a clue"):
        judge("3 | _ _ _ _", technique, clue)


@pytest.mark.parametrize("parks", [0, 1, 2])
def test_every_step_is_accepted_and_no_false_claim_is(parks):
    rng = random.Random(parks)
    accepted = 0
    for _ in range(40):
        line, near, far = random_line(rng, 5, parks)
        position = line_position(line, near, far, parks)
        orders = fitting_orders(line, near, far, parks)
        marks = [Candidate(cell, v) for cell in range(5) for v in values_in(position.marks[cell])]
        for rung in (
            rung for rung in rungs_of("skyscrapers", COUNT) if rung.key in CLUE_TECHNIQUES
        ):
            for step in islice(rung.find(position), 1):
                asked = (position, rung.key, step.clues[0].name)
                assert judge_clue_claim(*asked, fills=step.fills, strikes=step.strikes).valid
                accepted += 1
                mark = rng.choice(marks)
                holds = [order[mark.cell] == mark.value for order in orders]
                assert all(holds) or not judge_clue_claim(*asked, fills=[mark]).valid
                assert not any(holds) or not judge_clue_claim(*asked, strikes=[mark]).valid
    assert accepted > 40
