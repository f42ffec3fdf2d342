"""The same move, told as the other techniques that it is an instance of."""

from skyscrapers.logic.patterns.chain import Chain, Pattern
from skyscrapers.logic.patterns.rectangles import second_arm
from skyscrapers.logic.patterns.telling import chain_parts, links_of
from skyscrapers.logic.patterns.wording import (
    bare_chain,
    in_eureka,
    named,
    removal,
    seeing_both,
    walk,
)
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import spoken_houses
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import Cell, cells_in


def views_of(position: Position, pattern: Pattern) -> tuple[Step, ...]:
    """The other views of a pattern. A dual has those of each half."""
    views: list[Step] = []
    for chain in pattern.chains:
        if pattern.technique == "skyscraper":
            views += _sashimi_x_wings(position, pattern.digit, chain)
        if pattern.technique.endswith("empty-rectangle"):
            views += [view(position, pattern.digit, chain) for view in (_mutant_x_wing, _nice_loop)]
        if chain.is_ungrouped or pattern.technique.startswith("grouped"):
            views.append(_x_chain(position, pattern.digit, chain))
    return tuple(views)


def _x_chain(position: Position, digit: int, chain: Chain) -> Step:
    layout = position.layout
    strikes, result, _ = removal(layout, chain.victims, digit)
    name, nodes = "X-Chain", "candidates"
    if not chain.is_ungrouped:
        name, nodes = "Grouped X-Chain", "candidates or groups of candidates"
    return Step(
        position=position,
        technique=name.lower().replace(" ", "-"),
        name=name,
        digit=digit,
        text=f"Four {nodes} for {digit} are joined by a strong, a weak and a strong link. "
        f"{walk(layout, chain, digit)} So at least one end is {digit}, and "
        f"{seeing_both(layout, chain, digit)}.",
        notation=f"{name}: {digit} {bare_chain(layout, chain, digit)} => {result}",
        eureka=in_eureka(layout, chain, digit),
        strikes=strikes,
        parts=chain_parts(digit, chain),
        links=links_of(chain, digit),
    )


def _nice_loop(position: Position, digit: int, chain: Chain) -> Step:
    """The chain closed through its victim, where two weak links meet."""
    layout = position.layout
    victim = Node(tuple(cells_in(chain.victims)), digit)
    cell = named(layout, victim.cells)
    strikes, result, _ = removal(layout, chain.victims, digit)
    links = links_of(chain, digit)
    is_grouped = not chain.is_ungrouped
    return Step(
        position=position,
        technique="grouped-nice-loop" if is_grouped else "nice-loop",
        name="Grouped Nice Loop" if is_grouped else "Nice Loop",
        digit=digit,
        text=f"Suppose that {cell} is {digit}. Then {named(layout, chain.groups[0])}, which sees "
        f"it, is not. {walk(layout, chain, digit)} That is a second {digit} in "
        f"{second_arm(layout, chain).name}, so {cell} cannot be {digit}.",
        notation=f"{'Grouped ' * is_grouped}Discontinuous Nice Loop: {cell} -{digit}- "
        f"{bare_chain(layout, chain, digit)} -{digit}- {cell} => {result}",
        eureka=in_eureka(layout, chain, digit),
        strikes=strikes,
        parts=chain_parts(digit, chain),
        links=(Link(victim, links[0].start, False), *links, Link(links[-1].end, victim, False)),
    )


def _sashimi_x_wings(position: Position, digit: int, chain: Chain) -> list[Step]:
    """Each roof in turn lies in a cover line, with the other for the fin.

    Between them they reach every cell that sees both roofs, unless the roofs share a box or one is
    on a diagonal. A Skyscraper that removes more than they do is not offered as two fish.
    """
    layout = position.layout
    wings = []
    for roof, fin in (chain.ends, chain.ends[::-1]):
        through_roof = layout.houses_of[roof][chain.bridge.kind == "column"]
        victims = chain.victims & through_roof.cell_set
        wings.append((chain._replace(victims=victims), through_roof, fin))
    if sum([wing.victims for wing, _, _ in wings]) != chain.victims:
        return []
    return [_finned_x_wing(position, digit, "Sashimi X-Wing", *wing) for wing in wings]


def _mutant_x_wing(position: Position, digit: int, chain: Chain) -> Step:
    """The pair's line and the box are the base, the arms' lines the cover, the far end the fin."""
    arm = second_arm(position.layout, chain)
    return _finned_x_wing(position, digit, "Finned Mutant X-Wing", chain, arm, chain.groups[0][0])


def _finned_x_wing(
    position: Position, digit: int, name: str, chain: Chain, line: House, fin: Cell
) -> Step:
    """The fish on a chain's two strong houses, covered by its bridge and by `line`."""
    layout = position.layout
    base, cover = _in_order(layout, chain.first, chain.last), _in_order(layout, chain.bridge, line)
    strikes, result, _ = removal(layout, chain.victims, digit)
    fin_name = layout.cell_names[fin]
    bases, covers = spoken_houses(base), spoken_houses(cover)
    conclusion = (
        f"Either way, {named(layout, cells_in(chain.victims))} cannot be {digit}."
        if strikes
        else f"No {digit} in {line.name} sees the fin, so this fish removes nothing by itself."
    )
    return Step(
        position=position,
        technique=name.lower().replace(" ", "-"),
        name=name,
        digit=digit,
        text=f"The base is {bases}. Each needs a {digit}, and all their places for it lie in the "
        f"cover, {covers}, except the fin {fin_name}. If the fin is not {digit}, the base takes "
        f"both {digit}s of the cover. If it is, no cell that sees it is {digit}. {conclusion}",
        notation=f"{name}: {digit} {_sets(*base)} {_sets(*cover)} f{fin_name} => "
        f"{result or 'nothing'}",
        strikes=strikes,
        parts=(
            Part("base", "key", tuple(cells_in(chain.cells ^ 1 << fin)), (digit,), base),
            Part("cover", "support", houses=cover),
            Part("fin", "extra", (fin,), (digit,)),
        ),
    )


def _in_order(layout: Layout, *houses: House) -> tuple[House, ...]:
    return tuple(sorted(houses, key=layout.houses.index))


def _sets(one: House, other: House) -> str:
    """Two houses as a fish names them: `c69`, or `c2b5`."""
    runs_together = one.kind == other.kind and len(one.cells) <= 9
    return one.short_name + other.short_name[runs_together:]
