"""The search for chains, breadth first from every node at once, so the shortest come first."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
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
        self._strong = {node: cells_in(ends & onward) for node, ends in graph.strong.items()}
        #: By the number of strong links: for each false node, the nodes that first become true
        #: after so many, and all that have by then.
        self._layers = {1: (graph.strong, graph.strong)}

    @cached_property
    def sharing_a_victim(self) -> dict[int, NodeSet]:
        """For each node, the nodes that rule out some candidate that it rules out too."""
        weak, candidates = self.graph.weak, self.graph.candidates
        return {node: _union(weak, weak[node] & candidates) for node in self.graph.strong}

    def shortest_chains(
        self, goals: dict[int, NodeSet], lengths: range, budget: Budget
    ) -> Iterator[list[int]]:
        """For each start in `goals` and each of its goals, a shortest chain from one to the other.

        A chain's links are strong, weak, ..., strong, so if its start is false its end is true. Its
        number of strong links is in `lengths`. It visits no node twice, but may end at its start.
        """
        starts = sorted([start for start, ends in goals.items() if ends])
        for length in lengths if starts else ():
            budget.check_clock()
            layer = self._layer(length)
            if not any(layer.values()):
                return
            chains = (
                chain
                for start in starts
                if (ends := layer[start] & goals[start])
                for end in cells_in(ends)
                if (chain := self._trace(start, end, length))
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
            reached = self._layers[length - 1][1]
            longer = _gathered(self._strong, _gathered(self._weak, shorter))
            self._layers[length] = (
                {node: ends & ~reached[node] for node, ends in longer.items()},
                {node: ends | reached[node] for node, ends in longer.items()},
            )
        return self._layers[length][0]

    def _trace(self, start: int, end: int, length: int) -> list[int] | None:
        """A way back from `end` through the layers to `start`, with no node twice."""
        strong, weak, tails = self._strong, self.graph.weak, [[end]]
        for _ in range(_TRACE_PATIENCE):
            if not tails:
                break
            tail = tails.pop()
            left = length - 1 - len(tail) // 2
            if not left:
                return [start, *tail]
            layer = self._layers[left][0][start]
            tails += reversed(
                [
                    [true, false, *tail]
                    for false in strong[tail[0]]
                    if (causes := weak[false] & layer) and false != start and false not in tail
                    for true in cells_in(causes)
                    if true != start and true not in tail
                ]
            )
        return None


def search_in(position: Position, links: Links, within: CellSet = -1) -> Search:
    # Positions compare by their marks, and a search of one digit narrows only the places.
    return _search_in(position, tuple(position.places.items()), links, within)


@lru_cache(maxsize=4)
def _search_in(position: Position, _: Hashable, links: Links, within: CellSet) -> Search:
    return Search(Graph(position, links, within))


def _gathered(neighbours: dict[int, list[int]], sets: dict[int, NodeSet]) -> dict[int, NodeSet]:
    """For each node, the union of its neighbours' sets."""
    unions = {}
    for node, others in neighbours.items():
        union = 0
        for other in others:
            union |= sets[other]
        unions[node] = union
    return unions


def _union(table: list[NodeSet], nodes: NodeSet) -> NodeSet:
    union = 0
    while nodes:
        node = nodes.bit_length() - 1
        union |= table[node]
        nodes ^= 1 << node
    return union
