"""Count or list the orders that fit a line, by walking the line filter's graph."""

from collections.abc import Iterator
from functools import lru_cache

from skyscrapers.model.rules.rule import Meaning
from skyscrapers.model.values import ValueSet, values_in
from skyscrapers.search.line_graphs import LineGraph, line_graph
from skyscrapers.search.lines import Line, filter_line


@lru_cache(maxsize=1 << 12)
def count_orders(options: Line, near: int, far: int, parks: int, meaning: Meaning) -> int:
    graph = line_graph(len(options) - parks, near, far, meaning)
    paths = {0: 1}
    for cell_options in filter_line(options, near, far, parks, meaning) or ():
        reached: dict[int, int] = {}
        for state, count in paths.items():
            for _, following in _successors(graph, state, cell_options):
                reached[following] = reached.get(following, 0) + count
        paths = reached
    return paths.get(graph.width - 1, 0)


def list_orders(
    options: Line, near: int, far: int, parks: int, meaning: Meaning
) -> Iterator[tuple[int, ...]]:
    """The fitting orders, in rising order with a park lowest.

    >>> from skyscrapers.model.rules.meanings import COUNT
    >>> list(list_orders((0b11110,) * 4, 3, 2, 0, COUNT))
    [(1, 2, 4, 3), (1, 3, 4, 2), (2, 3, 4, 1)]
    """
    graph = line_graph(len(options) - parks, near, far, meaning)
    useful = filter_line(options, near, far, parks, meaning)
    dead_ends = set()

    def endings(line: Line, state: int) -> Iterator[tuple[int, ...]]:
        if not line:
            if state == graph.width - 1:
                yield ()
        elif (len(line), state) not in dead_ends:
            is_dead_end = True
            for value, following in _successors(graph, state, line[0]):
                for ending in endings(line[1:], following):
                    is_dead_end = False
                    yield (value, *ending)
            if is_dead_end:
                dead_ends.add((len(line), state))

    return endings(useful, 0) if useful else iter(())


def _successors(graph: LineGraph, state: int, options: ValueSet) -> Iterator[tuple[int, int]]:
    """The values that a state can take next, each with the state that it leads to."""
    for bit, allowed, shift in graph.moves[options]:
        if allowed >> state & 1:
            yield values_in(bit)[0], state + shift
        elif allowed >> graph.high + state & 1:
            yield values_in(bit)[0], state + shift + graph.high - graph.width
