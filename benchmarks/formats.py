"""How fast long lists are read, and how often a flat list of clues is read right."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers.formats.reading import read_puzzles
from skyscrapers.formats.writing import write
from skyscrapers.model.puzzle import Puzzle

_LISTS = (
    ("skyscrapers/published.jsonl", "json", 100_000),
    ("sudoku/rated.txt", "line", 100_000),
    ("skyscrapers/published.jsonl", "ring", 2_000),
)


def rows() -> Iterator[Row]:
    for name, format, count in _LISTS:
        texts = [write(puzzle, format).split("\n") for puzzle in corpus(name)]
        lines = [line for text in islice(cycle(texts), count) for line in text]
        (found,), (seconds,) = timed(_count_puzzles, [lines])
        assert found == count
        yield time_row(f"Read {count:,} puzzles as `{format}`", seconds)
    yield _clue_lists()


def _count_puzzles(lines: list[str]) -> int:
    return sum(isinstance(item, Puzzle) for item in read_puzzles(lines))


def _clue_lists() -> Row:
    outcomes: Counter[str] = Counter()
    for puzzle in corpus("skyscrapers/published.jsonl"):
        if not any(map(any, puzzle.givens)):
            for order in ("codewars", "rush01"):
                (item,) = read_puzzles([write(puzzle, order)])
                is_named = f"--from {order}" in str(getattr(item, "notes", item))
                outcomes["right" if item == puzzle else "named" if is_named else "wrong"] += 1
    return Row(
        "Published puzzles as flat lists, in both orders, with no `--from`",
        f"{outcomes['right']:,} right, {outcomes['named']:,} named in the note, "
        f"{outcomes['wrong']:,} misread",
    )
