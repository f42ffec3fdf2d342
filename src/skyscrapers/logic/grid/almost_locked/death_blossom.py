"""Death Blossom: a cell whose every mark locks an Almost Locked Set."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from skyscrapers.logic.grid.almost_locked.sets import AlmostLockedSet, almost_locked_sets
from skyscrapers.logic.grid.almost_locked.wording import (
    LETTERS,
    held_somewhere,
    meeting,
    set_part,
    spoken_set,
    written_set,
)
from skyscrapers.logic.marks import marks_among
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import spoken, spoken_cells, spoken_values
from skyscrapers.model.position import Position
from skyscrapers.model.values import (
    Candidate,
    Cell,
    CellSet,
    cells_in,
    value_bit,
    value_name,
    values_in,
)
from skyscrapers.search.budget import Budget

#: A set for each of the stem's marks, in their order.
_Petals: TypeAlias = tuple[AlmostLockedSet, ...]


def death_blossom(position: Position, budget: Budget) -> Iterator[Step]:
    """Let each mark x of a stem cell see every x of a set, its petal, and let all petals have z.

    Whatever the stem is, one petal goes without that value and so holds z. A cell that sees every z
    of every petal is not z.
    """
    petals_of: dict[tuple[Cell, int], list[AlmostLockedSet]] = {}
    for each in almost_locked_sets(position):
        for value, _, peers in each.options:
            for stem in cells_in(peers & position.places[value]):
                petals_of.setdefault((stem, value), []).append(each)
    found = []
    for stem, marks in enumerate(position.marks):
        choices = [petals_of.get((stem, value), []) for value in values_in(marks)]
        if len(choices) > 1 and all(choices):
            budget.check_clock()
            for z in values_in(position.puzzle.all_values & ~marks):
                for victims, petals in _blossoms(position.places[z], z, choices).items():
                    found.append((_size(petals), stem, z, victims, petals))
    told = set()
    for _, stem, z, victims, petals in sorted(found):
        if (z, victims) not in told:
            told.add((z, victims))
            yield _step(position, stem, petals, marks_among(position, victims, value_bit(z)))


def _blossoms(
    places: CellSet, z: int, choices: list[list[AlmostLockedSet]]
) -> dict[CellSet, _Petals]:
    """For each set of victims, the smallest petals that give it."""
    blossoms: dict[CellSet, _Petals] = {places: ()}
    bit = value_bit(z)
    for choice in choices:
        smallest = {each.peers(z) & places: each for each in reversed(choice) if each.values & bit}
        grown = [
            (victims & seen, (*petals, petal))
            for victims, petals in blossoms.items()
            for seen, petal in smallest.items()
            if victims & seen and petal not in petals
        ]
        if not grown:
            return {}
        blossoms = dict(sorted(grown, key=lambda each: -_size(each[1])))
    return blossoms


def _size(petals: _Petals) -> int:
    return sum([petal.size for petal in petals])


def _step(position: Position, stem: Cell, petals: _Petals, strikes: tuple[Candidate, ...]) -> Step:
    layout, values = position.layout, values_in(position.marks[stem])
    shape = ", ".join(
        f"-{value_name(x)}- {written_set(layout, petal)}" for x, petal in zip(values, petals)
    )
    result = outcome(layout, (), strikes)
    return Step(
        position=position,
        technique="death-blossom",
        name="Death Blossom",
        text=partial(_text, position, stem, petals, strikes),
        notation=f"Death Blossom: [{layout.cell_names[stem]}], {shape} => {result}",
        strikes=strikes,
        parts=(
            Part("stem", "key", (stem,), values),
            *[set_part(f"petal {name}", "support", each) for name, each in zip(LETTERS, petals)],
        ),
        links=tuple(
            Link(Node((stem,), x), petal.node(x), strong=False) for x, petal in zip(values, petals)
        ),
    )


def _text(position: Position, stem: Cell, petals: _Petals, strikes: tuple[Candidate, ...]) -> str:
    layout, marks, z = position.layout, position.marks[stem], strikes[0].value
    sentences = [f"The stem, {layout.cell_names[stem]}, can only be {spoken_values(marks, 'or')}."]
    holders = 0
    for name, x, petal in zip(LETTERS, values_in(marks), petals):
        places = petal.places(x)
        holders |= petal.places(z)
        sentences.append(
            f"Petal {name} is {spoken_set(layout, petal)}. If the stem is {spoken(x)}, this petal "
            f"goes without it, as the stem shares {meeting(layout, places | 1 << stem)} with "
            f"{spoken_cells(layout, cells_in(places))}."
        )
    sentences.append(
        f"A petal that goes without one value holds all its others, and they all have {spoken(z)}."
    )
    return " ".join([*sentences, held_somewhere(layout, holders, strikes)])
