"""The Skyscrapers ladder on whole puzzles."""

import random
from collections import Counter

import pytest

from skyscrapers.explaining.path import easiest_path
from skyscrapers.logic.ladders import ladder_for
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.position import Position
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.values import flatten
from skyscrapers.search.budget import Budget
from skyscrapers.solving import solve
from tests.corpora import corpus_puzzles
from tests.techniques import rungs_of

CORPORA = ["published.jsonl", "variants.jsonl", "towers.jsonl", "hard9.jsonl", "large.jsonl"]


def named_rungs(puzzle):
    return [rung for rung in ladder_for(puzzle) if rung.key != "what-if"]


def checked_path(puzzle):
    """The easiest path, each step of which must keep the answer and change something."""
    answer = flatten(puzzle.meta.get("solution") or solve(puzzle).solutions[0])
    steps = list(easiest_path(Position.of(puzzle), named_rungs(puzzle), Budget()))
    for step in steps:
        assert all(answer[cell] == value for cell, value in step.fills), (puzzle.id, step)
        assert all(answer[cell] != value for cell, value in step.strikes), (puzzle.id, step)
        assert step.apply() != step.position
    return steps


def unique_puzzles(name):
    return [puzzle for puzzle in corpus_puzzles(name) if puzzle.meta["status"] == "unique"]


@pytest.mark.parametrize("kind", ["skyscrapers", "sudoku"])
def test_the_catalogue_is_in_order_of_level(kind):
    levels = [LEVELS.index(rung.level) for rung in rungs_of(kind)]
    assert levels == sorted(levels)


@pytest.mark.parametrize("name", ["variants.jsonl", "towers.jsonl"])
def test_no_step_loses_the_answer(name):
    for puzzle in random.Random(1).sample(unique_puzzles(name), 30):
        assert checked_path(puzzle)


def test_brainbashers_puzzles_need_few_lists_and_short_ones():
    puzzles = [p for p in corpus_puzzles("published.jsonl") if p.id.startswith("bb-")]
    lengths = []
    for puzzle in random.Random(1).sample(puzzles, 100):
        steps = checked_path(puzzle)
        assert steps[-1].apply().is_full
        longest = 24 if puzzle.meta["level"] == "sparse" else 12
        lengths += [len(step.orders) / longest for step in steps if step.orders]
    assert len(lengths) <= 100
    assert max(lengths, default=0) <= 1


def test_most_puzzles_with_parks_need_only_named_rules():
    puzzles = [puzzle for puzzle in unique_puzzles("variants.jsonl") if puzzle.parks][::3]
    paths = map(checked_path, puzzles)
    named = [p for p in paths if p[-1].apply().is_full and not any(step.orders for step in p)]
    assert len(named) >= 0.85 * len(puzzles)


@pytest.mark.exhaustive
def test_no_step_loses_any_answer_and_no_rung_is_idle():
    used = Counter()
    for name in CORPORA:
        for puzzle in unique_puzzles(name):
            used.update(step.technique for step in checked_path(puzzle))
    assert [rung.key for rung in rungs_of("skyscrapers", COUNT) if not used[rung.key]] == []
