"""What is wrong with a player's entries and marks. No message gives a right value away."""

from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.logic.broken_clues import broken_clues
from skyscrapers.logic.wording import spoken
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Grid, flatten
from skyscrapers.solving.contradictions import misplaced_values


def find_mistakes(puzzle: Puzzle, solution: Grid | None) -> tuple[Problem, ...]:
    """One for each slip. What the player can check by eye comes first.

    With the one `solution` that is a mistake for each wrong cell, with a visible sign of it if
    there is any. Without, it is the visible signs, once for each set of entries that they blame.
    """
    if not puzzle.has_progress:
        return ()
    entered = Position.of(replace(puzzle, candidates=()))
    signs = [*misplaced_values(puzzle, entered.values), *broken_clues(entered)]
    entries = {
        name for name, entry in zip(puzzle.layout.cell_names, flatten(puzzle.entries)) if entry
    }
    if not solution:
        blaming = {frozenset(entries.intersection(sign.where)): sign for sign in reversed(signs)}
        return tuple(sign for sign in signs if sign in blaming.values())
    shown, unseen = [], []
    for mistake in _departures(puzzle, solution):
        (cell,) = mistake.where
        if sign := next((sign for sign in signs if cell in sign.where), None):
            where = tuple(dict.fromkeys((cell, *sign.where)))
            shown.append(Problem(f"{mistake.message} {sign.message}", where))
        else:
            unseen.append(mistake)
    return (*shown, *unseen)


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
