"""The published puzzles with Sum clues, irregular regions, and odd and even cells."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers import explain, generate, solve
from skyscrapers.model.values import flatten


def rows() -> Iterator[Row]:
    sums = corpus("variants/sum-skyscrapers.jsonl")
    _, seconds = timed(solve, sums)
    yield time_row("Solving a published Sum puzzle, median", median(seconds))
    yield time_row("Solving a published Sum puzzle, worst", max(seconds))
    plain = sum("what-if" not in explain(puzzle).techniques for puzzle in sums)
    work = "Published Sum puzzles explained with no what-if"
    yield Row(work, f"{plain} of {len(sums)}")
    names = ("sum-skyscrapers", "jigsaw-sudoku", "solo-jigsaw", "even-odd-sudoku", "first-hidden")
    published = [puzzle for name in names for puzzle in corpus(f"variants/{name}.jsonl")]
    finished = sum(
        explain(puzzle).end.values == flatten(puzzle.meta["solution"]) for puzzle in published
    )
    work = "Published variants explained all the way to their answer"
    yield Row(work, f"{finished} of {len(published)}")
    for name, options in (
        ("6x6 Sum Skyscrapers", {"size": 6, "clue_kind": "sum"}),
        ("9x9 Jigsaw Sudoku", {"kind": "sudoku", "regions": True}),
    ):
        _, seconds = timed(partial(_made, options), range(20))
        yield Row(f"Generating a medium {name}, median", f"{median(seconds):.2f} s")


def _made(options: dict, seed: int) -> object:
    return generate(seed=seed, **options)
