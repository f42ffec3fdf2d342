"""Wings: a few cells with two or three marks, one of which must hold a certain value."""

from collections.abc import Iterator
from itertools import combinations

from skyscrapers.logic.marks import cells_by_mark_count, marks_among, repeating_cells
from skyscrapers.logic.notation import alternating, eureka, merged, outcome
from skyscrapers.logic.patterns.chain import pairs_in
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import (
    all_of,
    confines,
    peers_lose,
    shared_house,
    spoken,
    spoken_cells,
    spoken_values,
)
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.values import (
    Candidate,
    Cell,
    CellSet,
    cell_set,
    cells_in,
    value_bit,
    value_name,
    values_in,
)
from skyscrapers.search.budget import Budget


def xy_wings(position: Position, budget: Budget) -> Iterator[Step]:
    """A pivot xy sees pincers xz and yz. Whichever the pivot is, one of the pincers is z."""
    return _pivot_wings(position, cells_by_mark_count(position)[1])


def xyz_wings(position: Position, budget: Budget) -> Iterator[Step]:
    """A pivot xyz sees pincers xz and yz. Unless the pivot is z, one of the pincers is."""
    many = cells_in(cells_by_mark_count(position)[2])
    pivots = sum([1 << cell for cell in many if position.marks[cell].bit_count() == 3])
    return _pivot_wings(position, pivots)


def w_wings(position: Position, budget: Budget) -> Iterator[Step]:
    """Two cells xz each see one of a house's two places for x.

    If both were x, that house would have no x. So one of them is z.
    """
    layout, marks, places = position.layout, position.marks, position.places
    peers = layout.peer_sets
    for one, other in combinations(cells_in(_two_mark_cells(position)), 2):
        if marks[one] != marks[other] or peers[one] >> other & 1:
            continue
        low, high = values_in(marks[one])
        for x, z in ((low, high), (high, low)):
            victims = peers[one] & peers[other] & places[z]
            if victims and (bridge := _bridge(position, one, other, x)):
                yield _w_wing(position, (one, other), bridge, x, z, victims)


def _two_mark_cells(position: Position) -> CellSet:
    return cells_by_mark_count(position)[1] & ~repeating_cells(position)


def _pivot_wings(position: Position, pivots: CellSet) -> Iterator[Step]:
    marks, peers = position.marks, position.layout.peer_sets
    paired = _two_mark_cells(position)
    for pivot in cells_in(pivots):
        own = marks[pivot]
        shared = own.bit_count() - 1
        pincers = [
            c for c in cells_in(peers[pivot] & paired) if (marks[c] & own).bit_count() == shared
        ]
        for one, other in combinations(pincers, 2):
            common = marks[one] & marks[other]
            if common.bit_count() != 1 or marks[one] ^ marks[other] != own & ~common:
                continue
            (z,) = values_in(common)
            victims = peers[one] & peers[other] & position.places[z]
            if own & common:
                victims &= peers[pivot]
            # Three such cells in one house are a naked triple.
            if victims and not position.layout.houses_holding(cell_set((pivot, one, other))):
                yield _pivot_wing(position, pivot, (one, other), z, victims)


def _bridge(position: Position, one: Cell, other: Cell, x: int) -> tuple[Cell, Cell, House] | None:
    """A house's two places for x, of which the first sees `one` and the second sees `other`."""
    peers = position.layout.peer_sets
    for low, high, house in pairs_in(position.layout, position.places[x]):
        for near, far in ((low, high), (high, low)):
            if peers[one] >> near & 1 and peers[other] >> far & 1:
                return near, far, house
    return None


