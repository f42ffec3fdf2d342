"""Whether every puzzle is explained to its end, how the score ranks them, and how fast."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from statistics import correlation, mean, median

from benchmarks import peers
from benchmarks.explained import Run, hint_rows, runs_of, to_the_end
from benchmarks.measure import CORPORA, Row, corpus, time_row
from skyscrapers.explaining.walkthrough import explain
from skyscrapers.formats.writing import write

TOWERS_LEVELS = ("easy", "hard", "extreme", "unreasonable")


def rows() -> Iterator[Row]:
    yield from sudoku_rows()
    yield from rated_rows()
    yield from published_rows()
    yield from towers_rows()
    yield from hardest_rows()


def rated_rows() -> Iterator[Row]:
    runs = runs_of(corpus("sudoku/rated.txt"))
    yield to_the_end("rated.txt", runs)
    lines = (CORPORA / "sudoku/rated.txt").read_text(encoding="utf-8").splitlines()
    ratings = [float(line.split()[-1]) for line in lines]
    yield _agreement("Sudoku Explainer's ratings", runs, ratings)


def sudoku_rows() -> Iterator[Row]:
    puzzles = corpus("sudoku/needs-patterns.txt")
    ours = mean(run.seconds for run in runs_of(puzzles))
    yield time_row("Explain needs-patterns.txt, mean", ours)
    for name, package in (("hodoku-py", "hodoku"), ("dedoku", "dedoku")):
        theirs = peers.in_python(package, [write(puzzle, "line") for puzzle in puzzles])
        yield peers.race(f"The same against {name}", ours, theirs and mean(theirs))
    only = "singles,locked-candidates,subsets,patterns"
    solved = sum(explain(puzzle, only=only).solved for puzzle in puzzles)
    yield Row(f"The same, with --only {only}", f"{solved} solved")


def published_rows() -> Iterator[Row]:
    runs = runs_of(corpus("skyscrapers/published.jsonl"))
    yield to_the_end("published.jsonl", runs)
    yield time_row("Explain published.jsonl, median", median(run.seconds for run in runs))
    yield from hint_rows("published.jsonl", runs)
    yield to_the_end("variants.jsonl", runs_of(corpus("skyscrapers/variants.jsonl")))


def towers_rows() -> Iterator[Row]:
    runs = runs_of(corpus("skyscrapers/towers.jsonl"))
    yield to_the_end("towers.jsonl", runs)
    for size in range(6, 10):
        of_size = [run for run in runs if run.puzzle.size == size]
        levels = [TOWERS_LEVELS.index(run.puzzle.meta["level"]) for run in of_size]
        yield _agreement(f"Towers' levels at {size}x{size}", of_size, levels)


def hardest_rows() -> Iterator[Row]:
    yield to_the_end("hard9.jsonl", runs_of(corpus("skyscrapers/hard9.jsonl")))
    yield to_the_end("every 25th of hardest.txt", runs_of(corpus("sudoku/hardest.txt")[::25]))


def _agreement(name: str, runs: Sequence[Run], outside: Sequence[float]) -> Row:
    """The costs were tuned on the first, third, fifth... puzzles, so the others stand apart."""
    scores = [run.score for run in runs]
    whole, held_out = _spearman(scores, outside), _spearman(scores[1::2], outside[1::2])
    measured = f"{whole:.3f} ({held_out:.3f} on the half not tuned on)"
    return Row(f"Rank correlation of the score with {name}", measured)


def _spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[int]:
        ordered = sorted(values)
        return [bisect_left(ordered, each) + bisect_right(ordered, each) for each in values]

    return correlation(ranks(first), ranks(second))
