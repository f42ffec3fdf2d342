"""Put a pattern into words, notation and the evidence for its picture."""

from collections.abc import Callable
from typing import NamedTuple

from skyscrapers.logic.patterns.chain import Chain, Pattern
from skyscrapers.logic.patterns.rectangles import empty_cells, second_arm
from skyscrapers.logic.patterns.wording import (
    NAMES,
    bare_chain,
    in_eureka,
    named,
    removal,
    seeing_both,
    walk,
    written,
)
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import cells_in


class _Telling(NamedTuple):
    text: str
    #: HoDoKu's notation, between the digit and the arrow.
    shape: str
    parts: tuple[Part, ...]


def step_of(position: Position, pattern: Pattern) -> Step:
    layout = position.layout
    technique, digit, chains = pattern
    text, shape, parts = _TELLERS[technique](layout, digit, *chains)
    strikes, result, _ = removal(layout, pattern.victims, digit)
    line, links = in_eureka(layout, chains[0], digit), links_of(chains[0], digit)
    for chain in chains[1:]:
        line += f"; {in_eureka(layout, chain, digit)}"
        # A dual kite runs over the link in its box once each way.
        links += links_of(chain, digit)
        links = tuple({frozenset(link[:2]): link for link in links}.values())
    return Step(
        position=position,
        technique=technique,
        name=NAMES[technique],
        digit=digit,
        text=text,
        notation=f"{NAMES[technique]}: {digit} {shape} => {result}",
        eureka=line,
        strikes=strikes,
        parts=parts,
        links=links,
    )


def links_of(chain: Chain, digit: int) -> tuple[Link, ...]:
    a, b, c, d = [Node(group, digit) for group in chain.groups]
    return Link(a, b, True), Link(b, c, False), Link(c, d, True)


def _turbot(layout: Layout, digit: int, chain: Chain) -> _Telling:
    a, b, c, d = (layout.cell_names[cell] for (cell,) in chain.groups)
    return _Telling(
        f"{capitalised(chain.first.name)} has two places for {digit}, {a} and {b}, and "
        f"{chain.last.name} has two, {c} and {d}. {walk(layout, chain, digit)} So at least one of "
        f"the ends {a} and {d} is {digit}, and {seeing_both(layout, chain, digit)}.",
        bare_chain(layout, chain, digit),
        chain_parts(digit, chain),
    )


def chain_parts(digit: int, chain: Chain) -> tuple[Part, ...]:
    return (
        Part("ends", "key", chain.ends, (digit,)),
        Part("middle", "support", chain.middle, (digit,)),
        Part("pairs", "key", houses=(chain.first, chain.last)),
    )


def _skyscraper(layout: Layout, digit: int, chain: Chain) -> _Telling:
    return _Telling(
        f"{capitalised(chain.first.name)} and {chain.last.name} have two places each for {digit}. "
        f"The base is {named(layout, chain.middle)}, in {chain.bridge.name}, and the roofs are "
        f"{named(layout, chain.ends)}. {walk(layout, chain, digit)} So at least one roof is "
        f"{digit}, and {seeing_both(layout, chain, digit)}.",
        _connected(layout, chain),
        (
            Part("roofs", "key", chain.ends, (digit,)),
            Part("base", "support", chain.middle, (digit,), (chain.bridge,)),
            Part("walls", "key", houses=(chain.first, chain.last)),
        ),
    )


def _kite(layout: Layout, digit: int, *kites: Chain) -> _Telling:
    box, knot = kites[0].bridge, kites[0].middle
    strings = tuple([string for kite in kites for string in (kite.first, kite.last)])
    arguments = [
        f"{walk(layout, kite, digit)} So at least one of the free ends "
        f"{named(layout, kite.ends)} is {digit}, and {seeing_both(layout, kite, digit)}."
        for kite in kites
    ]
    both_pairs = ", and also ".join([f"{kite.first.name} and {kite.last.name}" for kite in kites])
    return _Telling(
        f"The strings are {both_pairs}, with two places each for {digit}. They are tied in "
        f"{box.name}, by {named(layout, knot)}. "
        + " Now take the other two strings. ".join(arguments),
        _connected(layout, *kites),
        (
            Part("free ends", "key", tuple([end for kite in kites for end in kite.ends]), (digit,)),
            Part(box.kind, "support", knot, (digit,), (box,)),
            Part("strings", "key", houses=strings),
        ),
    )


