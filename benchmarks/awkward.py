"""The tail: seeded 9x9 grids with clues missing and wrong, each checked against SAT."""

from collections.abc import Iterator
from itertools import islice
from statistics import median

from benchmarks.measure import Row, duration, time_row, timed
from skyscrapers import solve
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import given_options
from skyscrapers.search.sat import sat_solutions
from tests.seeded import awkward

_AWKWARD_GRIDS = 10_000


def rows() -> Iterator[Row]:
    results, seconds = timed(solve, map(awkward, range(_AWKWARD_GRIDS)))
    work = f"{_AWKWARD_GRIDS:,} awkward 9x9 (median {duration(median(seconds))}), worst"
    yield time_row(work, max(seconds))
    agreed = 0
    for result in results:
        by_sat = sat_solutions(result.puzzle, given_options(result.puzzle), Budget())
        agreed += result.status == ("none", "unique", "multiple")[len(list(islice(by_sat, 2)))]
    yield Row("their verdicts equal to SAT's", f"{agreed:,}")
