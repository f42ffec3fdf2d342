import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from skyscrapers.cli.app import app
from skyscrapers.explaining.texts import lessons
from skyscrapers.formats.writing import write
from tests.corpora import corpus_rows

LESSON = lessons()["skyscraper"]
POSITION, MISS = LESSON.example.position, LESSON.near_miss
CHECK = ("--check", ",".join(LESSON.example.cells), "--digit", "4")


def run(*arguments):
    return CliRunner().invoke(app, ["patterns", *map(str, arguments)])


def words(result):
    return " ".join(result.stdout.split())


def test_a_person_sees_an_elimination_once_under_all_its_names():
    (row,) = [row for row in corpus_rows("sudoku/pattern-examples.jsonl") if row["id"] == "2sk01"]
    text = words(run(row["position"], "--two-candidate-er"))
    assert text.count("5 from r2c4") == text.count("r2c4<>5") == 1
    assert "r2c4: a 2-String Kite that is also a Turbot Fish and an Empty Rectangle." in text


def test_the_first_pattern_is_drawn_and_the_rest_on_request():
    plain, full = words(run(POSITION)), words(run(POSITION, "--pictures"))
    assert plain.count("strong link") == 1
    assert full.count("strong link") == full.count("Remove") > 1
    assert "Sashimi X-Wing" in words(run(POSITION, "--views"))
    assert "Sashimi" not in plain


def test_json_is_one_line_a_puzzle_and_a_bad_one_stops_nothing():
    result = run(POSITION, "11" + "." * 79, "." * 81, "--json", "--technique", "skyscraper")
    good, bad, empty = map(json.loads, result.stdout.splitlines())
    assert {step["technique"] for step in good["steps"]} == {"skyscraper"}
    assert bad["status"] == "error"
    assert "r1c1 and r1c2" in bad["message"]
    assert (empty["status"], empty["steps"], result.exit_code) == ("multiple", [], 2)


def test_several_solutions_are_a_warning_and_no_time_is_status_3():
    result = run("." * 81)
    assert result.exit_code == 0
    assert "Warning: This position has several solutions." in words(result)
    assert "Add --advance" in words(result)
    assert run(POSITION, "--time-limit", 0).exit_code == 3


def test_advance():
    fresh = write(LESSON.example.puzzle.without_progress(), "line")
    assert "Skyscraper: 4 in r1c1,r4c2" in run(fresh, "--advance").stdout


def test_complete_and_grouped():
    everything = words(run(POSITION, "--complete"))
    assert "Remove 4 from r2c2 and r5c1: a Skyscraper" in everything
    assert everything.endswith("nothing more to give.")
    assert "This digit has nothing more to give" in words(run("." * 81, "--complete", "--digit", 9))
    assert run(POSITION, "--complete", "--time-limit", 0).exit_code == 3
    assert "Grouped" in run(POSITION, "--grouped").stdout
    assert "Grouped" not in run(POSITION).stdout


def test_check():
    assert words(run(POSITION, *CHECK)).startswith("Yes. These cells form a Skyscraper")
    assert words(run(POSITION, *CHECK, "--removes", "r2c2")).startswith("Yes, and r5c1 goes too.")
    answer = json.loads(run(POSITION, *CHECK, "--removes", "r2c2", "--json").stdout)
    assert (answer["valid"], answer["sound"], answer["missed"]) == (False, True, ["r5c1"])
    misread = words(run(POSITION, "--check", "r1c19 r4c2", "--digit", 4, "--removes", "r2c2"))
    assert misread.startswith("No.")
    assert "Skyscraper: 4 in r1c1,r4c2" in misread
    wrong = run(MISS.position, "--check", " ".join(MISS.cells), "--digit", 8, "--json")
    answer = json.loads(wrong.stdout)
    assert (wrong.exit_code, answer["valid"], answer["where"]) == (0, False, ["r1c4"])


@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        ((POSITION,), "roofs"),
        ((POSITION, "--views", "--json"), "fin"),
        ((POSITION, *CHECK), "roofs"),
        ((POSITION, "--check", "r1c2", "--digit", 4), "at fault"),
    ],
)
def test_svg(tmp_path, arguments, label):
    assert run(*arguments, "--svg", tmp_path / "out.svg").exit_code == 0
    assert label in ElementTree.parse(tmp_path / "out.svg").getroot().itertext()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--check", "r1c1"), "--check needs --digit"),
        (("--removes", "r1c1"), "--removes needs --check"),
        (("--check", "r0c1", "--digit", 1), "'r0c1' is not a cell"),
        (("--complete", "--technique", "skyscraper"), "does not go with --technique"),
        (("--complete", *CHECK), "does not go with --check"),
        (("--digit", 10), "expected 1 to 9"),
        (("--technique", "x-wing"), "skyscraper"),
        ((POSITION, "--svg", "unwritten.svg"), "--svg takes one puzzle"),
    ],
)
def test_bad_usage(arguments, message):
    result = run(POSITION, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_svg_overwrites_no_file_of_another_kind(tmp_path):
    puzzle = tmp_path / "puzzle.txt"
    puzzle.write_text("." * 81)
    result = CliRunner().invoke(app, ["patterns", str(puzzle), "--svg", str(puzzle)])
    assert (result.exit_code, puzzle.read_text()) == (2, "." * 81)
