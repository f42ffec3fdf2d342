"""Finding and telling the single-digit patterns."""

import json
from collections.abc import Callable, Iterator
from statistics import mean

from benchmarks.measure import CORPORA, Row, time_row, timed
from skyscrapers.explaining.pattern_report import patterns
from skyscrapers.formats.reading import parse
from skyscrapers.logic.families import FAMILIES
from skyscrapers.logic.ladders import TECHNIQUES
from skyscrapers.logic.patterns.chain import pairs_in
from skyscrapers.logic.patterns.rectangles import rectangles
from skyscrapers.logic.patterns.turbots import kites, turbots
from skyscrapers.logic.step import Step
from skyscrapers.model.position import Position
from skyscrapers.search.budget import Budget


def rows() -> Iterator[Row]:
    lines = (CORPORA / "sudoku/pattern-positions.jsonl").read_text(encoding="utf-8").splitlines()
    positions = [Position.of(parse(json.loads(line)["position"])) for line in lines]
    work = f"All seven patterns with their texts, mean of {len(positions)} positions"
    yield time_row(work, _mean_seconds(_all_steps, positions), at_most=0.001)
    yield time_row(
        "`patterns()` on the same, which also proves the solution unique, mean",
        _mean_seconds(lambda position: patterns(position.puzzle), positions),
    )


def _all_steps(position: Position) -> list[Step]:
    return [
        step for key in FAMILIES["patterns"] for step in TECHNIQUES[key].find(position, Budget())
    ]


def _mean_seconds(work: Callable[[Position], object], positions: list[Position]) -> float:
    def afresh(position: Position) -> None:
        # Neighbours in the corpus share most of their shapes, and none may profit from that.
        for cached in (pairs_in, turbots, kites, rectangles):
            cached.cache_clear()
        work(position)

    return mean(timed(afresh, positions)[1])
