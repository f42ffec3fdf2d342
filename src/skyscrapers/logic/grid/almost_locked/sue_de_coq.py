"""Sue de Coq: a subset that is spread over two houses."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from skyscrapers.logic.grid.almost_locked.sets import AlmostLockedSet, sets_in
from skyscrapers.logic.grid.almost_locked.wording import set_part, written_set
from skyscrapers.logic.marks import marks_among, repeating_cells
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import (
    cannot_be,
    number_word,
    spoken_cells,
    spoken_values,
    written_values,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate, CellSet, ValueSet, cell_set, cells_in, values_in
from skyscrapers.search.budget import Budget


class _Found(NamedTuple):
    size: int
    #: The cells taken from where the houses meet, and their marks.
    core: CellSet
    values: ValueSet
    houses: tuple[House, House]
    #: A set in each house.
    wings: tuple[AlmostLockedSet, AlmostLockedSet]

    @property
    def spare(self) -> ValueSet:
        """The core's values that neither wing has."""
        return self.values & ~self.wings[0].values & ~self.wings[1].values


def sue_de_coq(position: Position, budget: Budget) -> Iterator[Step]:
    """Take k cells where two houses meet, the core, and an Almost Locked Set in each house.

    A set takes all of its values but one, so it leaves at most one of them to the core. If the core
    has only k - 2 values that are in neither set, it needs those and one from each set. The core
    and a set then hold all of that set's values and the k - 2, which the rest of their house loses.
    """
    told = set()
    for found in sorted(_patterns(position, budget)):
        strikes = tuple(sorted({each for side in (0, 1) for each in _lost(position, found, side)}))
        if strikes and strikes not in told:
            told.add(strikes)
            yield _step(position, found, strikes)


def _patterns(position: Position, budget: Budget) -> Iterator[_Found]:
    marks, avoided = position.marks, repeating_cells(position)
    sets = {house.name: sets_in(position, house) for house in position.layout.houses}
    for line, block, shared in _meetings(position.layout):
        budget.check_clock()
        cells = [cell for cell in shared if marks[cell] and not avoided >> cell & 1]
        for chosen in (*combinations(cells, 2), *combinations(cells, 3)):
            core, values = cell_set(chosen), marks[chosen[0]] | marks[chosen[1]] | marks[chosen[-1]]
            if values.bit_count() < len(chosen) + 2:
                continue
            others = [each for each in sets[block.name] if not each.cells & core]
            for one in sets[line.name] if others else ():
                if one.cells & core:
                    continue
                taken, left = values & one.values, values & ~one.values
                for other in others:
                    if (
                        not other.values & taken
                        and (left & ~other.values).bit_count() == len(chosen) - 2
                        and taken
                        and left & other.values
                        and not one.cells & other.cells
                    ):
                        size = len(chosen) + one.size + other.size
                        yield _Found(size, core, values, (line, block), (one, other))


@lru_cache(maxsize=16)
def _meetings(layout: Layout) -> list[tuple[House, House, list[int]]]:
    return [
        (one, other, shared)
        for one, other in combinations(layout.houses, 2)
        if len(shared := cells_in(one.cell_set & other.cell_set)) > 1
    ]


def _lost(position: Position, found: _Found, side: int) -> tuple[Candidate, ...]:
    wing = found.wings[side]
    rest = found.houses[side].cell_set & ~found.core & ~wing.cells
    return marks_among(position, rest, wing.values | found.spare)


def _step(position: Position, found: _Found, strikes: tuple[Candidate, ...]) -> Step:
    layout, core = position.layout, cells_in(found.core)
    shape = [f"{merged(layout, core)} {{{written_values(found.values)}}}"]
    shape += [written_set(layout, wing) for wing in found.wings]
    return Step(
        position=position,
        technique="sue-de-coq",
        name="Sue de Coq",
        text=partial(_text, position, found),
        notation=f"Sue de Coq: {', '.join(shape)} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        parts=(
            Part("core", "key", tuple(core), values_in(found.values)),
            *[
                set_part(f"set in {house.name}", "support", wing)
                for house, wing in zip(found.houses, found.wings)
            ],
        ),
    )


def _text(position: Position, found: _Found) -> str:
    layout, core = position.layout, cells_in(found.core)
    sentences = [
        f"The core, {spoken_cells(layout, core)}, lies in {found.houses[0].name} and "
        f"{found.houses[1].name}, and can hold only {spoken_values(found.values)}."
    ]
    for house, wing in zip(found.houses, found.wings):
        sentences.append(
            f"In {house.name}, {spoken_cells(layout, cells_in(wing.cells))} can hold only "
            f"{spoken_values(wing.values, 'or' if wing.size == 1 else 'and')}, which leaves just "
            "one of those values for the core."
        )
    spare = f", and {spoken_values(found.spare)} as well" if found.spare else ""
    sentences.append(
        f"To fill its {number_word(len(core))} cells, the core needs both values left to it{spare}."
    )
    for side, (house, wing) in enumerate(zip(found.houses, found.wings)):
        if lost := _lost(position, found, side):
            sentences.append(
                f"So {spoken_cells(layout, cells_in(found.core | wing.cells))} use up "
                f"{spoken_values(wing.values | found.spare)} in {house.name}: "
                f"{cannot_be(layout, lost)}."
            )
    return " ".join(sentences)
