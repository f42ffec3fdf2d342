"""No technique removes a true value, whatever the size, the houses or the number of parks."""

import random
from collections import Counter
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
from tests.seeded import visible
from tests.techniques import PATTERN_FINDERS, rungs_of
from tests.variants import limit_for, regions_for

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


def with_rule(rule, size, rng):
    """The rules of a grid with boxes and one rule more, or regions instead, and a solution."""
    rules = {"size": size, "boxes": (3, 3) if size == 9 else (2, size // 2)}
    rules |= {"diagonals": rule == "diagonals", "parks": int(rule[0]) if "park" in rule else 0}
    solution = full_grid(rules, rng)
    grid = as_rows(solution, size)
    if rule == "regions":
        rules |= {"boxes": None, "regions": regions_for(grid, rng)}
    elif rule == "allowed":
        rules["allowed"] = [[limit_for(value, size, rng) for value in row] for row in grid]
    elif rule == "clues":
        rules["left"] = list(map(visible, grid))
    return rules, solution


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


def minimal(rules, solution, rng):
    """A puzzle with one solution and no given to spare, and that solution."""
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


def check_scattered(rules, grids, seed, most=25):
    rng = random.Random(seed)
    fired = set()
    for _ in range(grids):
        solution = full_grid(rules, rng)
        for _ in range(5):
            fired |= check_all(scattered(rules, solution, rng), solution, ALWAYS_SOUND, most)
    return fired


@pytest.mark.parametrize("rules", SMALL_RULES, ids=str)
def test_scattered_marks(rules):
    assert check_scattered(rules, 1, seed=1, most=4)


@pytest.mark.parametrize("times", [1, pytest.param(15, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize(
    "rule", ["boxes", "diagonals", "1 park", "2 parks", "regions", "allowed", "clues"]
)
def test_each_technique_is_put_to_the_test_under_each_rule(rule, times):
    """Positions are drawn until every technique that boxes allow has fired so many times."""
    rng = random.Random(8)
    wanted = Counter({key: times for key in ALWAYS_SOUND if key != "crossover"})
    for size in (6, 8, 8, 9):
        rules, solution = with_rule(rule, size, rng)
        for _ in range(10 * times * (size - 5)):
            if not wanted:
                return
            position = scattered(rules, solution, rng)
            wanted -= Counter(check_all(position, solution, wanted, most=5))
    assert not wanted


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
        puzzle, solution = minimal(rules, full_grid(rules, rng), rng)
        for step in easiest_steps(Position.of(puzzle), others):
            fired |= check_all(step.position, solution, NEED_UNIQUENESS)
    assert fired >= {"unique-rectangle-1", "unique-rectangle-4", "hidden-rectangle"}


@pytest.mark.parametrize("rule", ["boxes", "diagonals", "1 park", "2 parks", "regions"])
def test_avoidable_rectangles_among_a_players_entries(rule):
    rng, keys = random.Random(10), {"avoidable-rectangle-1", "avoidable-rectangle-2"}
    fired = Counter()
    for _ in range(40):
        puzzle, solution = minimal(*with_rule(rule, 6, rng), rng)
        for _ in range(20):
            entries = [Candidate(*true) for true in enumerate(solution) if rng.random() < 0.4]
            fired.update(check_all(Position.of(puzzle).after(entries), solution, keys))
        if min(fired[key] for key in keys) >= 3:
            break
    assert set(fired) == keys


@pytest.mark.parametrize("stride", [600, pytest.param(15, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("name", ["rated.txt", "top1465-half.txt"])
def test_every_step_on_offer_along_hard_sudokus(name, stride):
    rng, fired = random.Random(9), set()
    for line in corpus_lines(f"sudoku/{name}")[::stride]:
        puzzle = parse(line)
        (solution,) = solutions(puzzle, 2)
        for step in easiest_steps(Position.of(puzzle), FINDERS.values()):
            check(step, solution)
            if step.strikes and rng.random() < 0.4:
                fired |= check_all(step.position, solution, FINDERS, most=3)
    assert len(fired) > 20


@pytest.mark.parametrize("stride", [16, pytest.param(1, marks=pytest.mark.exhaustive)])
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
    for _ in range(1 if rules["size"] > 6 else 3):
        position = scattered(rules, solution, rng)
        slips = [Candidate(*true) for true in enumerate(solution) if rng.random() < 0.3]
        broken = position.after(strikes=slips)
        for find in FINDERS.values():
            assert all(step.apply() != broken for step in islice(find(broken), 5))


def test_shorter_chains_come_first():
    rules, rng = {"size": 9, "boxes": (3, 3)}, random.Random(7)
    position = scattered(rules, full_grid(rules, rng), rng)
    lengths = [len(step.links) for step in FINDERS["aic"](position)]
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]
