"""What the catalogue knows about a technique."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.logic.step import Step
from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Kind
from skyscrapers.model.rules.rule import Rule
from skyscrapers.search.budget import Budget

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert", "extreme")

#: Yields the steps that a position allows, simplest first. Each one changes something. A finder
#: that can work for long between two steps reads the budget's clock, which raises `Exhausted`.
Finder: TypeAlias = Callable[[Position, Budget], Iterator[Step]]


class Technique(NamedTuple):
    """A row of the catalogue."""

    #: The `technique` of the steps that it finds, and the name of its text.
    key: str
    family: str
    find: Finder
    #: What one such step adds to the score, before its length is weighed.
    cost: float
    #: Its level in each kind of puzzle, or None where it is not used.
    sudoku: Level | None
    skyscrapers: Level | None
    #: The rules, by key or category, under which its proof holds. Any other rule turns it off.
    sound_under: tuple[str, ...]
    #: If any are listed, it is worth trying only under one of these rules.
    needs: tuple[str, ...] = ()

    def suits(self, rules: Collection[Rule]) -> bool:
        is_needed = not self.needs or any(rule.is_among(self.needs) for rule in rules)
        return is_needed and all(rule.is_among(self.sound_under) for rule in rules)

    def level_in(self, kind: Kind) -> Level | None:
        return self.sudoku if kind == "sudoku" else self.skyscrapers
