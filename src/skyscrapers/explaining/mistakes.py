"""What is wrong with a player's entries and marks. No message gives a right value away."""

from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.logic.clues.broken import broken_clues
from skyscrapers.logic.wording import spoken
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Grid, flatten
from skyscrapers.solving.contradictions import misplaced_values


def find_mistakes(puzzle: Puzzle, solution: Grid | None) -> tuple[Problem, ...]:
    """First what the player can check by eye, then what only the one `solution` shows."""
    if not puzzle.has_progress:
        return ()
    entered = Position.of(replace(puzzle, candidates=()))
    mistakes = [*misplaced_values(puzzle, entered.values), *broken_clues(entered)]
    if solution:
        mistakes += _departures(puzzle, solution)
    return tuple(mistakes)


def _departures(puzzle: Puzzle, solution: Grid) -> Iterator[Problem]:
    written = [marks for row in puzzle.candidates for marks in row]
    for name, given, entry, marks, answer in zip(
        puzzle.layout.cell_names,
        *map(flatten, (puzzle.givens, puzzle.entries)),
        written,
        flatten(solution),
    ):
        if entry and entry != answer:
            yield Problem(f"{name} is wrong: it is not {spoken(entry)}.", (name,))
        elif not (given or entry) and marks is not None and answer not in marks:
            yield Problem(f"{name} has lost its true value from its pencil marks.", (name,))
