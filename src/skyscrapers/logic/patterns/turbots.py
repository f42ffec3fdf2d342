"""Chains of four single cells: the Turbot Fish, and the Skyscraper and kites among them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from skyscrapers.logic.patterns.chain import REMEMBERED, Chain, pairs_in
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.values import Cell, CellSet, cell_set


@lru_cache(maxsize=REMEMBERED)
def turbots(layout: Layout, places: CellSet) -> tuple[Chain, ...]:
    """Two pairs on four different cells, where an end of one sees an end of the other.

    Each chain comes once, starting from the end that is first in reading order.
    """
    peers = layout.peer_sets
    found = []
    pairs = [
        (p, q, house, 1 << p | 1 << q, peers[p] | peers[q])
        for p, q, house in pairs_in(layout, places)
    ]
    for (p, q, one, cells, seen), (r, s, other, other_cells, _) in combinations(pairs, 2):
        if not seen & other_cells or cells & other_cells:
            continue
        for a, b, c, d in ((p, q, r, s), (p, q, s, r), (q, p, r, s), (q, p, s, r)):
            if (victims := places & peers[a] & peers[d]) and peers[b] >> c & 1:
                bridge = layout.houses_holding(1 << b | 1 << c)[0]
                found.append(
                    Chain(((a,), (b,), (c,), (d,)), one, bridge, other, victims)
                    if a < d
                    else Chain(((d,), (c,), (b,), (a,)), other, bridge, one, victims)
                )
    return tuple(sorted(found))


def skyscrapers(layout: Layout, places: CellSet) -> list[Chain]:
    """Parallel pairs that stand on one base line, with roofs that do not line up.

    a . .
    | . d     roofs a and d
    b - c     base b and c
    """
    return [chain for chain in turbots(layout, places) if is_skyscraper(layout, chain)]


def is_skyscraper(layout: Layout, chain: Chain) -> bool:
    return (
        chain.first.kind == chain.last.kind
        and are_crossing(chain.first, chain.bridge)
        and not any(
            are_crossing(chain.first, house)
            for house in layout.houses_holding(cell_set(chain.ends))
        )
    )


@lru_cache(maxsize=REMEMBERED)
def kites(layout: Layout, places: CellSet) -> tuple[Chain, ...]:
    """A row pair and a column pair, the strings, tied together in a box or region.

    . b --- a
    c .     .
    |       .
    d . . . *     * is level with both free ends
    """
    shaped = [as_kite(layout, chain) for chain in turbots(layout, places)]
    return tuple([kite for kite in shaped if kite and kite.victims & places])


def as_kite(layout: Layout, chain: Chain) -> Chain | None:
    """The chain with a box for its bridge and the one cell that a kite aims at, if it is a kite."""
    if not are_crossing(chain.first, chain.last):
        return None
    (a,), (b,), (c,), (d,) = chain.groups
    box = shared_block(layout, b, c)
    if not box:
        return None
    target = corner(layout, d, a) if chain.first.kind == "row" else corner(layout, a, d)
    return Chain(chain.groups, chain.first, box, chain.last, 1 << target)


def dual_kites(layout: Layout, places: CellSet) -> Iterator[tuple[Chain, Chain]]:
    """Two kites joined by one pair of cells, each of which ends a row and a column string."""
    for one, other in combinations(kites(layout, places), 2):
        if set(one.middle) == set(other.middle) and one.victims != other.victims:
            yield (one, other) if _row_string(one) < _row_string(other) else (other, one)


def _row_string(kite: Chain) -> int:
    return (kite.first if kite.first.kind == "row" else kite.last).number


def are_crossing(one: House, other: House) -> bool:
    return (one.kind, other.kind) in (("row", "column"), ("column", "row"))


def shared_block(layout: Layout, one: Cell, other: Cell) -> House | None:
    """A box or region that holds both cells."""
    return next((block for block in layout.blocks_of[one] if block.cell_set >> other & 1), None)


def corner(layout: Layout, in_row: Cell, in_column: Cell) -> Cell:
    """The cell in the row of one cell and the column of another."""
    return in_row - in_row % layout.size + in_column % layout.size
