"""No technique removes a true value, whatever the size, the houses or the number of parks."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from skyscrapers.formats.reading import parse
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, Candidate, as_rows, flatten, value_bit, values_in
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import find_solutions
from tests.corpora import corpus_lines, corpus_puzzles
from tests.logic.grid_finders import FINDERS, NEED_UNIQUENESS, easiest_steps
from tests.techniques import PATTERN_FINDERS, rungs_of

RULES = [
    {"size": 3},
    {"size": 6},
    {"size": 5, "parks": 1},
    {"size": 6, "parks": 2},
    {"size": 7, "parks": 3},
    {"size": 6, "diagonals": True},
    {"size": 7, "diagonals": True, "parks": 2},
    {"size": 6, "boxes": (2, 3)},
    {"size": 6, "boxes": (3, 2), "parks": 1},
    {"size": 8, "boxes": (2, 4), "parks": 2},
    {"size": 9, "boxes": (3, 3)},
    {"size": 9, "boxes": (3, 3), "diagonals": True},
]
SMALL_RULES = [rules for rules in RULES if 3 < rules["size"] < 8]
ALWAYS_SOUND = [key for key in FINDERS if key not in NEED_UNIQUENESS]


def solutions(puzzle, limit):
    return [flatten(grid) for grid in find_solutions(puzzle, limit, Budget()).solutions]


def full_grid(rules, rng):
    """A solution that starts from a few random cells."""
    blank = Puzzle(**rules)
    while True:
        names = rng.sample(blank.layout.cell_names, blank.size - 1)
        values = rng.sample(values_in(blank.all_values), blank.tallest)
        if found := solutions(blank.with_numbers(dict(zip(names, values))), 1):
            return found[0]


def scattered(rules, solution, rng):
    """Some of a solution's cells, and in the others its value among a few false marks."""
    filled, kept = rng.uniform(0, 0.4), rng.uniform(1.2, 3.5) / rules["size"]
    givens = [value if rng.random() < filled else 0 for value in solution]
    position = Position.of(Puzzle(**rules, givens=as_rows(givens, rules["size"])))
    strikes = []
    for cell, marks in enumerate(position.marks):
        false = list(values_in(marks & ~value_bit(solution[cell])))
        rng.shuffle(false)
        strikes += [Candidate(cell, value) for value in false[1:] if rng.random() > kept]
    return position.after(strikes=strikes)


def minimal(rules, rng):
    """A puzzle with one solution and no given to spare, and that solution."""
    solution = full_grid(rules, rng)
    puzzle = Puzzle(**rules, givens=as_rows(solution, rules["size"]))
    for name in rng.sample(puzzle.layout.cell_names, len(solution)):
        if len(solutions(fewer := puzzle.with_numbers({name: 0}), 2)) == 1:
            puzzle = fewer
    return puzzle, solution


def check(step, solution):
    position = step.position
    assert step.fills or step.strikes
    assert all(position.marks[cell] & value_bit(v) for cell, v in step.fills + step.strikes), step
    assert all(solution[cell] == value for cell, value in step.fills), step
    assert all(solution[cell] != value for cell, value in step.strikes), step
    for start, end, strong in step.links:
        true = [any(solution[cell] == value for cell in cells) for cells, value in (start, end)]
        assert any(true) if strong else not all(true), step
    assert step.parts
    assert step.text.endswith(".")
    assert f" {PARK}" not in step.text


def check_all(position, solution, keys, most=25):
    """Check the first steps of each technique, and return the keys of those that had any."""
    fired = set()
    for key in keys:
        steps = list(islice(FINDERS[key](position), most))
        assert len({step.notation for step in steps}) == len(steps)
        for step in steps:
            assert step.technique == key
            check(step, solution)
            fired.add(key)
    return fired


