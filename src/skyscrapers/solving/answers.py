"""Judge a filled grid by the rules alone, so that every right answer passes."""

import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from skyscrapers.formats.answer import answer_rows
from skyscrapers.logic.wording import spoken
from skyscrapers.model import validation
from skyscrapers.model.checker import is_solution
from skyscrapers.model.drawable import Drawable
from skyscrapers.model.json_fields import with_whole_numbers
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.puzzle import Puzzle, require_puzzle
from skyscrapers.model.values import PARK, as_rows, flatten, values_in
from skyscrapers.solving.contradictions import barred_values, defeated_clues, repeats

MistakeKind: TypeAlias = Literal["repeat", "clue", "given", "value", "empty"]

_MOST_NAMED = 6


class Mistake(NamedTuple):
    """A rule that an answer breaks, with the names of the cells and clues that show it."""

    kind: MistakeKind
    message: str
    where: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "message": self.message, "where": list(self.where)}


@dataclass(frozen=True)
class CheckResult(Drawable):
    puzzle: Puzzle = field(repr=False)
    correct: bool
    mistakes: tuple[Mistake, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"correct": self.correct, "mistakes": [each.to_dict() for each in self.mistakes]}


def check(puzzle: Puzzle, answer: Sequence[Sequence[int]] | str | None = None) -> CheckResult:
    """Judge an answer, as rows or as text, or else the puzzle's entries. Nothing is searched.

    A given may be left blank in the answer.

    >>> check(Puzzle(3, top=[3, 0, 0]), "123/231/312").correct
    True
    >>> check(Puzzle(3, top=[3, 0, 0]), "213/321/132").mistakes[0].message
    'Column 1 from the top must show 3 buildings, but shows 2 buildings.'
    """
    require_puzzle(puzzle)
    if answer is None:
        answer = puzzle.entries
    elif isinstance(answer, str):
        answer = answer_rows(answer, puzzle)
    givens, legal = flatten(puzzle.givens), values_in(puzzle.all_values)
    written = [
        given if value is None or validation.whole(value) == 0 else value
        for given, value in zip(givens, _cells(answer, puzzle.size))
    ]
    # A value that no cell may hold is a mistake of its own, and takes no part in the others.
    values = [int(value) if validation.whole(value) in legal else 0 for value in written]
    problems: dict[MistakeKind, Iterator[Problem]] = {
        "given": _overwritten(puzzle, written, values),
        "value": _unfit(puzzle, written, values),
        "repeat": repeats(puzzle, values),
        "clue": _broken_clues(puzzle, values),
        "empty": _gaps(puzzle, written),
    }
    mistakes = tuple(Mistake(kind, *problem) for kind, each in problems.items() for problem in each)
    correct = is_solution(puzzle, as_rows(values, puzzle.size))
    if correct == bool(mistakes):
        raise AssertionError(f"the rule checker disagrees about {values} for {puzzle}")
    return CheckResult(puzzle, correct, mistakes)


def _cells(answer: Sequence[Sequence[int]], size: int) -> Iterator[Any]:
    for number, row in enumerate(validation.sized(answer, size, "the answer", "rows"), 1):
        for value in validation.sized(row, size, f"row {number} of the answer", "cells"):
            # Other programs write 4 as 4.0 or as "4".
            is_digits = isinstance(value, str) and value.isdecimal() and len(value) < 10
            yield int(value) if is_digits else with_whole_numbers(value)


def _told(value: Any) -> str:
    number = validation.whole(value)
    return spoken(PARK) if number == PARK else reprlib.repr(number or value)


def _overwritten(puzzle: Puzzle, written: list[Any], values: list[int]) -> Iterator[Problem]:
    cells = zip(puzzle.layout.cell_names, flatten(puzzle.givens), written, values)
    for name, given, typed, value in cells:
        if given and value != given:
            message = f"{name} is given as {spoken(given)}, so it cannot be {_told(typed)}."
            yield Problem(message, (name,))


def _unfit(puzzle: Puzzle, written: list[Any], values: list[int]) -> Iterator[Problem]:
    expected = f"1 to {puzzle.tallest}" + " or a park" * bool(puzzle.parks)
    for name, typed, value in zip(puzzle.layout.cell_names, written, values):
        if not value and validation.whole(typed) != 0:
            yield Problem(f"{name} is {_told(typed)}, but a cell holds {expected}.", (name,))
    yield from barred_values(puzzle, values)


def _broken_clues(puzzle: Puzzle, values: list[int]) -> Iterator[Problem]:
    """A full line is read as it stands. Any other is wrong if no way to finish it fits."""
    layout, meaning = puzzle.layout, puzzle.meaning
    told = set()
    for edge, clue in puzzle.clues.items():
        sight = layout.sight(edge)
        line = [values[cell] for cell in sight]
        if all(line) and (found := meaning.read(line)) != clue:
            shows = f"shows {meaning.shown(found)}" if found else "does not"
            message = f"{layout.sight_name(edge)} must show {meaning.shown(clue)}, but {shows}."
            yield Problem(capitalised(message), (edge.name, *[layout.cell_names[c] for c in sight]))
            told.add(tuple(end.name for end in layout.ends_of(layout.line_at(edge))))
    if not all(values):
        yield from defeated_clues(puzzle, values, told)


def _gaps(puzzle: Puzzle, written: list[Any]) -> Iterator[Problem]:
    cells = zip(puzzle.layout.cell_names, written)
    if gaps := [name for name, typed in cells if validation.whole(typed) == 0]:
        named = listed(gaps) if len(gaps) <= _MOST_NAMED else f"{len(gaps)} cells"
        yield Problem(f"{named} {'are' if gaps[1:] else 'is'} still empty.", tuple(gaps))
