"""An edit to what is printed in a puzzle."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from skyscrapers.logic.wording import named
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.values import parity_values
from skyscrapers.model.values import as_rows, flatten


class Edit(NamedTuple):
    #: A clue's or a cell's name, `left 3` or `r1c2`, or else `region r1c2` or `parity r1c2`.
    at: str
    #: 0 removes what is there. A parity is 1 for odd and 2 for even.
    value: int


class Repair(NamedTuple):
    """Changes that leave the puzzle with exactly one solution."""

    message: str
    changes: tuple[Edit, ...]

    def apply(self, puzzle: Puzzle) -> Puzzle:
        return edited(puzzle, dict(self.changes))

    def to_dict(self) -> dict[str, Any]:
        return {"message": self.message, "changes": [edit._asdict() for edit in self.changes]}


class Suspect(NamedTuple):
    """A repair, with a weight for how often people make the slip that it undoes."""

    likelihood: float
    repair: Repair


def edited(puzzle: Puzzle, changes: Mapping[str, int]) -> Puzzle:
    size, cell_named = puzzle.size, puzzle.layout.cell_named
    numbers = {
        at: value for at, value in changes.items() if not at.startswith(("region", "parity"))
    }
    if len(numbers) == len(changes):
        return puzzle.with_numbers(numbers)
    regions = list(flatten(puzzle.regions or ()))
    allowed = [values for row in puzzle.allowed or () for values in row]
    for at in changes.keys() - numbers.keys():
        what, cell = at.split()
        if what == "region":
            regions[cell_named(cell)] = changes[at]
        else:
            allowed[cell_named(cell)] = (None, *parity_values(puzzle.tallest).values())[changes[at]]
    return replace(
        puzzle.with_numbers(numbers),
        regions=as_rows(regions, size) if regions else None,
        allowed=as_rows(allowed, size) if allowed else None,
    )


def suspect(likelihood: float, message: str, changes: dict[str, int]) -> Suspect:
    return Suspect(likelihood, Repair(message, tuple(Edit(*pair) for pair in changes.items())))


def number_at(place: str, value: int) -> str:
    """As in a sentence: `2 at left 3`, `5 in r6c3`."""
    return f"{named(value)} {'at' if is_clue(place) else 'in'} {place}"


def is_clue(place: str) -> bool:
    return " " in place
