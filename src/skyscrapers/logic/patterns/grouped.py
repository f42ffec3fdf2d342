"""Chains in which an end of a link is a group: several places where a box meets a line."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from skyscrapers.logic.marks import common_peers
from skyscrapers.logic.patterns.chain import REMEMBERED, Chain, strong_links
from skyscrapers.logic.patterns.turbots import are_crossing
from skyscrapers.model.layout import Layout
from skyscrapers.model.values import CellSet, cell_set, cells_in


def grouped_chains(layout: Layout, places: CellSet) -> Iterator[Chain]:
    """Two strong links with a group among their ends, where an end of each lies in one house.

    A group is true if any of its cells is, so the argument is that of single cells. The victims
    are all the cells that see the whole of both ends, whether they have the digit or not.
    """
    for (p, q, one), (r, s, other) in combinations(strong_links(layout, places), 2):
        if (p | q) & (r | s) or (p | q | r | s).bit_count() == 4:
            continue
        for a, b, c, d in ((p, q, r, s), (p, q, s, r), (q, p, r, s), (q, p, s, r)):
            if common_peers(layout, b) & c == c and (bridges := layout.houses_holding(b | c)):
                w, x, y, z = (tuple(cells_in(group)) for group in (a, b, c, d))
                targets = common_peers(layout, a | d)
                yield (
                    Chain((w, x, y, z), one, bridges[0], other, targets)
                    if w < z
                    else Chain((z, y, x, w), other, bridges[0], one, targets)
                )


@lru_cache(maxsize=REMEMBERED)
def grouped_turbots(layout: Layout, places: CellSet) -> tuple[Chain, ...]:
    """The grouped chains that remove something."""
    chains = grouped_chains(layout, places)
    return tuple(
        sorted(c._replace(victims=c.victims & places) for c in chains if c.victims & places)
    )


def as_grouped_skyscraper(layout: Layout, chain: Chain) -> Chain | None:
    """The chain, if it has parallel walls on one base line. Only a roof can be a group.

    a a . . . b
    . . * . . |
    . . d . . c
    """
    is_parallel = chain.first.kind == chain.last.kind
    return chain if is_parallel and are_crossing(chain.first, chain.bridge) else None


def as_grouped_kite(layout: Layout, chain: Chain) -> Chain | None:
    """The chain with a box for its bridge, if it is a row and a column that are tied in one.

    . b b --- a
    c . .     .
    |         .
    d . . . . *
    """
    if not are_crossing(chain.first, chain.last):
        return None
    boxes = [h for h in layout.houses_holding(cell_set(chain.middle)) if h in layout.blocks]
    return chain._replace(bridge=boxes[0]) if boxes else None


#: For each technique, a grouped chain in that shape, or None if it has another.
GROUPED_SHAPES: dict[str, Callable[[Layout, Chain], Chain | None]] = {
    "grouped-skyscraper": as_grouped_skyscraper,
    "grouped-two-string-kite": as_grouped_kite,
    "grouped-turbot-fish": lambda layout, chain: chain,
}
