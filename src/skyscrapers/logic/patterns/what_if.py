"""A what-if that follows one digit alone, through the houses that it is given."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skyscrapers.logic.patterns.wording import named, removal
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.what_if import wording
from skyscrapers.logic.what_if.contradictions import no_place
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate, Cell, CellSet, cells_in
from skyscrapers.search.budget import Budget, Exhausted

# Nobody reads a what-if with more cases than this.
_MOST_CASES = 60
# The cases that may be tried in search of one.
_PATIENCE = 30_000


class _Cases(NamedTuple):
    """A house, and why each of its places fails. With no place left it is the contradiction."""

    house: House
    failures: tuple[tuple[Cell, "_Cases"], ...]

    def flattened(self) -> list["_Cases"]:
        return [self, *(each for _, cases in self.failures for each in cases.flattened())]


def rules_out(
    layout: Layout, places: CellSet, houses: Sequence[House], cell: Cell, budget: Budget
) -> bool:
    """Whether the digit in `cell` leaves no way to give each of `houses` one from `places`."""
    return _failure(layout, places, houses, cell, budget) is not None


def houses_needed(
    layout: Layout, places: CellSet, houses: Sequence[House], cell: Cell, budget: Budget
) -> list[House]:
    """Some of `houses` that rule out `cell`, with none to spare. Empty if all of them do not."""
    cases = _failure(layout, places, houses, cell, budget)
    needed = list(dict.fromkeys(each.house for each in cases.flattened())) if cases else []
    for house in sorted(needed, key=lambda house: -(house.cell_set & places).bit_count()):
        others = [each for each in needed if each != house]
        if rules_out(layout, places, others, cell, budget):
            needed = others
    return needed


def what_if(position: Position, digit: int, houses: Sequence[House], cell: Cell) -> Step:
    """The step for a cell that `houses` are known to rule out."""
    layout, places, budget = position.layout, position.places[digit], Budget(work=_PATIENCE)
    try:
        needed = houses_needed(layout, places, houses, cell, budget)
        cases = _failure(layout, places, needed, cell, budget)
    except Exhausted:
        cases = None
    if not cases or len(cases.flattened()) > _MOST_CASES:
        return by_trying_all(position, digit, 1 << cell)
    return _told(position, Candidate(cell, digit), cases)


def by_trying_all(position: Position, digit: int, victims: CellSet) -> Step:
    """The bare result, where the reasoning is too long to tell."""
    strikes, result, _ = removal(position.layout, victims, digit)
    cells = tuple(cells_in(victims))
    names = named(position.layout, cells, "or")
    return Step(
        position=position,
        technique=wording.WHAT_IF,
        name="What If",
        digit=digit,
        text=f"Suppose that {names} is {digit}. Then every way of placing the other {digit}s "
        "leaves some house without one. The cases are too many to write out.",
        notation=f"What If: no way to place the other {digit}s => {result}",
        strikes=strikes,
        parts=(Part("assumption", "extra", cells, (digit,)),),
    )


def _failure(
    layout: Layout, places: CellSet, houses: Sequence[House], cell: Cell, budget: Budget
) -> _Cases | None:
    budget.spend()
    places &= ~(layout.peer_sets[cell] | 1 << cell)
    waiting = [house for house in houses if not house.cell_set >> cell & 1]
    if not waiting:
        return None
    house = min(waiting, key=lambda house: (house.cell_set & places).bit_count())
    failures = []
    for choice in cells_in(house.cell_set & places):
        if not (cases := _failure(layout, places, waiting, choice, budget)):
            return None
        failures.append((choice, cases))
    return _Cases(house, tuple(failures))


def _told(start: Position, assumed: Candidate, cases: _Cases) -> Step:
    """Each place of a house but its last gets a what-if of its own, which leaves a single."""
    digit, steps = assumed.value, [wording.assumption(start, assumed)]
    while cases.failures:
        *others, (last, rest) = cases.failures
        for cell, failure in others:
            steps.append(_told(steps[-1].apply(), Candidate(cell, digit), failure))
        steps.append(wording.single(start, steps[-1].apply(), Candidate(last, digit), cases.house))
        cases = rest
    ending = no_place(start, steps[-1].apply(), cases.house, digit)
    return replace(wording.what_if(steps, *ending), digit=digit)
