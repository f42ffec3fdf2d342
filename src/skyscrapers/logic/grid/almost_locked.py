"""Almost Locked Sets: k cells of a house with k + 1 values between them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skyscrapers.logic.grid.subsets import small_unions
from skyscrapers.logic.marks import common_peers, repeating_cells
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import (
    all_of,
    number_word,
    peers_lose,
    shared_house,
    shared_kinds,
    spoken,
    spoken_cells,
    spoken_values,
    written_values,
)
from skyscrapers.model.position import Position
from skyscrapers.model.values import (
    Candidate,
    CellSet,
    ValueSet,
    cell_set,
    cells_in,
    value_bit,
    value_set,
    values_in,
)
from skyscrapers.search.budget import Budget

#: The most cells in a set. Past 9x9 the larger sets are too many to try.
_LARGEST, _LARGEST_PAST_NINE = 8, 4


class _Set(NamedTuple):
    cells: CellSet
    values: ValueSet
    #: For each of its values, the candidates that see all of the set's places for it.
    watchers: dict[int, CellSet]


def als_xz(position: Position, budget: Budget) -> Iterator[Step]:
    """An Almost Locked Set holds all of its values but one.

    Let sets A and B both have x, with every x of A seeing every x of B. One set then goes without
    x and holds all its other values. So a value z that both have is in one of them, and a cell that
    sees every z of both cannot be z.

    With two such values x, each set goes without one and holds the other. Both sets then hold all
    their other values, and the two hold each x between them.
    """
    told = set()
    for one, other in _linked_pairs(position, _almost_locked_sets(position, budget), budget):
        budget.check_clock()
        restricted = _restricted(position, one, other)
        victims = _victims(one, other, restricted)
        outside = ~(one.cells | other.cells)
        strikes = tuple(
            sorted(Candidate(cell, v) for v in victims for cell in cells_in(victims[v] & outside))
        )
        if strikes and strikes not in told:
            told.add(strikes)
            yield _step(position, one, other, restricted, strikes)


def _almost_locked_sets(position: Position, budget: Budget) -> list[_Set]:
    layout, marks, places = position.layout, position.marks, position.places
    largest = _LARGEST if layout.size <= 9 else _LARGEST_PAST_NINE
    avoided = repeating_cells(position)
    found: dict[CellSet, ValueSet] = {}
    for house in layout.houses:
        budget.check_clock()
        cells = [cell for cell in house.cells if marks[cell] and not avoided >> cell & 1]
        for chosen, values in _house_sets(tuple([marks[cell] for cell in cells]), largest):
            found[cell_set([cells[index] for index in chosen])] = values
    return [
        _Set(
            members,
            values,
            {v: common_peers(layout, members & places[v]) & places[v] for v in values_in(values)},
        )
        for members, values in found.items()
    ]


@lru_cache(maxsize=1024)
def _house_sets(marks: tuple[ValueSet, ...], largest: int) -> list[tuple[list[int], ValueSet]]:
    return [
        (cells_in(chosen), values)
        for size in range(1, min(len(marks), largest) + 1)
        for chosen, values in small_unions(marks, size, size + 1)
        if values.bit_count() > size
    ]


def _linked_pairs(position: Position, sets: list[_Set], budget: Budget) -> list[tuple[_Set, _Set]]:
    """The pairs of sets with an x, and a second x or a z with a victim, the smallest first."""
    # For each set, and by index: the sets that share an x with it, two of them, and a likely z.
    once, twice, striking = [0] * len(sets), [0] * len(sets), [0] * len(sets)
    for value, places in position.places.items():
        # Many sets have a value in the same cells, and need comparing only once.
        alike: dict[tuple[CellSet, CellSet], int] = {}
        for index, each in enumerate(sets):
            if each.watchers.get(value):
                key = each.cells & places, each.watchers[value]
                alike[key] = alike.get(key, 0) | 1 << index
        for (_, watchers), members in alike.items():
            budget.check_clock()
            restricted = watched = 0
            for (other_cells, other_watchers), others in alike.items():
                if other_cells & watchers == other_cells:
                    restricted |= others
                elif other_watchers & watchers:
                    watched |= others
            for index in cells_in(members):
                twice[index] |= once[index] & restricted
                once[index] |= restricted
                striking[index] |= watched
    pairs = [
        (one, sets[other])
        for index, one in enumerate(sets)
        for other in cells_in((once[index] & striking[index] | twice[index]) >> index << index)
        if not one.cells & sets[other].cells
    ]
    return sorted(pairs, key=lambda pair: (pair[0].cells | pair[1].cells).bit_count())


def _restricted(position: Position, one: _Set, other: _Set) -> ValueSet:
    """The values that the two sets cannot both hold."""
    restricted = 0
    for value in values_in(one.values & other.values):
        if not other.cells & position.places[value] & ~one.watchers[value]:
            restricted |= value_bit(value)
    return restricted


def _victims(one: _Set, other: _Set, restricted: ValueSet) -> dict[int, CellSet]:
    if restricted.bit_count() == 1:
        shared = values_in(one.values & other.values & ~restricted)
        return {z: one.watchers[z] & other.watchers[z] for z in shared}
    victims = {x: one.watchers[x] & other.watchers[x] for x in values_in(restricted)}
    for each in (one, other):
        for value in values_in(each.values & ~restricted):
            victims[value] = victims.get(value, 0) | each.watchers[value]
    return victims


def _step(
    position: Position, one: _Set, other: _Set, restricted: ValueSet, strikes: tuple[Candidate, ...]
) -> Step:
    layout = position.layout
    lost = value_set([value for _, value in strikes])
    sets = ", ".join(
        f"{letter}={merged(layout, cells_in(each.cells))} {{{written_values(each.values)}}}"
        for letter, each in zip("AB", (one, other))
    )
    shape = f"{sets}, X={written_values(restricted)}"
    if restricted.bit_count() == 1:
        shape += f", Z={written_values(lost)}"
    links = [
        Link(_node(position, one, x), _node(position, other, x), strong=False)
        for x in values_in(restricted)
    ]
    return Step(
        position=position,
        technique="als-xz",
        name="ALS-XZ",
        text=(
            f"{_introduction(position, 'A', one)} {_introduction(position, 'B', other)} "
            + _argument(position, (one, other), restricted, strikes)
        ),
        notation=f"Almost Locked Set XZ-Rule: {shape} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        parts=(
            Part("set A", "key", tuple(cells_in(one.cells)), values_in(one.values)),
            Part("set B", "support", tuple(cells_in(other.cells)), values_in(other.values)),
        ),
        links=tuple(links),
    )


def _node(position: Position, each: _Set, value: int) -> Node:
    return Node(tuple(cells_in(each.cells & position.places[value])), value)


def _introduction(position: Position, letter: str, each: _Set) -> str:
    layout, cells = position.layout, cells_in(each.cells)
    if len(cells) == 1:
        choice = spoken_values(each.values, "or")
        return f"Set {letter} is {spoken_cells(layout, cells)}, which can only be {choice}."
    return (
        f"Set {letter} is {spoken_cells(layout, cells)} in {shared_house(layout, cells).name}: "
        f"{number_word(len(cells))} cells that hold all but one of {spoken_values(each.values)}."
    )


def _argument(
    position: Position,
    sets: tuple[_Set, _Set],
    restricted: ValueSet,
    strikes: tuple[Candidate, ...],
) -> str:
    layout, places = position.layout, position.places
    both = sets[0].cells | sets[1].cells
    sentences = []
    for x in values_in(restricted):
        houses = layout.houses_holding(both & places[x])
        sentences.append(
            f"Their places for {spoken(x)} ({spoken_cells(layout, cells_in(both & places[x]))}) "
            f"share {houses[0].name if houses else shared_kinds(layout)}, so the sets cannot both "
            "hold it."
        )
    doubly_linked = restricted.bit_count() > 1
    sentences.append(
        "Each set must then go without one of those two and hold all its other values."
        if doubly_linked
        else "A set that goes without it holds all its other values."
    )
    left = set(strikes)
    for z in sorted({value for _, value in strikes}):
        apart = doubly_linked and not restricted & value_bit(z)
        for cells in (sets[0].cells, sets[1].cells) if apart else (both,):
            holders = cells_in(cells & places[z])
            peers = layout.seen_by_all(holders)
            lost = sorted(each for each in left if each.value == z and peers >> each.cell & 1)
            if holders and lost:
                left.difference_update(lost)
                witnesses = all_of(len(holders)) if len(holders) > 1 else "it"
                sentences.append(f"So {spoken_cells(layout, holders, 'or')} is {spoken(z)}.")
                sentences.append(peers_lose(layout, lost, witnesses))
    return " ".join(sentences)
