"""The search for chains, breadth first from every node at once, so the shortest come first."""

from collections.abc import Iterator

from skyscrapers.logic.grid.chains.graph import Graph, NodeSet
from skyscrapers.model.values import cells_in
from skyscrapers.search.budget import Budget

# When every way back repeats a node, there can be very many to try. Giving up loses little: the
# shorter chain between the two visits settles that node, and has been found already.
_TRACE_PATIENCE = 200


def shortest_chains(graph: Graph, goals: dict[int, NodeSet], budget: Budget) -> Iterator[list[int]]:
    """For each start in `goals` and each of its goals, a shortest chain from one to the other.

    A chain's links are strong, weak, ..., strong, so if its start is false its end is true. It has
    two strong links or more and visits no node twice, except that it may end where it starts.
    """
    linked = sum([1 << node for node in graph.strong])
    # What a true node makes true, through a weak link and then a strong one.
    implied = {node: _union(graph.strong, graph.weak[node] & linked) for node in graph.strong}
    # For each start: all that it has made true so far, and the same by distance.
    searches = [
        (start, graph.strong[start], [graph.strong[start]])
        for start in sorted(goals)
        if goals[start]
    ]
    while searches:
        budget.check_clock()
        unfinished = []
        for start, reached, layers in searches:
            layer = _union(implied, layers[-1]) & ~reached
            if not layer:
                continue
            for end in cells_in(layer & goals[start]):
                if chain := _trace(graph, start, layers, end):
                    yield chain
            layers.append(layer)
            unfinished.append((start, reached | layer, layers))
        searches = unfinished


def sharing_a_victim(graph: Graph) -> dict[int, NodeSet]:
    """For each node, the nodes that rule out some candidate that it rules out too."""
    weak = graph.weak
    return {node: _union(weak, weak[node] & graph.candidates) for node in graph.strong}


def _union(table: dict[int, NodeSet] | list[NodeSet], nodes: NodeSet) -> NodeSet:
    union = 0
    while nodes:
        node = nodes.bit_length() - 1
        union |= table[node]
        nodes ^= 1 << node
    return union


def _trace(graph: Graph, start: int, layers: list[NodeSet], end: int) -> list[int] | None:
    """A way back from `end` through the layers to `start`, with no node twice."""
    tails = [[end]]
    for _ in range(_TRACE_PATIENCE):
        if not tails:
            break
        tail = tails.pop()
        depth = len(tail) // 2
        if depth == len(layers):
            return [start, *tail]
        tails += reversed(
            [
                [true, false, *tail]
                for false in cells_in(graph.strong[tail[0]])
                if false != start and false not in tail
                for true in cells_in(graph.weak[false] & layers[-1 - depth])
                if true != start and true not in tail
            ]
        )
    return None
