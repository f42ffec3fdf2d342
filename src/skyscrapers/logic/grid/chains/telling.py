"""Put a chain into words, notation and the evidence for its picture."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from skyscrapers.logic.grid.almost_locked.sets import AlmostLockedSet
from skyscrapers.logic.grid.almost_locked.wording import set_part
from skyscrapers.logic.grid.chains.kind import ChainKind
from skyscrapers.logic.notation import alternating, eureka, merged, outcome
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import (
    cannot_be,
    named,
    number_word,
    peers_lose,
    shared_house,
    shared_kinds,
    spoken,
    spoken_cells,
    spoken_values,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate, cell_set, cells_in, value_bit, value_name, values_in

#: For each strong link of a chain, the Almost Locked Set that makes it, if one does.
Sets: TypeAlias = Sequence[AlmostLockedSet | None]


def chain_step(
    position: Position,
    kind: ChainKind,
    nodes: list[Node],
    strikes: tuple[Candidate, ...],
    sets: Sets = (),
) -> Step:
    layout, sets = position.layout, sets or [None] * (len(nodes) // 2)
    first, last = nodes[0], nodes[-1]
    links = alternating(nodes)
    # Notation names a whole set for both of its nodes.
    whole = [
        node._replace(cells=tuple(cells_in(each.cells))) if (each := sets[place // 2]) else node
        for place, node in enumerate(nodes)
    ]
    written = eureka(layout, whole)
    fills: tuple[Candidate, ...] = ()
    parts = _node_parts("ends", [first, last], "middle", nodes[1:-1])
    if kind.shape == "alternating":
        parts = _node_parts(
            "one value", nodes[0::4] + nodes[1::4], "the other value", nodes[2::4] + nodes[3::4]
        )
    elif kind.shape == "loop":
        links += (Link(last, first, strong=False),)
        written += " - loop"
        parts = _node_parts("one case", nodes[0::2], "the other case", nodes[1::2])
    elif first == last and len(first.cells) == 1:
        fills, strikes = (Candidate(first.cells[0], first.value),), ()
    result = outcome(layout, fills, strikes)
    return Step(
        position=position,
        technique=kind.key,
        name=kind.name,
        text=partial(_text, position, kind, nodes, strikes, sets),
        notation=f"{kind.name}: {_nice_loop_notation(layout, kind, whole, sets)} => {result}",
        eureka=f"{written} => {result}",
        fills=fills,
        strikes=strikes,
        digit=first.value if all(node.value == first.value for node in nodes) else None,
        parts=parts + tuple([set_part("Almost Locked Set", "support", s) for s in sets if s]),
        links=links,
    )


def unlinked_values(nodes: Sequence[Node], sets: Sets) -> Iterator[tuple[AlmostLockedSet, int]]:
    """The values of each set that the chain neither enters nor leaves it by."""
    for each, one, other in zip(sets, nodes[::2], nodes[1::2]):
        for value in values_in(each.values) if each else ():
            if each and value not in (one.value, other.value):
                yield each, value


def _text(
    position: Position, kind: ChainKind, nodes: list[Node], strikes: Sequence[Candidate], sets: Sets
) -> str:
    layout, first, last = position.layout, nodes[0], nodes[-1]
    if kind.shape == "alternating":
        return _remote_pair_text(position, nodes, strikes)
    if kind.shape == "loop":
        ending = _loop_conclusion(layout, nodes, strikes, sets)
    elif not strikes:
        ending = f"That contradicts the start, so {_claim(layout, first)}."
    else:
        ending = _conclusion(layout, first, last, strikes)
    return f"{_walk(position, nodes, sets)} {ending}"


def _node_parts(
    key_role: str, key: Sequence[Node], support_role: str, support: Sequence[Node]
) -> tuple[Part, ...]:
    """One part for each role and value, since a part marks all its values in all its cells."""
    parts = []
    for role, nodes in ((key_role, key), (support_role, support)):
        for value in sorted({node.value for node in nodes}):
            cells = {cell for node in nodes if node.value == value for cell in node.cells}
            parts.append(
                Part(role, "key" if nodes is key else "support", tuple(sorted(cells)), (value,))
            )
    return tuple(parts)


def _walk(position: Position, nodes: Sequence[Node], sets: Sets) -> str:
    """The chain from end to end: one sentence for each node that it makes true."""
    layout = position.layout
    sentences = []
    for place in range(0, len(nodes), 2):
        false, true = nodes[place : place + 2]
        if each := sets[place // 2]:
            forced = f"{_claim(layout, true)} ({_locking(layout, each, false.value)})"
        elif false.cells == true.cells:
            forced = f"it is {spoken(true.value)} (its only other mark)"
        else:
            house = _strong_house(position, false, true)
            left = "places" if len(true.cells) > 1 else "place"
            forced = f"{_claim(layout, true)} (the only {left} left in {house.name})"
        if not place:
            sentences.append(f"If {_denial(layout, false)}, then {forced}.")
        elif (cause := nodes[place - 1]).cells == false.cells:
            sentences.append(f"That cell is then not {spoken(false.value)}, so {forced}.")
        else:
            why = _relation(layout, cause, false)
            sentences.append(f"Then {_denial(layout, false)} ({why}), so {forced}.")
    return " ".join(sentences)


def _locking(layout: Layout, each: AlmostLockedSet, lost: int) -> str:
    cells = cells_in(each.cells)
    return (
        f"that leaves only {spoken_values(each.values & ~value_bit(lost))} for the "
        f"{number_word(each.size)} cells {spoken_cells(layout, cells)} of "
        f"{shared_house(layout, cells).name}"
    )


def _claim(layout: Layout, node: Node) -> str:
    return f"{spoken_cells(layout, node.cells, 'or')} is {spoken(node.value)}"


def _denial(layout: Layout, node: Node) -> str:
    verb = "are" if len(node.cells) > 1 else "is"
    return f"{spoken_cells(layout, node.cells)} {verb} not {spoken(node.value)}"


def _relation(layout: Layout, one: Node, other: Node) -> str:
    houses = layout.houses_holding(cell_set(one.cells + other.cells))
    return f"same {houses[0].kind}" if houses else f"they share {shared_kinds(layout)}"


def _strong_house(position: Position, one: Node, other: Node) -> House:
    cells, places = cell_set(one.cells + other.cells), position.places[one.value]
    return next(h for h in position.layout.houses_holding(cells) if h.cell_set & places == cells)


def _conclusion(layout: Layout, first: Node, last: Node, strikes: Sequence[Candidate]) -> str:
    if first.value == last.value:
        ends = sorted({*first.cells, *last.cells})
        return (
            f"So at least one of {spoken_cells(layout, ends)} is {spoken(first.value)}. "
            + peers_lose(layout, strikes, "both" if len(ends) == 2 else "all of them")
        )
    sentences = [f"So {_claim(layout, first)}, or else {_claim(layout, last)}."]
    for cell, value in strikes:
        own, other = (last, first) if value == first.value else (first, last)
        sentences.append(
            f"Either way {layout.cell_names[cell]} cannot be {spoken(value)}: it is "
            f"{spoken(own.value)}, or the {named(value)} in "
            f"{spoken_cells(layout, other.cells, 'or')} rules it out "
            f"({_relation(layout, own, other)})."
        )
    return " ".join(sentences)


def _loop_conclusion(
    layout: Layout, nodes: Sequence[Node], strikes: Sequence[Candidate], sets: Sets
) -> str:
    """Each weak link that removes something, as a choice between its nodes, and then each set."""
    first, last = nodes[0], nodes[-1]
    sentences = [
        f"If instead {_claim(layout, first)}, then {_denial(layout, last)}, and following the same "
        "links backwards makes each of those statements false."
    ]
    left = list(strikes)
    locked = [(each.node(value),) * 2 for each, value in unlinked_values(nodes, sets)]
    for one, other in (*zip(nodes[1::2], [*nodes[2::2], first]), *locked):
        if one.value == other.value:
            cells = sorted({*one.cells, *other.cells})
            peers = layout.seen_by_all(cells)
            lost = [each for each in left if each.value == one.value and peers >> each.cell & 1]
            choice = f"{spoken_cells(layout, cells, 'or')} is {spoken(one.value)}"
            choice += " (their set goes without a different value)" * (one == other)
        else:
            lost = [each for each in left if (each.cell,) == one.cells]
            choice = f"{_claim(layout, one)} or {spoken(other.value)}"
        if lost:
            sentences.append(f"In both cases {choice}, so {cannot_be(layout, lost)}.")
            left = [each for each in left if each not in lost]
    return " ".join(sentences)


def _remote_pair_text(position: Position, nodes: list[Node], strikes: Sequence[Candidate]) -> str:
    layout = position.layout
    cells = [node.cells[0] for node in nodes[::2]]
    odd, even = spoken_cells(layout, cells[::2]), spoken_cells(layout, cells[1::2])
    return (
        f"{spoken_cells(layout, cells)} can each only be "
        f"{spoken_values(position.marks[cells[0]], 'or')}, and each shares {shared_kinds(layout)} "
        f"with the next, so they alternate: {odd} hold one of the two, and {even} the other. "
        + peers_lose(layout, strikes, "a cell from each of those groups")
    )


def _nice_loop_notation(layout: Layout, kind: ChainKind, nodes: list[Node], sets: Sets) -> str:
    """HoDoKu's form, which writes only the links between cells: `5- r1c1 =5= r1c4 -5- ...`."""
    first, last = nodes[0], nodes[-1]
    in_sets = {each.cells for each in sets if each}

    def cells(node: Node) -> str:
        return "ALS:" * (cell_set(node.cells) in in_sets) + merged(layout, node.cells)

    text = cells(first)
    for start, end, strong in alternating(nodes):
        if start.cells != end.cells:
            sign = "=" if strong else "-"
            text += f" {sign}{value_name(end.value)}{sign} {cells(end)}"
    if kind.shape == "loop":
        if first.cells != last.cells:
            text += f" -{value_name(first.value)}- {cells(first)}"
        return text
    if kind.shape == "alternating":
        return f"{value_name(first.value)}/{value_name(nodes[1].value)} {text}"
    if not kind.links.cells:
        return f"{value_name(first.value)} {text}"
    return f"{value_name(first.value)}- {text} -{value_name(last.value)}"
