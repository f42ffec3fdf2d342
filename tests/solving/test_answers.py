"""`check` judges a grid by the rules, in Python, on the command line and through the API."""

import json
import random

import pytest
from click.testing import CliRunner

from skyscrapers import Puzzle, PuzzleError, check
from skyscrapers.api.registry import ROUTES
from skyscrapers.cli.app import app
from tests.brute_force import all_solutions, all_squares
from tests.variants import READINGS, houses_of, mixture

GRID = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]]
LOOSE = Puzzle(4, top=[4, 0, 0, 0], right=[0, 2, 0, 0], givens=[[0] * 4] * 3 + [[0, 3, 0, 0]])


def with_cell(row, column, value):
    return [
        [value if (r, c) == (row, column) else v for c, v in enumerate(line)]
        for r, line in enumerate(GRID)
    ]


def kinds(result):
    return {mistake.kind for mistake in result.mistakes}


def test_every_right_answer_of_an_ambiguous_puzzle_passes_and_no_other():
    passing = {square for square in all_squares(4) if check(LOOSE, square).correct}
    assert passing == all_solutions(LOOSE)
    assert len(passing) > 1


@pytest.mark.parametrize("seed", range(40))
def test_the_kinds_are_those_of_the_rules_that_are_broken(seed):
    (puzzle, grid), rng = mixture(seed), random.Random(seed)
    assert check(puzzle, grid).correct
    rows = [list(row) for row in grid]
    r = rng.randrange(puzzle.size)
    rng.shuffle(rows[r])
    read, expected = READINGS[puzzle.clue_kind], set()
    if any(sorted(rows[a][b] for a, b in house) != sorted(rows[0]) for house in houses_of(puzzle)):
        expected.add("repeat")
    if puzzle.allowed and any(a and v not in a for a, v in zip(puzzle.allowed[r], rows[r])):
        expected.add("value")
    lines = [*zip(rows, puzzle.left, puzzle.right), *zip(zip(*rows), puzzle.top, puzzle.bottom)]
    if any(a not in (0, read(line)) or b not in (0, read(line[::-1])) for line, a, b in lines):
        expected.add("clue")
    # With a repeat, two definitions of a hidden building may differ.
    doubtful = {"clue"} if puzzle.clue_kind == "first-hidden" else set()
    assert kinds(check(puzzle, rows)) - doubtful == expected - doubtful


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (with_cell(0, 1, 9), {"value"}),
        (with_cell(0, 1, -1), {"value"}),
        (with_cell(0, 1, "two"), {"value"}),
        (with_cell(0, 1, True), {"value"}),
        (with_cell(0, 1, 2.5), {"value"}),
        (with_cell(0, 1, 2.0), set()),
        (with_cell(0, 1, "2"), set()),
        (with_cell(0, 1, None), {"empty"}),
        (with_cell(3, 1, 0), set()),
        (with_cell(3, 1, 2), {"given", "repeat"}),
        (with_cell(3, 1, 7), {"given", "value"}),
        ("4.../..../..../....", {"clue", "empty"}),
    ],
)
def test_what_a_puzzle_could_not_hold_is_a_mistake(answer, expected):
    assert kinds(check(LOOSE, answer)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "1234/2143/3412/4321",
        "1234 2143 3412 4321",
        "1234214334124321",
        "1,2,3,4,2,1,4,3,3,4,1,2,4,3,2,1",
        "\ufeff1;2;3;4\r\n2;1;4;3\r\n3;4;1;2\r\n4;.;2;1\r\n",
        "1 2 3 4; 2 1 4 3; 3 4 1 2; 4 3 2 1",
        "+---+\n|1 2|3 4|\n|2 1|4 3|\n+---+\n|3 4|1 2|\n|4 3|2 1|",
        "1-2-3-4/2-1-4-3/3-4-1-2/4-3-2-1",
        json.dumps(GRID, indent=1),
        f"```json\n{json.dumps({'solution': GRID})}\n```",
        "Answer:\nRow 1: 1 2 3 4\nRow 2: 2 1 4 3\nRow 3: 3 4 1 2\nRow 4: 4 - 2 1",
        "sep=,\n1.0,2.0,3.0,4.0\n2,1,4,3\n,,,\n3,4,1,2\n4,,2,1\n",
        "[[1. 2. 3. 4.]\n [2. 1. 4. 3.]\n [3. 4. 1. 2.]\n [4. 3. 2. 1.]]",
        "\uff11234/2143/3412/4321",
        str(tuple(map(tuple, GRID))),
        ". 4 . . . .\n. 1 2 3 4 .\n. 2 1 4 3 2\n. 3 4 1 2 .\n. 4 3 2 1 .\n. . . . . .",
    ],
)
def test_an_answer_as_people_write_it(text):
    assert check(LOOSE, text).correct


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("123/42143/3412/4321", "row 1 of the answer has 3 cells"),
        ("1234/2143", "2 rows: expected 4"),
        ("", "0 rows"),
        ("answer.txt", "expected only its numbers"),
        (GRID[:3], "the answer has 3 rows"),
        ([1, 2, 3, 4], "row 1 of the answer is 1"),
    ],
)
def test_an_answer_of_another_shape_is_an_error(answer, words):
    with pytest.raises(PuzzleError, match=words):
        check(LOOSE, answer)


