"""The one way to settle a text that can be read in several ways.

The commonest reading that has exactly one solution is taken. If none has, the text gets the reading
or the refusal that its look suggests. Either way, a note names the other readings.
"""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, ParamSpec

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

if TYPE_CHECKING:
    from skyscrapers.search.engine import Status

# Work, not time, so that a text reads the same way on every machine.
_WORK = 20_000
_SOLUTIONS = {
    "unique": "one solution",
    "unknown": "no quick verdict",
    "multiple": "several solutions",
    "none": "no solution",
}
_MOST_NAMED = 4

Arguments = ParamSpec("Arguments")


class Reading:
    """A puzzle that a text may stand for."""

    def __init__(self, puzzle: Puzzle, label: str = "", option: str = "") -> None:
        self.puzzle = puzzle
        #: As it follows "Read as".
        self.label = label or _label_of(puzzle)
        #: How to ask for this reading on the command line.
        self.option = option

    @cached_property
    def verdict(self) -> "Status":
        from skyscrapers.search.budget import Budget
        from skyscrapers.search.engine import find_solutions

        return find_solutions(self.puzzle, 2, Budget(work=_WORK)).status

    def noting(self, *notes: str) -> "Reading":
        noted = copy(self)
        noted.puzzle = noting(self.puzzle, *notes)
        return noted


def _label_of(puzzle: Puzzle) -> str:
    noun = "grid in its ring of clues" if puzzle.has_ring else "Sudoku"
    return f"{'an' if puzzle.size in (8, 11) else 'a'} {puzzle.size}x{puzzle.size} {noun}"


class Choice(NamedTuple):
    """What a text comes to."""

    taken: Puzzle | PuzzleError
    #: Every reading, the commonest first. Empty if the text leaves no doubt.
    readings: tuple[Reading, ...] = ()
    #: How to type the text so that it leaves none.
    advice: str = ""

    @property
    def is_refusal(self) -> bool:
        return isinstance(self.taken, PuzzleError)

    def offers(self) -> tuple[Reading, ...]:
        """The readings, even if there is just one."""
        if self.readings or isinstance(self.taken, PuzzleError):
            return self.readings
        return (
            Reading(self.taken, option="--from " + ("ring" if self.taken.has_ring else "grid")),
        )

    def noting(self, *notes: str) -> "Choice":
        if not notes:
            return self
        taken = self.taken if isinstance(self.taken, PuzzleError) else noting(self.taken, *notes)
        return Choice(taken, tuple(each.noting(*notes) for each in self.readings), self.advice)

    def told(self, *, with_options: bool = True) -> Puzzle | PuzzleError:
        """The puzzle or the refusal, with the other readings named in its notes or its message."""
        if not self.readings:
            return self.taken
        if isinstance(self.taken, PuzzleError):
            others = _named(self.readings, with_options)
            error = PuzzleError(f"{self.taken}. It could be {others}. {self.advice}".strip())
            error.puzzle_id = self.taken.puzzle_id
            return error
        return replace(self.taken, notes=(self._note(with_options), *self.taken.notes))

    def _note(self, with_options: bool) -> str:
        chosen = next(each for each in self.readings if each.puzzle == self.taken)
        others = [each for each in self.readings if each is not chosen]
        if not others:
            return f"Read as {chosen.label}."
        if chosen.verdict != "none":
            others = [each for each in others if each.verdict != "none"]
        if not others:
            return f"Read as {chosen.label}, since no other reading has a solution."
        note = f"Read as {chosen.label}, which has {_SOLUTIONS[chosen.verdict]}."
        return f"{note} It could also be {_named(others, with_options)}. {self.advice}".strip()


def _named(readings: Iterable[Reading], with_options: bool) -> str:
    def named(reading: Reading) -> str:
        option = f" ({reading.option})" if with_options and reading.option else ""
        return f"{reading.label}, with {_SOLUTIONS[reading.verdict]}{option}"

    likeliest = sorted(readings, key=lambda reading: list(_SOLUTIONS).index(reading.verdict))
    return "; or ".join(map(named, likeliest[:_MOST_NAMED]))


def choose(readings: Iterable[Reading], usual: Puzzle | PuzzleError, advice: str = "") -> Choice:
    """Settle some readings, the commonest first. `usual` stands if none has just one solution."""
    offered = list(readings)
    if len(offered) == 1 and offered[0].puzzle == usual:
        return Choice(usual)
    distinct: list[Reading] = []
    for reading in offered:
        if all(reading.puzzle != earlier.puzzle for earlier in distinct):
            distinct.append(reading)
    if len(distinct) == 1 and distinct[0].puzzle == usual:
        return Choice(usual, (*distinct,))
    possible = [reading for reading in distinct if reading.verdict != "none"]
    best = [reading for reading in possible if reading.verdict == "unique"]
    if [reading.verdict for reading in possible] == ["unknown"]:
        best = possible
    return Choice(best[0].puzzle if best else usual, (*distinct,), advice)


def attempt(
    read: Callable[Arguments, Puzzle | Choice], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Choice:
    """What a reader makes of its text, with a refusal as a result."""
    try:
        found = read(*args, **kwargs)
    except PuzzleError as error:
        return Choice(error)
    return found if isinstance(found, Choice) else Choice(found)


def noting(puzzle: Puzzle, *notes: str) -> Puzzle:
    return replace(puzzle, notes=(*puzzle.notes, *notes)) if notes else puzzle