def check_scattered(rules, grids, seed):
    rng = random.Random(seed)
    fired = set()
    for _ in range(grids):
        solution = full_grid(rules, rng)
        for _ in range(5):
            fired |= check_all(scattered(rules, solution, rng), solution, ALWAYS_SOUND)
    return fired


def test_scattered_marks_under_every_set_of_rules():
    fired = set().union(*(check_scattered(rules, 3, seed=1) for rules in RULES))
    assert fired == set(ALWAYS_SOUND)


@pytest.mark.parametrize("rules", [{"size": 12, "boxes": (3, 4)}, {"size": 16}], ids=str)
def test_scattered_marks_on_large_grids(rules):
    rng = random.Random(2)
    solution = full_grid(rules, rng)
    assert "aic" in check_all(scattered(rules, solution, rng), solution, ALWAYS_SOUND)


@pytest.mark.exhaustive
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_many_scattered_marks(rules):
    assert check_scattered(rules, 60, seed=3)


@pytest.mark.parametrize("count", [3, pytest.param(60, marks=pytest.mark.exhaustive)])
def test_uniqueness_on_minimal_puzzles_of_every_variant(count):
    rng = random.Random(4)
    others = [FINDERS[key] for key in ALWAYS_SOUND]
    fired = set()
    for rules in SMALL_RULES * count:
        puzzle, solution = minimal(rules, rng)
        for step in easiest_steps(Position.of(puzzle), others):
            fired |= check_all(step.position, solution, NEED_UNIQUENESS)
    assert fired >= {"unique-rectangle-1", "unique-rectangle-4", "hidden-rectangle"}


@pytest.mark.parametrize("stride", [150, pytest.param(5, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("name", ["rated.txt", "top1465-half.txt"])
def test_every_step_on_offer_along_hard_sudokus(name, stride):
    fired = set()
    for line in corpus_lines(f"sudoku/{name}")[::stride]:
        puzzle = parse(line)
        (solution,) = solutions(puzzle, 2)
        for step in easiest_steps(Position.of(puzzle), FINDERS.values()):
            check(step, solution)
            if step.strikes:
                fired |= check_all(step.position, solution, FINDERS, most=3)
    assert len(fired) > 20


@pytest.mark.parametrize("stride", [8, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_published_skyscrapers_variants(stride):
    rng = random.Random(5)
    fired = set()
    for puzzle in corpus_puzzles("variants.jsonl")[::stride]:
        solution = solutions(puzzle, 1)[0]
        rules = {name: getattr(puzzle, name) for name in ("size", "boxes", "diagonals", "parks")}
        position = replace(scattered(rules, solution, rng), puzzle=puzzle)
        fired |= check_all(position, solution, FINDERS)
    assert len(fired) > 15


def test_the_patterns_finish_the_puzzles_that_need_them():
    basic = [rung.find for rung in rungs_of("sudoku") if rung.level in ("easy", "medium")]
    for line in corpus_lines("sudoku/needs-patterns.txt"):
        puzzle = parse(line)
        *_, stalled = easiest_steps(Position.of(puzzle), basic)
        assert not stalled.apply().is_full
        *_, last = easiest_steps(stalled.apply(), [*basic, *PATTERN_FINDERS.values()])
        assert [last.apply().values] == solutions(puzzle, 2)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_position_with_no_solution_breaks_no_finder(rules):
    """A what-if, or a player's slip, leads to such positions."""
    rng = random.Random(6)
    solution = full_grid(rules, rng)
    for _ in range(4):
        position = scattered(rules, solution, rng)
        slips = [Candidate(*true) for true in enumerate(solution) if rng.random() < 0.3]
        broken = position.after(strikes=slips)
        for find in FINDERS.values():
            assert all(step.apply() != broken for step in islice(find(broken), 25))


def test_shorter_chains_come_first():
    rules, rng = {"size": 9, "boxes": (3, 3)}, random.Random(7)
    position = scattered(rules, full_grid(rules, rng), rng)
    lengths = [len(step.links) for step in FINDERS["aic"](position)]
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]
