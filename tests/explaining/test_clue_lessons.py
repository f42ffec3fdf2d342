import re
from pathlib import Path

import pytest

from skyscrapers.explaining.path import easiest_path
from skyscrapers.explaining.texts import lessons
from skyscrapers.lessons.worked import example_step, judged
from skyscrapers.logic.clue_judge import CLUE_TECHNIQUES
from skyscrapers.logic.ladders import ladder_for
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.values import flatten
from skyscrapers.search.budget import Budget
from skyscrapers.solving import solve
from tests.clue_lines import position_from
from tests.techniques import COUNT_RULES, rungs_of

DOCS = Path(__file__).parents[2] / "docs"


def answer_of(puzzle):
    """The one solution by cell name, which the position's entries and marks must allow."""
    (solution,) = solve(puzzle).solutions
    assert solve(puzzle, keep_progress=True).solutions == (solution,)
    return dict(zip(puzzle.layout.cell_names, flatten(solution)))


@pytest.mark.parametrize("technique", CLUE_TECHNIQUES)
def test_an_example_is_the_easiest_step_of_a_proper_puzzle(technique):
    lesson = lessons()[technique]
    assert answer_of(lesson.example.puzzle)
    puzzle = lesson.example.puzzle
    step = next(easiest_path(Position.of(puzzle), ladder_for(puzzle), Budget()))
    assert (step.technique, step.name) == (technique, lesson.title)
    assert step == example_step(technique)


@pytest.mark.parametrize("technique", CLUE_TECHNIQUES)
def test_a_near_miss_is_refused_and_would_spoil_the_answer(technique):
    miss = lessons()[technique].near_miss
    answer = answer_of(miss.puzzle)
    spoils = [answer[cell] != value for cell, value in miss.places.items()]
    spoils += [answer[cell] == value for cell, value in miss.removes.items()]
    assert spoils == [True]
    assert not judged(technique, miss).valid


def test_the_documented_ladder_is_the_real_one():
    text = (DOCS / "skyscrapers-techniques.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (easy|medium|hard|expert) \| (.*) \|$", text, re.MULTILINE)
    documented = [(level, key) for level, keys in rows for key in re.findall(r"`(.*?)`", keys)]
    *named, _what_if = ladder_for(Puzzle(4, top=[2, 0, 0, 0]))
    assert documented == [(rung.level, rung.key) for rung in named]


@pytest.mark.parametrize("technique", COUNT_RULES)
def test_each_documented_line_becomes_what_the_page_says(technique):
    text = (DOCS / "skyscrapers-techniques.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| `{technique}` \|.*\| `(.*)` \| `(.*)` \|$", text, re.MULTILINE)
    before, after = (re.sub(r"[][]", "", line).replace(":", "|") for line in row.groups())
    (rung,) = [rung for rung in rungs_of("skyscrapers", COUNT) if rung.key == technique]
    reached = next(rung.find(position_from(before))).apply()
    size = reached.puzzle.size
    assert reached.options[:size] == position_from(f"0 | {after}").options[:size]
