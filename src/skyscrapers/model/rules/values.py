"""The rules that say which values a cell may take."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

from skyscrapers.model.prose import counted, listed
from skyscrapers.model.rules.rule import ValueRule
from skyscrapers.model.values import PARK, Cell, ValueLists, ValueSet, value_bit, value_set

Parity: TypeAlias = Literal["odd", "even"]


@dataclass(frozen=True)
class Parks(ValueRule):
    #: How many each house holds.
    count: int

    key = "parks"
    title = "Parks"

    @property
    def name(self) -> str:
        return counted(self.count, "park")

    def applied_to(self, options: Sequence[ValueSet]) -> Sequence[ValueSet]:
        return [values | value_bit(PARK) for values in options]

    def words(self, noun: str) -> str:
        return "A park, written x, is a cell with no building. It is never seen and hides nothing."

    def to_dict(self) -> dict[str, Any]:
        return {"parks": self.count}


@dataclass(frozen=True)
class Allowed(ValueRule):
    rows: ValueLists
    tallest: int

    key = "allowed"
    title = "Marked cells"

    @cached_property
    def signs(self) -> dict[Cell, Parity | tuple[int, ...]]:
        """How each limited cell is drawn: as an odd or an even cell, or with its list of values."""
        parities = {values: parity for parity, values in parity_values(self.tallest).items()}
        lists = [values for row in self.rows for values in row]
        return {cell: parities.get(values, values) for cell, values in enumerate(lists) if values}

    @property
    def name(self) -> str:
        kinds = {sign if isinstance(sign, str) else "limited" for sign in self.signs.values()}
        return f"{listed(kind for kind in ('odd', 'even', 'limited') if kind in kinds)} cells"

    def applied_to(self, options: Sequence[ValueSet]) -> Sequence[ValueSet]:
        lists = [values for row in self.rows for values in row]
        return [old & value_set(values) if values else old for old, values in zip(options, lists)]

    def limit_of(self, cell: Cell) -> str:
        """As it follows the name of a limited cell: `is an odd cell`, `takes only 1 or 4`."""
        sign = self.signs[cell]
        if isinstance(sign, str):
            return f"is an {sign} cell"
        return f"takes only {listed(['a park' if v == PARK else v for v in sign], 'or')}"

    def words(self, noun: str) -> str:
        sentences = {
            "odd": f"A cell with a grey disc holds an odd {noun}.",
            "even": f"A cell with a grey square holds an even {noun}.",
            "limited": f"A cell that lists some {noun}s holds one of them.",
        }
        return " ".join(sentence for kind, sentence in sentences.items() if kind in self.name)

    def to_dict(self) -> dict[str, Any]:
        return {"allowed": [[values and list(values) for values in row] for row in self.rows]}


def parity_values(tallest: int) -> dict[Parity, tuple[int, ...]]:
    """What odd and even cells may take. Neither may be a park.

    >>> parity_values(5)
    {'odd': (1, 3, 5), 'even': (2, 4)}
    """
    return {"odd": tuple(range(1, tallest + 1, 2)), "even": tuple(range(2, tallest + 1, 2))}