def _connected(layout: Layout, *chains: Chain) -> str:
    ends = "/".join([f"in {written(layout, chain.ends)}" for chain in chains])
    return f"{ends} (connected by {written(layout, chains[0].middle)})"


def _rectangle(layout: Layout, digit: int, *halves: Chain) -> _Telling:
    chain = halves[0]
    box, inside = chain.last, tuple(sorted(chain.groups[2] + chain.groups[3]))
    row, column = sorted((chain.bridge, second_arm(layout, chain)), reverse=True)
    empty = tuple(cells_in(empty_cells(layout, chain)))
    places = "The only two places" if chain.is_ungrouped else "All the places"
    # A region can be all arms.
    off_arms = f"; the empty cells are {named(layout, empty)}" if empty else ""
    arguments = [_rectangle_argument(layout, digit, half) for half in halves]
    pairs = [half.groups[0] + half.groups[1] for half in halves]
    return _Telling(
        f"{places} for {digit} in {box.name} lie on two arms, {row.name} and {column.name}"
        f"{off_arms}. The conjugate pair is "
        + " A second conjugate pair has the same far end: ".join(arguments),
        f"in {box.short_name} ({'/'.join([written(layout, pair) for pair in pairs])})",
        (
            Part(
                "conjugate pair",
                "key",
                tuple(sorted({*pairs[0], *pairs[-1]})),
                (digit,),
                tuple([half.first for half in halves]),
            ),
            Part("arms", "support", inside, (digit,), (row, column)),
            *([Part("empty cells", "empty", empty)] if empty else []),
        ),
    )


def _rectangle_argument(layout: Layout, digit: int, chain: Chain) -> str:
    far, near = chain.groups[:2]
    return (
        f"{named(layout, far + near)}, in {chain.first.name}. {walk(layout, chain, digit)} So "
        f"{digit} is in {named(layout, far)} or on the arm in {second_arm(layout, chain).name}, "
        f"and {seeing_both(layout, chain, digit)}."
    )


def _grouped_turbot(layout: Layout, digit: int, chain: Chain) -> _Telling:
    text = _grouped_argument(layout, digit, chain, "ends")
    return _Telling(text, bare_chain(layout, chain, digit), chain_parts(digit, chain))


def _grouped_skyscraper(layout: Layout, digit: int, chain: Chain) -> _Telling:
    base = f"The base is {named(layout, chain.middle)}, in {chain.bridge.name}. "
    text = _grouped_argument(layout, digit, chain, "roofs", base)
    return _skyscraper(layout, digit, chain)._replace(text=text)


def _grouped_kite(layout: Layout, digit: int, chain: Chain) -> _Telling:
    knot = f"These two strings are tied in {chain.bridge.name}. "
    text = _grouped_argument(layout, digit, chain, "free ends", knot)
    return _kite(layout, digit, chain)._replace(text=text)


def _grouped_argument(layout: Layout, digit: int, chain: Chain, ends: str, joint: str = "") -> str:
    a, b, c, d = (
        f"the group {named(layout, group)}" if group[1:] else named(layout, group)
        for group in chain.groups
    )
    return (
        f"{capitalised(chain.first.name)} has its {digit} in {a} or in {b}, and {chain.last.name} "
        f"has it in {c} or in {d}. {joint}{walk(layout, chain, digit)} So at least one of "
        f"the two {ends} is true: {digit} is in {named(layout, chain.ends, 'or')}, and "
        f"{seeing_both(layout, chain, digit)}."
    )


_TELLERS: dict[str, Callable[..., _Telling]] = {
    "skyscraper": _skyscraper,
    "two-string-kite": _kite,
    "dual-two-string-kite": _kite,
    "turbot-fish": _turbot,
    "empty-rectangle": _rectangle,
    "two-candidate-empty-rectangle": _rectangle,
    "dual-empty-rectangle": _rectangle,
    "grouped-skyscraper": _grouped_skyscraper,
    "grouped-two-string-kite": _grouped_kite,
    "grouped-turbot-fish": _grouped_turbot,
}
