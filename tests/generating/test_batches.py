"""Batches have no repeats, and are the same wherever they are made."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import pytest
from click.testing import CliRunner

from skyscrapers import read_puzzles, write
from skyscrapers.cli.app import app
from skyscrapers.generating import generate, generate_many
from skyscrapers.generating.repeats import Seen, puzzle_key
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

GRIDS = ("givens", "regions", "allowed")


def disguises(puzzle):
    """The eight turns and flips, by mirroring and transposing in turn."""
    for _ in range(4):
        p = puzzle
        puzzle = replace(
            p, top=p.top[::-1], bottom=p.bottom[::-1], left=p.right, right=p.left,
            **{name: [row[::-1] for row in getattr(p, name) or ()] for name in GRIDS},
        )  # fmt: skip
        yield puzzle
        p = puzzle
        puzzle = replace(
            p, top=p.left, left=p.top, bottom=p.right, right=p.bottom,
            boxes=p.boxes and p.boxes[::-1],
            **{name: list(zip(*getattr(p, name) or ())) for name in GRIDS},
        )  # fmt: skip
        yield puzzle


def as_json(puzzles):
    return [puzzle.to_dict() for puzzle in puzzles]


def test_turns_and_flips_share_a_key():
    givens = [[0] * 4, [0, 0, 0, 2], [0] * 4, [0] * 4]
    puzzle = Puzzle(4, top=[1, 2, 0, 0], right=[0, 0, 3, 0], givens=givens)
    assert len(set(disguises(puzzle))) == 8
    assert set(map(puzzle_key, disguises(puzzle))) == {puzzle_key(puzzle)}
    assert puzzle_key(puzzle.with_numbers({"r2c4": 3})) != puzzle_key(puzzle)


def test_so_does_a_sudoku_with_its_digits_renamed():
    puzzle = generate(kind="sudoku", difficulty="easy", seed=1)
    renamed = replace(puzzle, givens=[[v and v % 9 + 1 for v in row] for row in puzzle.givens])
    assert set(map(puzzle_key, disguises(renamed))) == {puzzle_key(puzzle)}


@pytest.mark.parametrize(
    "rules",
    [
        {"size": 6, "boxes": (2, 3), "kind": "sudoku"},
        {"size": 6, "boxes": (2, 3), "kind": "sudoku", "regions": True},
        {"size": 5, "regions": True, "parity": True},
        {"size": 5, "parks": 1, "diagonals": True, "clue_kind": "sum"},
    ],
)
def test_every_rule_turns_with_the_puzzle(rules):
    puzzle = generate(difficulty="easy", seed=1, **rules)
    assert set(map(puzzle_key, disguises(puzzle))) == {puzzle.meta["key"]}
    assert "key" not in puzzle.with_numbers({"r1c1": 0}).meta


def test_every_rule_changes_the_key_and_progress_does_not():
    base, blank = Puzzle(6, top=[0, 0, 0, 0, 5, 0]), [[0] * 6] * 5
    stripes = [[r + 1] * 6 for r in range(6)]
    rules = [
        {}, {"parks": 1}, {"diagonals": True}, {"boxes": (2, 3)}, {"boxes": (3, 2)},
        {"clue_kind": "first-hidden"}, {"regions": stripes}, {"regions": list(zip(*stripes))},
        {"allowed": [[[1, 2], *[None] * 5]] * 6}, {"allowed": [[[1, 3], *[None] * 5]] * 6},
    ]  # fmt: skip
    assert len({puzzle_key(replace(base, **rule)) for rule in rules}) == len(rules)
    assert puzzle_key(replace(base, id=7, entries=[[1] + [0] * 5, *blank])) == puzzle_key(base)
    # Data sets have stored this.
    assert puzzle_key(base) == "424fecb41314483acb4397045ba9330e"


def test_the_filter_admits_each_puzzle_once():
    prints = [puzzle_key(Puzzle(9, top=[n, *[0] * 8])) for n in range(10)]
    seen = Seen()
    assert [seen.admit(each) for each in prints * 2] == [True] * 10 + [False] * 10


def test_a_batch_larger_than_the_population_gives_it_all_and_says_so():
    made = []
    with pytest.raises(PuzzleError, match="of the 1,000 asked for") as error:
        made.extend(generate_many(1000, size=3, style="all-clues", seed=1))
    # The twelve 3x3 squares have twelve different rings.
    assert len({image for puzzle in made for image in disguises(puzzle)}) == 12
    assert len({frozenset(disguises(puzzle)) for puzzle in made}) == len(made)
    assert f"only {len(made)} different" in str(error.value)


def test_a_longer_batch_starts_with_the_shorter_one_and_is_lazy():
    short = as_json(generate_many(4, size=4, seed=2))
    assert as_json(islice(generate_many(10**12, size=4, seed=2), 4)) == short
    assert short[0] == generate(size=4, seed=2).to_dict()
    assert [puzzle["meta"]["number"] for puzzle in short] == [1, 2, 3, 4]


@pytest.mark.parametrize("options", [{"count": -1}, {"count": "3"}, {"count": 1, "seed": 1.5}])
def test_bad_counts_and_seeds(options):
    with pytest.raises(PuzzleError, match="expected a whole number"):
        generate_many(**options)


def test_threads_give_the_same_batch_even_where_repeats_are_common():
    options = {"size": 4, "difficulty": "easy", "style": "all-clues", "seed": 3}
    with ThreadPoolExecutor(3) as pool:
        shared = as_json(generate_many(25, executor=pool, **options))
    assert shared == as_json(generate_many(25, **options))


def test_so_does_a_dask_cluster():
    from distributed import Client

    loopback = {"protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(processes=False, n_workers=2, threads_per_worker=1, **loopback) as client:
        shared = as_json(generate_many(6, size=4, seed=4, executor=client.get_executor()))
    assert shared == as_json(generate_many(6, size=4, seed=4))


def test_excluded_puzzles_stay_out_however_they_are_turned_and_however_many(tmp_path, monkeypatch):
    monkeypatch.setattr("skyscrapers.generating.stream._MOST_REPEATS", 5)
    options = {"size": 4, "difficulty": "easy", "seed": 5}
    first = list(generate_many(10, **options))
    turned = [replace(next(disguises(puzzle)), meta=None) for puzzle in first[:-2]]
    (tmp_path / "old").write_text("\n".join(write(puzzle, "tatham") for puzzle in turned))
    (tmp_path / "empty").touch()
    line = "generate --size 4 --difficulty easy --seed 5 --count 2 --json"
    arguments = [*line.split(), f"--exclude={tmp_path}/old", f"--exclude={tmp_path}/empty"]
    assert list(read_puzzles(CliRunner().invoke(app, arguments).stdout)) == first[-2:]
    assert generate(exclude=[first[0].meta["key"]], **options) == first[1]
    (tmp_path / "empty").write_text("4:1/2")
    assert CliRunner().invoke(app, arguments).exit_code == 2


def test_each_step_can_carry_the_position_before_it():
    puzzle = generate(size=4, seed=1, steps=True, positions=True)
    befores = [Puzzle.from_dict(step["before"]) for step in puzzle.meta["steps"]]
    assert all(before.without_progress() == puzzle for before in befores)
    for step, before, after in zip(puzzle.meta["steps"], befores, befores[1:]):
        assert before != after
        for change in step["placements"]:
            row, column = int(change["cell"][1]) - 1, int(change["cell"][3]) - 1
            assert (before.entries[row][column], after.entries[row][column]) == (0, change["value"])
