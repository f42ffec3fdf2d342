"""Time to a verdict, with the uniqueness proof and the rule check."""

from collections.abc import Iterator
from statistics import mean, median

from benchmarks import peers
from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers import Puzzle, solve
from skyscrapers.search.lines import filter_line


def seconds_to_solve(puzzles: list[Puzzle]) -> list[float]:
    filter_line.cache_clear()
    results, seconds = timed(solve, puzzles)
    for puzzle, result in zip(puzzles, results):
        expected = puzzle.meta["status"] if puzzle.meta and puzzle.clues else "unique"
        if result.status != expected:
            raise AssertionError(f"{puzzle.id}: {result.status}, not {expected}")
    return seconds


def rows() -> Iterator[Row]:
    published = seconds_to_solve(corpus("skyscrapers/published.jsonl"))
    yield time_row("`published.jsonl`, median", median(published))
    yield from _hard_nines()
    yield time_row("`large.jsonl`, worst", max(seconds_to_solve(corpus("skyscrapers/large.jsonl"))))
    yield from _against_towers()
    yield from _sudoku()


def _hard_nines() -> Iterator[Row]:
    puzzles = corpus("skyscrapers/hard9.jsonl")
    seconds = seconds_to_solve(puzzles)
    yield time_row("`hard9.jsonl`, median", median(seconds))
    yield time_row("`hard9.jsonl`, worst", max(seconds))
    full = {puzzle: spent for puzzle, spent in zip(puzzles, seconds) if len(puzzle.clues) == 36}
    ours = median(full.values())
    for name, peer in (("Towers", peers.towers), ("puzzlekit", peers.puzzlekit)):
        theirs = peer(list(full))
        work = f"its {len(full)} full rings against {name}, medians"
        yield peers.race(work, ours, theirs and median(theirs))


def _against_towers() -> Iterator[Row]:
    every_size = corpus("skyscrapers/towers.jsonl")
    for size in range(4, 10):
        puzzles = [puzzle for puzzle in every_size if puzzle.size == size]
        ours, theirs = sum(seconds_to_solve(puzzles)), peers.towers(puzzles)
        work = f"`towers.jsonl` {size}x{size} against Towers, totals"
        yield peers.race(work, ours, theirs and sum(theirs))


def _sudoku() -> Iterator[Row]:
    for name in ("top1465-half", "17-clue", "hardest"):
        puzzles = corpus(f"sudoku/{name}.txt")
        ours = mean(seconds_to_solve(puzzles))
        yield time_row(f"`{name}.txt`, mean", ours)
        yield peers.race("the same against qqwing", ours, peers.qqwing(puzzles))
