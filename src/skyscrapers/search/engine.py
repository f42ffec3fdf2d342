"""The one question that the search answers, and the choice of who answers it."""

from collections.abc import Generator, Iterator, Sequence
from importlib.util import find_spec
from itertools import islice
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.model.checker import is_solution
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Grid, ValueSet, flatten, value_bit
from skyscrapers.search.budget import Budget, Exhausted
from skyscrapers.search.cover_search import cover_solutions
from skyscrapers.search.line_search import line_solutions

# The line filter's cost doubles with each height, and from here SAT is quicker.
_TALLEST_FOR_LINES = 11
# Dead ends since the last solution before SAT takes over: about what its set-up costs.
_LINE_PATIENCE = 300
_COVER_PATIENCE = 5000
# SAT must be told every solution found so far. A longer count stays with the bit search.
_MOST_KNOWN = 10_000


Status: TypeAlias = Literal["unique", "multiple", "none", "unknown"]


class Found(NamedTuple):
    solutions: tuple[Grid, ...]
    #: False if the budget ran out first. Reaching the limit is a complete answer.
    complete: bool

    @property
    def status(self) -> Status:
        """The verdict, provided that the search was allowed two solutions or more."""
        if not self.complete:
            return "unknown"
        return "multiple" if len(self.solutions) > 1 else "unique" if self.solutions else "none"


def find_solutions(
    puzzle: Puzzle,
    limit: int,
    budget: Budget,
    options: Sequence[ValueSet] | None = None,
    *,
    with_sat: bool = True,
) -> Found:
    """Up to `limit` solutions. `options`, one set a cell, stands in for the givens' own.

    The work that SAT takes depends on its version, so a caller who counts work leaves it out.
    """
    solutions = []
    try:
        for solution in islice(each_solution(puzzle, budget, options, with_sat=with_sat), limit):
            solutions.append(solution)
    except Exhausted:
        return Found(tuple(solutions), complete=False)
    return Found(tuple(solutions), complete=True)


def each_solution(
    puzzle: Puzzle,
    budget: Budget,
    options: Sequence[ValueSet] | None = None,
    *,
    with_sat: bool = True,
) -> Iterator[Grid]:
    """Every solution once, each passed by the rule checker. Raises `Exhausted`."""
    options = puzzle.within_limits(options or given_options(puzzle))
    for solution in _unchecked_solutions(puzzle, options, budget, with_sat):
        if not is_solution(puzzle, solution):
            raise AssertionError(f"the search broke the rules of {puzzle}: {solution}")
        yield solution


def given_options(puzzle: Puzzle) -> list[ValueSet]:
    cells = zip(flatten(puzzle.givens), puzzle.cell_values)
    return [value_bit(given) if given else values for given, values in cells]


def _unchecked_solutions(
    puzzle: Puzzle, options: Sequence[ValueSet], budget: Budget, with_sat: bool
) -> Iterator[Grid]:
    known: list[Grid] = []
    if not (puzzle.parks or puzzle.clues):
        search = cover_solutions(puzzle.layout, options, budget)
        finished = yield from _until_stuck(search, _COVER_PATIENCE if with_sat else inf, known)
    elif puzzle.tallest <= _TALLEST_FOR_LINES or not (with_sat and _has_sat()):
        search = line_solutions(puzzle, options, budget)
        finished = yield from _until_stuck(search, _LINE_PATIENCE if with_sat else inf, known)
    else:
        finished = False
    if not finished:
        from skyscrapers.search.sat import sat_solutions

        yield from sat_solutions(puzzle, options, budget, known)


def _until_stuck(
    search: Iterator[Grid | None], patience: float, known: list[Grid]
) -> Generator[Grid, None, bool]:
    """Pass on a search's solutions, noting them in `known`. Returns False if SAT should go on."""
    dead_ends = 0
    for solution in search:
        if solution:
            if len(known) < _MOST_KNOWN:
                known.append(solution)
            dead_ends = 0
            yield solution
        else:
            dead_ends += 1
            if dead_ends == patience and len(known) < _MOST_KNOWN and _has_sat():
                return False
    return True


def _has_sat() -> bool:
    """Where Python runs without compiled packages, as in a browser, the bit searches do it all."""
    return find_spec("pysat") is not None