@pytest.mark.parametrize(
    "layout",
    [
        ". 4 . . . .\n. 1 2 3 4 .\n. 2 1 4 3 2\n. 3 4 1 2 .\n. 4 3 {} 7 .\n. . . . . .",
        "top: 4 . . .\nright: . 2 . .\ngivens:\n1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 {} 7",
    ],
)
def test_a_full_typed_grid_with_a_number_out_of_range_is_a_wrong_answer(layout):
    expected = check(LOOSE, with_cell(3, 3, 7)).to_dict()
    result = CliRunner().invoke(app, ["check", layout.format(2), "--json"])
    assert (result.exit_code, json.loads(result.stdout)["mistakes"]) == (1, expected["mistakes"])
    assert check(LOOSE, layout.format(2)).to_dict() == expected
    # With a blank it may be a puzzle with a slip, against which no answer should be judged.
    arguments = ["check", layout.format("."), "--answer", "1234/2143/3412/4321"]
    assert CliRunner().invoke(app, arguments).exit_code == 2


def test_a_missing_answer_file_is_named():
    result = CliRunner().invoke(app, ["check", "3:/1/////2/////", "--answer", "mine.txt"])
    assert (result.exit_code, "no file mine.txt" in result.stderr) == (2, True)


def test_the_grid_that_solve_draws_is_an_answer():
    drawn = CliRunner().invoke(app, ["solve", "3:/1/////2/////,c2e"]).stdout
    assert check(Puzzle(3, top=[0, 1, 0], left=[2, 0, 0]), drawn.partition("\n\n")[0]).correct


def test_the_command_and_the_route_judge_entries_that_are_out_of_range(tmp_path):
    answers = [GRID, with_cell(0, 1, 9), with_cell(3, 1, 2)]
    lines = [LOOSE.to_dict() | {"id": n, "entries": rows} for n, rows in enumerate(answers)]
    result = CliRunner().invoke(app, ["check", "-", "--json"], "\n".join(map(json.dumps, lines)))
    expected = [check(LOOSE, rows).to_dict() for rows in answers]
    assert result.exit_code == 1
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"id": n} | reply for n, reply in enumerate(expected)
    ]
    route = ROUTES["check-answer"].handler
    assert [route({"puzzle": line}) for line in lines] == expected
    assert route({"puzzle": lines[1], "answer": GRID}) == {"correct": True, "mistakes": []}
    (tmp_path / "answer").write_text("1234\n2143\n3412\n4321\n")
    for answer, status in ((str(tmp_path / "answer"), 0), ("4321" * 4, 1), ("12", 2)):
        arguments = ["check", json.dumps(lines[1]), "--answer", answer]
        assert CliRunner().invoke(app, arguments).exit_code == status