def _pivot_wing(
    position: Position, pivot: Cell, pincers: tuple[Cell, Cell], z: int, victims: CellSet
) -> Step:
    layout, marks, names = position.layout, position.marks, position.layout.cell_names
    one, other = pincers
    x, y = (values_in(marks[cell] ^ value_bit(z))[0] for cell in pincers)
    strikes = marks_among(position, victims, value_bit(z))
    is_xyz = marks[pivot].bit_count() == 3
    holders = sorted((pivot, *pincers) if is_xyz else pincers)
    cases = [
        f"If it is {spoken(value)}, then {names[cell]} (same "
        f"{shared_house(layout, (pivot, cell)).kind}, only {spoken_values(marks[cell], 'or')}) "
        f"must be {spoken(z)}."
        for value, cell in sorted(((x, one), (y, other)))
    ]
    if is_xyz:
        cases.append(f"Otherwise it is {spoken(z)} itself.")
    text = (
        f"{names[pivot]} can only be {spoken_values(marks[pivot], 'or')}. {' '.join(cases)} "
        f"So at least one of {spoken_cells(layout, holders)} is {spoken(z)}. "
        + peers_lose(layout, strikes, all_of(len(holders)))
    )
    parts = (
        Part("pivot", "support", (pivot,), values_in(marks[pivot])),
        Part("pincer", "key", pincers, values_in(marks[one] | marks[other])),
    )
    shape = f"{'/'.join(map(value_name, (x, y, z)))} in {merged(layout, (pivot, *pincers))}"
    path = ((one, z), (one, x), (pivot, x), (pivot, y), (other, y), (other, z))
    links = alternating([Node((cell,), value) for cell, value in path])
    if is_xyz:
        # The pivot has a third mark, so no strong link runs through it.
        return _step(position, "XYZ-Wing", text, shape, strikes, parts, links[:2] + links[3:])
    return _step(position, "XY-Wing", text, shape, strikes, parts, links)


def _w_wing(
    position: Position,
    wings: tuple[Cell, Cell],
    bridge: tuple[Cell, Cell, House],
    x: int,
    z: int,
    victims: CellSet,
) -> Step:
    layout, names = position.layout, position.layout.cell_names
    (one, other), (near, far, house) = wings, bridge
    strikes = marks_among(position, victims, value_bit(z))
    cases = [
        f"If {names[end]} is {spoken(x)}, then {names[wing]} "
        f"(same {shared_house(layout, (end, wing)).kind}) must be {spoken(z)}."
        for end, wing in sorted(((near, one), (far, other)))
    ]
    ends = spoken_cells(layout, sorted((near, far)), "or")
    text = (
        f"{spoken_cells(layout, wings)} can each only be "
        f"{spoken_values(position.marks[one], 'or')}. {confines([house], spoken(x), ends)}. "
        f"{' '.join(cases)} So at least one of {spoken_cells(layout, wings)} is {spoken(z)}. "
        + peers_lose(layout, strikes, "both")
    )
    parts = (
        Part("wing", "key", wings, values_in(position.marks[one])),
        Part("bridge", "support", (near, far), (x,), (house,)),
    )
    shape = (
        f"{value_name(z)}/{value_name(x)} in {merged(layout, wings)} "
        f"connected by {value_name(x)} in {merged(layout, (near, far))}"
    )
    path = ((one, z), (one, x), (near, x), (far, x), (other, x), (other, z))
    links = alternating([Node((cell,), value) for cell, value in path])
    return _step(position, "W-Wing", text, shape, strikes, parts, links)


def _step(
    position: Position,
    name: str,
    text: str,
    shape: str,
    strikes: tuple[Candidate, ...],
    parts: tuple[Part, ...],
    links: tuple[Link, ...],
) -> Step:
    layout = position.layout
    result = outcome(layout, (), strikes)
    nodes = [links[0].start] + [link.end for link in links]
    return Step(
        position=position,
        technique=name.lower(),
        name=name,
        text=text,
        notation=f"{name}: {shape} => {result}",
        eureka=f"{eureka(layout, nodes)} => {result}" if links == alternating(nodes) else "",
        strikes=strikes,
        parts=parts,
        links=links,
    )
