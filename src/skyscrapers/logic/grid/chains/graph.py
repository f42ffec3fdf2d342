"""The candidates of a position, with the strong and weak links between them.

Nodes are numbered so that a set of them is an int. Each value has a block of one number a cell,
which makes its places a set of nodes after one shift. Groups are numbered after the last block.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from skyscrapers.logic.grid.almost_locked.sets import AlmostLockedSet, almost_locked_sets
from skyscrapers.logic.marks import cells_by_mark_count, common_peers, unrepeated_places
from skyscrapers.logic.patterns.chain import pairs_in, strong_links
from skyscrapers.logic.step import Node
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import PARK, Candidate, CellSet, cells_in, values_in

NodeSet: TypeAlias = int

# The same few groups of cells come up in position after position.
_members = lru_cache(maxsize=1 << 12)(cells_in)


class Links(NamedTuple):
    """Which links a graph has, besides the weak ones between peers."""

    #: Strong: the only two places for a value in a house.
    houses: bool = False
    #: Strong: the only two marks of a cell.
    cells: bool = False
    #: Weak: any two marks of a cell.
    switches: bool = False
    #: A value's places where a box or region meets a line may act as one node.
    groups: bool = False
    #: Strong: any two values of an Almost Locked Set, each with its places there as one node.
    sets: bool = False


class Graph:
    """`strong[n]` holds nodes that are true if n is false; `weak[n]`, those false if n is true."""

    def __init__(self, position: Position, links: Links, within: CellSet = -1) -> None:
        """Strong links inside a cell are taken only from the cells `within`."""
        self.position = position
        self._block = len(position.marks)
        self._first_group = (position.puzzle.tallest + 1) * self._block
        self._offsets = {value: max(value, 0) * self._block for value in position.places}
        #: The number of each group, by its cells and value.
        self._numbers: dict[tuple[CellSet, int], int] = {}
        self.sets = almost_locked_sets(position) if links.sets else []
        #: For each node, the sets that have it, by their index.
        self._sets_with: dict[int, int] = {}
        #: The nodes that are single candidates.
        self.candidates: NodeSet = sum(
            [self.nodes_at(places, value) for value, places in position.places.items()]
        )
        self.strong: dict[int, NodeSet] = {}
        self.weak = _conflicts(position.layout, position.puzzle.parks, links.switches)
        if links.cells:
            self._link_in_cells(cells_by_mark_count(position)[1] & within)
        if links.houses:
            self._link_in_houses()
        if links.groups:
            for value, places in unrepeated_places(position).items():
                for one, other, _ in strong_links(position.layout, places):
                    self._join(self._number(one, value), self._number(other, value))
        self._link_in_sets()
        self._groups = list(self._numbers)
        if self._groups:
            self._link_groups_weakly()

    def is_group(self, number: int) -> bool:
        return number >= self._first_group

    def node(self, number: int) -> Node:
        if self.is_group(number):
            cells, value = self._groups[number - self._first_group]
            return Node(tuple(cells_in(cells)), value)
        cell, value = self.candidate(number)
        return Node((cell,), value)

    def sets_between(self, one: int, other: int) -> list[AlmostLockedSet]:
        """The sets that make a strong link of two nodes, the smallest first."""
        shared = self._sets_with.get(one, 0) & self._sets_with.get(other, 0)
        return [self.sets[index] for index in cells_in(shared)]

    def sets_along(self, chain: list[int]) -> list[AlmostLockedSet | None]:
        """For each strong link, the smallest set that makes it, if any does."""
        return [next(iter(self.sets_between(*link)), None) for link in zip(chain[::2], chain[1::2])]

    def nodes_at(self, cells: CellSet, value: int) -> NodeSet:
        return cells << self._offsets[value]

    def candidate(self, number: int) -> Candidate:
        block, cell = divmod(number, self._block)
        return Candidate(cell, block or PARK)

    def _join(self, one: int, other: int) -> None:
        self.strong[one] = self.strong.get(one, 0) | 1 << other
        self.strong[other] = self.strong.get(other, 0) | 1 << one

    def _link_in_cells(self, cells: CellSet) -> None:
        for cell in cells_in(cells):
            low, high = values_in(self.position.marks[cell])
            self._join(self._offsets[low] + cell, self._offsets[high] + cell)

    def _link_in_houses(self) -> None:
        for value, places in self.position.places.items():
            offset = self._offsets[value]
            for low, high, _ in pairs_in(self.position.layout, places):
                self._join(offset + low, offset + high)

    def _link_in_sets(self) -> None:
        """A value that no candidate outside the set sees can neither start nor continue a chain."""
        places, strong, having = self.position.places, self.strong, self._sets_with
        for index, each in enumerate(self.sets):
            nodes, together, member = [], 0, 1 << index
            for value, cells, peers in each.options:
                if peers & places[value]:
                    nodes.append(node := self._number(cells, value))
                    together |= 1 << node
            for node in nodes if len(nodes) > 1 else ():
                strong[node] = strong.get(node, 0) | together ^ 1 << node
                having[node] = having.get(node, 0) | member

    def _number(self, cells: CellSet, value: int) -> int:
        if cells.bit_count() == 1:
            return self._offsets[value] + cells.bit_length() - 1
        return self._numbers.setdefault((cells, value), self._first_group + len(self._numbers))

    def _link_groups_weakly(self) -> None:
        """A group conflicts with whatever conflicts with each of its members."""
        layout, places, offsets = self.position.layout, self.position.places, self._offsets
        weak = self.weak = self.weak.copy()
        # Many groups are seen by the same candidates, and so conflict with the same nodes.
        alike: dict[tuple[CellSet, int], list[int]] = {}
        for (cells, value), number in self._numbers.items():
            peers = common_peers(layout, cells) & places[value]
            alike.setdefault((peers, value), []).append(number)
        for (peers, value), numbers in alike.items():
            groups = sum([1 << number for number in numbers])
            for peer in _members(peers):
                weak[offsets[value] + peer] |= groups
        weak += [0] * len(self._groups)
        for (_, value), numbers in alike.items():
            conflicts, offset = -1, offsets[value]
            for cell in _members(self._groups[numbers[0] - self._first_group][0]):
                conflicts &= weak[offset + cell]
            for number in numbers:
                weak[number] = conflicts


@lru_cache(maxsize=16)
def _conflicts(layout: Layout, parks: int, switches: bool) -> list[NodeSet]:
    """The weak links of a grid that has every candidate."""
    block, blocks = len(layout.cells), range(layout.size - parks + 1)
    same_cell = sum([1 << number * block for number in blocks])
    return [
        (peers << number * block if number or parks == 1 else 0)
        | ((same_cell ^ 1 << number * block) << cell if switches else 0)
        for number in blocks
        for cell, peers in enumerate(layout.peer_sets)
    ]
