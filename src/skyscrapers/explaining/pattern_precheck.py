"""The position that patterns are looked for in: whether it holds up, and how far basics take it."""

from collections.abc import Iterator

from skyscrapers.logic.marks import values_without_place
from skyscrapers.logic.patterns.wording import pattern_key
from skyscrapers.logic.step import Step
from skyscrapers.logic.wording import spoken
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import whole
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import find_solutions
from skyscrapers.solving import Status
from skyscrapers.solving.contradictions import misplaced_values

_SEVERAL = "This position has several solutions. Its patterns hold in every one of them."
_UNKNOWN = "Out of time before it was known whether this position has exactly one solution."
_NONE = "This position has no solution, so its patterns cannot lead to one."
_PLAYERS_FAULT = " The puzzle itself has one: an entry or a missing pencil mark is wrong."


def check_choices(puzzle: Puzzle, digit: int | None, technique: str | None) -> None:
    if digit is not None and whole(digit) not in range(1, puzzle.tallest + 1):
        raise PuzzleError(f"the digit is {digit!r}: expected 1 to {puzzle.tallest}")
    if technique is not None:
        pattern_key(technique)


def sound_position(puzzle: Puzzle) -> Position:
    """The puzzle's position. A digit that stands twice in a house is refused, with its cells."""
    position = Position.of(puzzle)
    if problems := [problem.message for problem in misplaced_values(puzzle, position.values)]:
        raise PuzzleError(f"the position contradicts itself. {' '.join(problems)}")
    return position


def verdict_on(position: Position, budget: Budget) -> tuple[Status, tuple[Problem, ...]]:
    """How many solutions the position has, and what to warn of. No finder is told the answer."""
    puzzle = position.puzzle
    status = find_solutions(puzzle, 2, budget, position.options).status
    if status == "unique":
        return status, ()
    if status != "none":
        return status, (Problem(_SEVERAL if status == "multiple" else _UNKNOWN, ()),)
    is_players_fault = puzzle.has_progress and bool(find_solutions(puzzle, 1, budget).solutions)
    return "none", (Problem(_NONE + _PLAYERS_FAULT * is_players_fault, ()), *_dead_ends(position))


def _dead_ends(position: Position) -> Iterator[Problem]:
    """Cells with no candidate, and houses with no place for a digit."""
    layout = position.layout
    for name, options in zip(layout.cell_names, position.options):
        if not options:
            yield Problem(f"{name} has no candidate left.", (name,))
    for house, value in values_without_place(position, position.places):
        empty = tuple(layout.cell_names[cell] for cell in house.cells if not position.values[cell])
        yield Problem(capitalised(f"{house.name} has no place left for {spoken(value)}."), empty)


def advanced(position: Position) -> tuple[Position, tuple[Step, ...]]:
    """Where singles, intersections and subsets run out, and the steps that lead there."""
    steps = tuple(basic_steps(position))
    return steps[-1].apply() if steps else position, steps


def basic_steps(position: Position) -> Iterator[Step]:
    # The ladder brings every technique with it, which a plain listing has no use for.
    from skyscrapers.explaining.path import easiest_path
    from skyscrapers.logic.ladders import basic_rungs

    return easiest_path(position, basic_rungs(position.puzzle), Budget())
