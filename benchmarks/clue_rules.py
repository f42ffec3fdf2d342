"""How far the named clue rules go before a list of orders is needed, and how fast."""

from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from benchmarks.measure import Row, corpus, time_row, timed
from skyscrapers.explaining.path import easiest_path
from skyscrapers.logic.ladders import ladder_for
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten
from skyscrapers.search.budget import Budget


class Climb(NamedTuple):
    """What the ladder does with a puzzle, with no what-if to fall back on."""

    puzzle: Puzzle
    is_finished: bool
    false_steps: int
    #: The number of orders in each list.
    lists: list[int]


def rows() -> Iterator[Row]:
    published, seconds = timed(_climb, corpus("skyscrapers/published.jsonl"))
    variants = [_climb(puzzle) for puzzle in corpus("skyscrapers/variants.jsonl")]
    towers = [_climb(puzzle) for puzzle in corpus("skyscrapers/towers.jsonl")]
    yield from _brainbashers([c for c in published if str(c.puzzle.id).startswith("bb-")])
    parks = [climb for climb in variants if climb.puzzle.parks]
    unlisted = sum(climb.is_finished and not climb.lists for climb in parks)
    yield Row("Puzzles with parks finished with no list or what-if", f"{unlisted} of {len(parks)}")
    every = published + variants + towers
    false_steps = sum(climb.false_steps for climb in every)
    work = f"Steps that lose the answer, in {len(every):,} published, variant and Towers puzzles"
    yield Row(work, str(false_steps))
    yield time_row("The Skyscrapers ladder on a published puzzle, median", median(seconds))


def _brainbashers(climbs: Sequence[Climb]) -> Iterator[Row]:
    finished = sum(climb.is_finished for climb in climbs)
    count = f"{finished:,} of {len(climbs):,}"
    yield Row("BrainBashers puzzles finished with no what-if", count)
    full = [climb for climb in climbs if climb.puzzle.meta["level"] != "sparse"]
    longest = max(max(climb.lists, default=0) for climb in full)
    measured = f"{longest} orders" if longest else "no list needed"
    yield Row("Longest list, BrainBashers with full clues", measured)
    lists = mean(len(climb.lists) for climb in climbs)
    yield Row("Lists a BrainBashers puzzle, mean", f"{lists:.2f}")


def _climb(puzzle: Puzzle) -> Climb:
    rungs = [rung for rung in ladder_for(puzzle) if rung.key != "what-if"]
    steps = list(easiest_path(Position.of(puzzle), rungs, Budget()))
    answer = flatten(puzzle.meta["solution"])
    false_steps = sum(
        any(answer[cell] != value for cell, value in step.fills)
        or any(answer[cell] == value for cell, value in step.strikes)
        for step in steps
    )
    is_finished = bool(steps) and steps[-1].apply().is_full
    return Climb(puzzle, is_finished, false_steps, [len(s.orders) for s in steps if s.orders])
