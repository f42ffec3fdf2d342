"""What differs on Windows, with the platform's name and its errors simulated."""

import errno
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from skyscrapers.batching import batch
from skyscrapers.cli import app
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.model.puzzle import Puzzle


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


def test_patterns_name_files_and_clues_do_not(windows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, clue in (("a.txt", 2), ("b.txt", 3), ("1a2b3c4d........", 1)):
        (tmp_path / name).write_text(f"top: {clue} . .")
    assert [puzzle.top[0] for puzzle in PuzzleStream(["*.txt"], None, {})] == [2, 3]
    (sudoku,) = PuzzleStream(["1*2*3*4*********"], None, {})
    assert isinstance(sudoku, Puzzle)
    assert sudoku.kind == "sudoku"


def test_an_invalid_argument_in_a_write_is_a_closed_pipe(windows):
    assert app._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not app._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.txt"))


def test_short_waits_keep_a_tasks_own_timeout(windows):
    def slow(item):
        time.sleep(0.15)
        if item:
            raise TimeoutError("its own")
        return item

    with ThreadPoolExecutor(2) as pool:
        results = batch(slow, [0, 1], executor=pool)
        assert next(results) == 0
        with pytest.raises(TimeoutError, match="its own"):
            next(results)
