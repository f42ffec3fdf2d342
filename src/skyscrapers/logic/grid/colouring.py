"""Colouring: the cells that one value's pairs join are true in alternation."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple, TypeAlias

from skyscrapers.logic.marks import marks_among, unrepeated_places
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.patterns.chain import pairs_in
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import (
    cannot_be,
    peers_lose,
    shared_house,
    shared_kinds,
    spoken,
    spoken_cells,
)
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import Cell, CellSet, cells_in, value_bit, value_name
from skyscrapers.search.budget import Budget


class _Colour(NamedTuple):
    """Cells that all hold the value, or none of which does."""

    cells: CellSet
    #: The cells that see any of them.
    peers: CellSet


_Cluster: TypeAlias = tuple[_Colour, _Colour]
_LETTERS = "ABCD"


def simple_colouring(position: Position, budget: Budget) -> Iterator[Step]:
    """A house with two places for a value has it in just one, so give them opposite colours.

    In a cluster of such pairs, one whole colour is true and the other false. A colour that stands
    twice in a house is the false one (a wrap), and a cell that sees both colours is false (a trap).
    """
    layout = position.layout
    for value, places in unrepeated_places(position).items():
        for a, b in _clusters(layout, places):
            if victims := a.peers & b.peers & places & ~(a.cells | b.cells):
                strikes = marks_among(position, victims, value_bit(value))
                reason = peers_lose(layout, strikes, "a cell of each colour")
                yield _step(position, "Simple Colors Trap", value, (a, b), victims, reason)
            for false, true in ((a, b), (b, a)):
                if false.cells & false.peers:
                    reason = (
                        f"{_meeting(layout, false, false)} and are both A, so A is the false "
                        f"colour: {_denial(position, value, false)}."
                    )
                    colours = (false, true)
                    yield _step(position, "Simple Colors Wrap", value, colours, false.cells, reason)


def multi_colouring(position: Position, budget: Budget) -> Iterator[Step]:
    """Take two clusters, one coloured A and B and the other C and D.

    If A sees both C and D, it is false. If A sees C, they are not both true, so B or D is true,
    and a cell that sees both of those is false.
    """
    for value, places in unrepeated_places(position).items():
        budget.check_clock()
        told = set()
        for first, second in combinations(_clusters(position.layout, places), 2):
            for step in _between_clusters(position, value, first, second):
                if step.strikes not in told:
                    told.add(step.strikes)
                    yield step


@lru_cache(maxsize=256)
def _clusters(layout: Layout, places: CellSet) -> list[_Cluster]:
    """The two colours of each cluster, the smallest cluster first."""
    partners: dict[Cell, CellSet] = {}
    for low, high, _ in pairs_in(layout, places):
        partners[low] = partners.get(low, 0) | 1 << high
        partners[high] = partners.get(high, 0) | 1 << low
    clusters = []
    while partners:
        cells, peers = [0, 0], [0, 0]
        frontier, side = 1 << min(partners), 0
        while frontier:
            cells[side] |= frontier
            reached = 0
            for cell in cells_in(frontier):
                peers[side] |= layout.peer_sets[cell]
                reached |= partners.pop(cell)
            frontier, side = reached & ~(cells[0] | cells[1]), 1 - side
        clusters.append((_Colour(cells[0], peers[0]), _Colour(cells[1], peers[1])))
    return sorted(clusters, key=lambda pair: (pair[0].cells | pair[1].cells).bit_count())


def _between_clusters(
    position: Position, value: int, first: _Cluster, second: _Cluster
) -> Iterator[Step]:
    layout, colours = position.layout, (*first, *second)
    if not (first[0].peers | first[1].peers) & (second[0].cells | second[1].cells):
        return
    uncoloured = position.places[value] & ~sum([colour.cells for colour in colours])
    victims, reasons = 0, []
    # The opposite of colour i is colour i ^ 1.
    for i, j in product((0, 1), (2, 3)):
        caught = colours[i ^ 1].peers & colours[j ^ 1].peers & uncoloured & ~victims
        if caught and colours[i].peers & colours[j].cells:
            victims |= caught
            a, b, c, d = (_LETTERS[index] for index in (i, i ^ 1, j, j ^ 1))
            strikes = marks_among(position, caught, value_bit(value))
            reasons.append(
                f"{_meeting(layout, colours[i], colours[j])}, so colours {a} and {c} cannot both "
                f"be {spoken(value)}, and {b} or {d} must be. "
                + peers_lose(layout, strikes, f"one cell of colour {b} and one of colour {d}")
            )
    if victims:
        yield _step(position, "Multi Colors 1", value, colours, victims, " ".join(reasons))
    for own, other in ((first, second), (second, first)):
        for false, true in permutations(own):
            if all(false.peers & colour.cells for colour in other):
                yield _cornered(position, value, (false, true, *other))


def _cornered(position: Position, value: int, colours: tuple[_Colour, ...]) -> Step:
    layout = position.layout
    a, _, c, d = colours
    reason = (
        f"{_meeting(layout, a, c)}, and {_meeting(layout, a, d)}, so A clashes with both C and D. "
        f"One of those is true, so A is false: {_denial(position, value, a)}."
    )
    return _step(position, "Multi Colors 2", value, colours, a.cells, reason)


def _meeting(layout: Layout, one: _Colour, other: _Colour) -> str:
    cell = cells_in(one.cells & other.peers)[0]
    pair = (cell, cells_in(other.cells & layout.peer_sets[cell])[0])
    return f"{spoken_cells(layout, pair)} share {shared_house(layout, pair).name}"


def _denial(position: Position, value: int, colour: _Colour) -> str:
    return cannot_be(position.layout, marks_among(position, colour.cells, value_bit(value)))


def _step(
    position: Position,
    title: str,
    value: int,
    colours: tuple[_Colour, ...],
    victims: CellSet,
    reason: str,
) -> Step:
    layout = position.layout
    strikes = marks_among(position, victims, value_bit(value))
    groups = [tuple(cells_in(colour.cells)) for colour in colours]
    painted = [
        f"colour {letter} to {spoken_cells(layout, cells)}"
        for cells, letter in zip(groups, _LETTERS)
    ]
    text = (
        f"Where {shared_kinds(layout)} has only two places for {spoken(value)}, exactly one of "
        f"them holds it, so give them opposite colours. That gives {painted[0]}, and {painted[1]}. "
        f"Either every A cell is {spoken(value)} or every B cell is."
    )
    if len(colours) > 2:
        text += f" A second cluster gives {painted[2]}, and {painted[3]}, in the same way."
    name = "Multi Colouring" if len(colours) > 2 else "Simple Colouring"
    written = [f"({merged(layout, cells)})" for cells in groups]
    shape = ", ".join(map(" / ".join, zip(written[::2], written[1::2])))
    coloured = sum([colour.cells for colour in colours])
    return Step(
        position=position,
        technique=name.lower().replace(" ", "-"),
        name=name,
        text=f"{text} {reason}",
        notation=f"{title}: {value_name(value)} {shape} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        digit=value,
        parts=tuple(
            Part(f"colour {letter}", "key" if letter in "AC" else "support", cells, (value,))
            for cells, letter in zip(groups, _LETTERS)
        ),
        links=tuple(
            Link(Node((low,), value), Node((high,), value), strong=True)
            for low, high, _ in pairs_in(layout, position.places[value])
            if coloured >> low & 1
        ),
    )
