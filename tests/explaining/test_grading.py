import pytest

from skyscrapers.explaining.grading import grade, grade_within
from skyscrapers.explaining.path import easiest_path
from skyscrapers.explaining.walkthrough import explain
from skyscrapers.logic.ladders import ladder_for
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.search.budget import Budget
from tests.explaining.paths import minimal


def finishes(puzzle, level, unique=False):
    start = Position.of(puzzle)
    steps = easiest_path(start, ladder_for(puzzle, unique=unique, up_to=level), Budget())
    return sum(len(step.fills) for step in steps) == start.values.count(0)


def assorted():
    skyscrapers = [minimal(seed, size) for size in (4, 5, 6) for seed in range(4)]
    return skyscrapers + [minimal(seed, 9, clues=False, boxes=(3, 3)) for seed in range(4)]


def test_the_grade_is_the_lowest_level_whose_techniques_finish():
    seen = set()
    for puzzle in assorted():
        lowest = next(level for level in LEVELS if finishes(puzzle, level, unique=True))
        assert grade(puzzle).difficulty == lowest
        seen.add(lowest)
    assert len(seen) >= 4


def test_no_level_finishes_a_puzzle_with_several_solutions():
    assert not any(finishes(Puzzle(3, top=[3, 0, 0]), level) for level in LEVELS)


def test_a_grade_sums_up_the_explanation():
    puzzle = minimal(3, 6)
    graded, explained = grade(puzzle), explain(puzzle, path="easiest")
    assert (graded.difficulty, graded.score) == (explained.difficulty, explained.score)
    assert graded.techniques == explained.techniques
    assert sum(graded.to_dict()["techniques"].values()) == len(explained.steps)


def test_progress_changes_the_explanation_but_not_the_grade():
    puzzle = minimal(3, 6)
    nearly_done = explain(puzzle).steps[-3].position.to_puzzle()
    assert grade(nearly_done).to_dict() == grade(puzzle).to_dict()
    assert explain(nearly_done).score < grade(puzzle).score


def test_a_budget_of_work_is_exact():
    puzzle, budget = minimal(3, 6), Budget()
    result = grade_within(puzzle, budget)
    assert grade_within(puzzle, Budget(work=budget.spent)) == result
    cut_short = grade_within(puzzle, Budget(work=budget.spent - 1))
    assert (cut_short.timed_out, cut_short.difficulty, cut_short.techniques) == (True, None, {})


@pytest.mark.parametrize(
    ("puzzle", "status"), [(Puzzle(4), "multiple"), (Puzzle(4, top=[1, 1, 0, 0]), "none")]
)
def test_only_a_unique_puzzle_has_a_grade(puzzle, status):
    result = grade(puzzle)
    assert (result.status, result.difficulty, result.score) == (status, None, None)
