"""`generate` and `daily`, as a person or a script meets them."""

import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from skyscrapers.cli.app import app
from skyscrapers.formats.reading import parse
from skyscrapers.generating import daily, generate
from skyscrapers.model.position import Position

PROGRAM = [sys.executable, "-m", "skyscrapers"]


def run(line):
    return CliRunner().invoke(app, line.split())


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--size 4", {"size": 4}),
        ("--kind sudoku --difficulty easy", {"kind": "sudoku", "difficulty": "easy"}),
        ("--boxes --parks 1", {"boxes": True, "parks": 1}),
        ("--boxes 2x2 --solution", {"boxes": (2, 2)}),
        ("--technique ceiling", {"technique": "ceiling"}),
        ("--technique pointing", {"technique": "pointing"}),
    ],
)
def test_the_last_line_pastes_back_as_the_puzzle(flags, options):
    result, puzzle = run(f"generate {flags} --seed 1"), generate(seed=1, **options)
    first, *_, last = result.stdout.splitlines()
    assert result.exit_code == 0
    assert puzzle.meta["difficulty"] in first
    assert "seed 1" in first
    assert parse(last).without_progress() == puzzle.without_progress()
    assert Position.of(parse(last)).options == Position.of(puzzle).options


def test_json_is_the_puzzle_with_its_answer_and_grade():
    lines = run("generate --size 4 --count 3 --seed 2 --json --steps").stdout.splitlines()
    assert len(lines) == 3
    assert json.loads(lines[0]) == generate(size=4, seed=2, steps=True).to_dict()
    assert {"solution", "difficulty", "techniques", "steps"} <= parse(lines[2]).meta.keys()


def test_daily():
    flags = "daily --date 2030-01-09 --size 4"
    assert json.loads(run(f"{flags} --json").stdout) == daily("2030-01-09", size=4).to_dict()
    assert "2030-01-09" in run(flags).stdout


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("generate --size 3 --difficulty extreme", 2, "too rare to offer"),
        ("generate --boxes wide", 2, "such as 2x3"),
        ("generate --steps", 2, "goes with --json"),
        ("generate --time-limit nan", 2, "number of seconds"),
        ("generate --time-limit 0 --json", 3, "Raise --time-limit"),
        ("daily --time-limit 0", 3, "Raise --time-limit"),
        ("daily --date 2030-02-30", 2, "YYYY-MM-DD"),
    ],
)
def test_failures(line, status, words):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_neither_jobs_nor_the_hash_seed_changes_a_batch():
    flags = "generate --size 5 --difficulty expert --count 3 --seed word --json --steps"
    here = run(flags).stdout_bytes
    for hash_seed, jobs in ("11", "22"):
        command = [*PROGRAM, *flags.split(), "--jobs", jobs]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert subprocess.check_output(command, env=environment) == here


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_leaves_whole_lines():
    flags = "generate --kind sudoku --size 12 --difficulty easy --count 1000 --json --steps"
    with subprocess.Popen(
        [*PROGRAM, *flags.split()],
        bufsize=0,
        pipesize=4096,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # A line is longer than the pipe, so the writer is now stuck in the middle of one.
        first = process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        rest, complaint = process.communicate()
    assert (process.returncode, complaint.strip()) == (130, b"Stopped.")
    assert rest.endswith(b"\n")
    assert all(json.loads(line)["size"] == 12 for line in (first + rest).splitlines())


def test_a_long_hunt_for_a_technique_says_so(monkeypatch):
    monkeypatch.setattr("skyscrapers.cli.progress._SECONDS_BEFORE_WARNING", 0)
    hunt = ["generate", "--technique", "mutant-jellyfish", "--seed", "1", "--time-limit", "0.3"]
    result = CliRunner().invoke(app, hunt)
    assert (result.exit_code, result.stdout) == (3, "")
    assert result.stderr.startswith("Still looking")


def test_a_file_of_keys_excludes_as_its_puzzles_do(tmp_path):
    make = ["generate", "--size", "4", "--seed", "1", "--json"]
    lines = CliRunner().invoke(app, [*make, "--count", "3"]).stdout.splitlines()
    first, second, third = (json.loads(line)["meta"]["key"] for line in lines)
    path = tmp_path / "keys.txt"
    path.write_bytes(f'"{first}"\r\n{second}\r\n'.encode())
    result = CliRunner().invoke(app, [*make, "--exclude", str(path)])
    assert json.loads(result.stdout)["meta"]["key"] == third
    path.write_text(f"{first}\n{second[1:]}\n")
    assert CliRunner().invoke(app, [*make, "--exclude", str(path)]).exit_code == 2
