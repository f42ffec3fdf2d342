"""The search for chains, breadth first from every node at once, so the shortest come first."""

from collections.abc import Hashable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import islice

from skyscrapers.logic.grid.chains.graph import Graph, Links, NodeSet
from skyscrapers.model.position import Position
from skyscrapers.model.values import CellSet, cells_in
from skyscrapers.search.budget import Budget

# When every way back repeats a node, there can be very many to try. Giving up loses little: the
# shorter chain between the two visits settles that node, and has been found already.
_TRACE_PATIENCE = 200
#: Of chains with equally many links, so many are compared to put those with small sets first.
_COMPARED = 40


class Search:
    """What follows from each node being false. Kinds of chain with the same links share it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        linked = sum([1 << node for node in graph.strong])
        # A chain can go on only through a node that has a weak link to another linked node.
        self._weak = {n: cells_in(weak) for n in graph.strong if (weak := graph.weak[n] & linked)}
        onward = sum([1 << node for node in self._weak])
        self._strong = {
            n: cells_in(on) for n, ends in graph.strong.items() if (on := ends & onward)
        }
        #: By the number of strong links: for each false node, those first made true by so many.
        self._layers = {1: graph.strong}
        self._reached = {1: graph.strong}

    @cached_property
    def sharing_a_victim(self) -> dict[int, NodeSet]:
        """For each node that can start a chain, the nodes that rule out a candidate as it does."""
        weak, candidates = self.graph.weak, self.graph.candidates
        union = cache(partial(_union, weak))
        return {node: union(weak[node] & candidates) for node in sorted(self._strong)}

    def proved_within(self, length: int) -> list[int]:
        """The nodes that a chain of at most so many strong links leads from false to true."""
        self._layer(length)
        return [node for node, ends in self._reached[length].items() if ends >> node & 1]

    def shortest_chains(
        self, goals: dict[int, NodeSet], lengths: range, budget: Budget, ways: int = 1
    ) -> Iterator[list[int]]:
        """From each start to each of its goals, so many `ways` among the shortest chains.

        A chain's links are strong, weak, ..., strong, so if its start is false its end is true. Its
        number of strong links is in `lengths`. It visits no node twice, but may end at its start.
        """
        for length in lengths:
            budget.check_clock()
            if not (layer := self._layer(length)):
                return
            chains = (
                chain
                for start in sorted(layer)
                if (ends := layer[start] & goals[start])
                for end in cells_in(ends)
                for chain in islice(self._traced(start, end, length), ways)
            )
            while some := list(islice(chains, _COMPARED if self.graph.sets else 1)):
                budget.check_clock()
                yield from sorted(some, key=self._cells_in_sets) if self.graph.sets else some

    def _cells_in_sets(self, chain: list[int]) -> int:
        return sum([each.size if each else 1 for each in self.graph.sets_along(chain)])

    def _layer(self, length: int) -> dict[int, NodeSet]:
        """Put one more strong and weak link at the front of the shorter chains."""
        if length not in self._layers:
            shorter = self._layer(length - 1)
            after_true: dict[int, NodeSet] = {}
            for node, conflicts in self._weak.items():
                if ends := shorter.get(node):
                    for true in conflicts:
                        after_true[true] = after_true.get(true, 0) | ends
            layer, reached = {}, self._reached[length - 1].copy()
            for node, partners in self._strong.items():
                ends = known = reached[node]
                for true in partners:
                    if true in after_true:
                        ends |= after_true[true]
                if ends != known:
                    layer[node], reached[node] = ends ^ known, ends
            self._reached[length], self._layers[length] = reached, layer
        return self._layers[length]

    def _traced(self, start: int, end: int, length: int) -> Iterator[list[int]]:
        """The ways back from `end` through the layers to `start`, with no node twice."""
        strong, weak, tails = self._strong, self.graph.weak, [[end]]
        for _ in range(_TRACE_PATIENCE):
            if not tails:
                break
            tail = tails.pop()
            left = length - 1 - len(tail) // 2
            if not left:
                yield [start, *tail]
                continue
            layer = self._layers[left][start]
            tails += reversed(
                [
                    [true, false, *tail]
                    for false in strong.get(tail[0], ())
                    if (causes := weak[false] & layer) and false != start and false not in tail
                    for true in cells_in(causes)
                    if true != start and true not in tail
                ]
            )


def search_in(position: Position, links: Links, within: CellSet = -1) -> Search:
    # Positions compare by their marks, and a search of one digit narrows only the places.
    return _search_in(position, tuple(position.places.items()), links, within)


@lru_cache(maxsize=4)
def _search_in(position: Position, _: Hashable, links: Links, within: CellSet) -> Search:
    return Search(Graph(position, links, within))


def _union(table: list[NodeSet], nodes: NodeSet) -> NodeSet:
    union = 0
    while nodes:
        node = nodes.bit_length() - 1
        union |= table[node]
        nodes ^= 1 << node
    return union
