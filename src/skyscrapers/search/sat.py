"""The search for large or stubborn puzzles: CaDiCaL, through python-sat."""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from pysat.solvers import Cadical195

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Grid, ValueSet
from skyscrapers.search.budget import Budget
from skyscrapers.search.cnf import Formula

# CaDiCaL holds the GIL and cannot be stopped, so the clock is read between slices this long.
_CONFLICTS_A_SLICE = 500
_WORK_A_SLICE = 250
# A browser has neither threads nor Ctrl-C.
_HAS_THREADS = sys.platform != "emscripten"


def sat_solutions(
    puzzle: Puzzle, options: Sequence[ValueSet], budget: Budget, known: Sequence[Grid] = ()
) -> Iterator[Grid]:
    """Yield each solution that is not among the `known` ones."""
    budget.spend()
    formula = Formula(puzzle, options)
    # On the main thread python-sat takes over SIGINT and jumps out of the solver, leaving it
    # broken. On another it leaves signals alone, and Ctrl-C arrives as usual after the slice.
    with Cadical195(bootstrap_with=formula.clauses) as solver, ThreadPoolExecutor(1) as thread:
        run = solver.solve_limited
        for solution in known:
            solver.add_clause(formula.excluding(solution))
        while True:
            solver.conf_budget(_CONFLICTS_A_SLICE)
            satisfiable = thread.submit(run).result() if _HAS_THREADS else run()
            if satisfiable is None:
                budget.spend(_WORK_A_SLICE)
            elif satisfiable:
                solution = formula.decode(solver.get_model())
                yield solution
                budget.spend()
                solver.add_clause(formula.excluding(solution))
            else:
                return
