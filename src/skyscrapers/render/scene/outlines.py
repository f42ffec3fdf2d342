"""Where the borders of houses run, for any writer to draw."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import Literal, NamedTuple

from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.values import Cell


class Wall(NamedTuple):
    """One cell's length of border. Line 0 is the grid's top or left edge."""

    runs: Literal["across", "down"]
    line: int
    #: The column or row beside which it stands.
    place: int


def divisions(layout: Layout) -> list[list[House]]:
    """The blocks, kind by kind. Each kind divides the whole grid."""
    return [list(blocks) for _, blocks in groupby(layout.blocks, key=lambda block: block.kind)]


def walls_between(blocks: Sequence[House], size: int) -> list[Wall]:
    """The borders inside the grid, line by line."""
    block_of = {cell: block.number for block in blocks for cell in block.cells}
    inner = list(product(range(1, size), range(size)))

    def are_apart(cell: Cell, step: int) -> bool:
        return block_of.get(cell) != block_of.get(cell - step)

    across = [Wall("across", r, c) for r, c in inner if are_apart(r * size + c, size)]
    return across + [Wall("down", c, r) for c, r in inner if are_apart(r * size + c, 1)]


@lru_cache(maxsize=8)
def heavy_walls(layout: Layout) -> frozenset[Wall]:
    """The frame, and the borders of the last kind of block: the regions, if there are any."""
    frame = product((0, layout.size), range(layout.size))
    walls = frozenset(wall for at in frame for wall in (Wall("across", *at), Wall("down", *at)))
    return walls.union(*(walls_between(blocks, layout.size) for blocks in divisions(layout)[-1:]))


def pieces_of(cells: Collection[Cell], size: int) -> Iterator[list[Cell]]:
    """The parts that hang together by their sides, each in reading order."""
    left = set(cells)
    while left:
        piece = [min(left)]
        for cell in piece:
            left.discard(cell)
            beside = [cell + step for step in (-1, 1) if (cell + step) // size == cell // size]
            reached = left.intersection((cell - size, cell + size, *beside))
            left -= reached
            piece += reached
        yield sorted(piece)
