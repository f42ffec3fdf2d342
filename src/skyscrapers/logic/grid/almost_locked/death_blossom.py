"""Death Blossom: a cell whose every mark locks an Almost Locked Set."""

from collections.abc import Iterator
from functools import partial, reduce
from operator import and_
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
    sets, told = almost_locked_sets(position), set()
    for stem, values in _promising(position, sets):
        budget.check_clock()
        choices = [
            [each for each in sets if each.values & value_bit(x) and each.peers(x) >> stem & 1]
            for x in values_in(position.marks[stem])
        ]
        found = [
            (_size(petals), z, victims, petals)
            for z in values
            for victims, petals in _blossoms(position.places[z], z, choices).items()
        ]
        for _, z, victims, petals in sorted(found):
            if (z, victims) not in told:
                told.add((z, victims))
                yield _step(position, stem, petals, marks_among(position, victims, value_bit(z)))


def _promising(position: Position, sets: list[AlmostLockedSet]) -> Iterator[tuple[Cell, list[int]]]:
    """Each stem, with the values that all of its marks remove from some one cell.

    Removals are kept in one int, which has a block of one bit a cell for each value.
    """
    places, block = position.places, len(position.marks)
    offsets = {value: index * block for index, value in enumerate(places)}
    by_stems: dict[tuple[int, CellSet], int] = {}
    for each in sets:
        seen = [(x, stems) for x, _, peers in each.options if (stems := peers & places[x])]
        removed = sum([cells << offsets[value] for value, cells in seen])
        for x, stems in seen:
            by_stems[x, stems] = by_stems.get((x, stems), 0) | removed ^ stems << offsets[x]
    by_mark = {x: [0] * block for x in places}
    for (x, stems), removed in by_stems.items():
        for stem in cells_in(stems):
            by_mark[x][stem] |= removed
    for stem, marks in enumerate(position.marks):
        if marks.bit_count() > 1 and (
            removed := reduce(and_, [by_mark[x][stem] for x in values_in(marks)])
        ):
            yield stem, [z for z in places if removed >> offsets[z] & places[z]]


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
            if victims & seen
        ]
        if not grown:
            return {}
        blossoms = dict(sorted(grown, key=lambda each: -_size(each[1])))
    return blossoms


def _size(petals: _Petals) -> int:
    return sum([petal.size for petal in petals])


def _names(petals: _Petals) -> dict[AlmostLockedSet, str]:
    """One set may be the petal of several marks."""
    return dict(zip(dict.fromkeys(petals), LETTERS))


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
            *[set_part(f"petal {name}", "support", each) for each, name in _names(petals).items()],
        ),
        links=tuple(
            Link(Node((stem,), x), petal.node(x), strong=False) for x, petal in zip(values, petals)
        ),
    )


def _text(position: Position, stem: Cell, petals: _Petals, strikes: tuple[Candidate, ...]) -> str:
    layout, marks, z = position.layout, position.marks[stem], strikes[0].value
    sentences = [f"The stem, {layout.cell_names[stem]}, can only be {spoken_values(marks, 'or')}."]
    holders = 0
    names = _names(petals)
    for index, (x, petal) in enumerate(zip(values_in(marks), petals)):
        places = petal.places(x)
        holders |= petal.places(z)
        if petal not in petals[:index]:
            sentences.append(f"Petal {names[petal]} is {spoken_set(layout, petal)}.")
        sentences.append(
            f"If the stem is {spoken(x)}, petal {names[petal]} goes without it, as the stem shares "
            f"{meeting(layout, places | 1 << stem)} with {spoken_cells(layout, cells_in(places))}."
        )
    sentences.append(
        f"A petal that goes without one value holds all its others, and they all have {spoken(z)}."
    )
    return " ".join([*sentences, held_somewhere(layout, holders, strikes)])
