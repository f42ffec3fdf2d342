"""The search for puzzles with clues or parks: filter the houses, then branch on a cell.

Tall buildings decide what the clues see, so the search settles them first, and a house is
filtered again only when one of its cells is settled or loses its tallest option. That wastes
fewer passes than waking it for every change, and loses no solution: each house is filtered after
its last cell is settled. Branching on the cell with the fewest options, the usual choice, was
tried and had a far longer tail.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from skyscrapers.model.layout import Layout
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, Cell, Grid, ValueSet, as_rows
from skyscrapers.search.budget import Budget
from skyscrapers.search.lines import Line, filter_line


class _Wiring:
    """How the houses of a layout cross. A set of houses is an int, by their order in the layout."""

    def __init__(self, layout: Layout) -> None:
        self.readers: list[Callable[[list[ValueSet]], Line]] = [
            itemgetter(*house.cells) for house in layout.houses
        ]
        self.houses_of = [0] * len(layout.cells)
        for number, house in enumerate(layout.houses):
            for cell in house.cells:
                self.houses_of[cell] |= 1 << number


_wiring_of = lru_cache(maxsize=64)(_Wiring)


def line_solutions(
    puzzle: Puzzle, options: Sequence[ValueSet], budget: Budget
) -> Iterator[Grid | None]:
    """Yield each solution, and None at each dead end so that the caller can give up."""
    layout = puzzle.layout
    narrow = _narrower(puzzle)
    houses_of = _wiring_of(layout).houses_of
    # A cell's weight grows each time one of its houses fails, which steers towards the trouble.
    weights = [2] * len(options)
    every_house = (1 << len(layout.houses)) - 1
    settled = [cell for cell, values in enumerate(options) if not values & values - 1]
    pending = [(list(options), every_house, settled, list(layout.cells))]
    while pending:
        cells, stale, settled, undecided = pending.pop()
        budget.spend()
        if culprits := narrow(cells, stale, settled):
            for cell in culprits:
                weights[cell] += 1
            yield None
            continue
        undecided = [cell for cell in undecided if (values := cells[cell]) & values - 1]
        if not undecided:
            yield as_rows([values.bit_length() - 1 or PARK for values in cells], puzzle.size)
            continue
        scores = [weights[cell] * cells[cell] for cell in undecided]
        cell = undecided[scores.index(max(scores))]
        tallest = 1 << cells[cell].bit_length() - 1
        without = cells.copy()
        rest = without[cell] = cells[cell] ^ tallest
        cells[cell] = tallest
        pending.append((without, houses_of[cell], [] if rest & rest - 1 else [cell], undecided))
        pending.append((cells, houses_of[cell], [cell], undecided))


def _narrower(puzzle: Puzzle) -> Callable[[list[ValueSet], int, list[Cell]], Sequence[Cell]]:
    layout, parks, meaning = puzzle.layout, puzzle.parks, puzzle.meaning
    houses, peers = puzzle.house_clues, layout.peers
    wiring = _wiring_of(layout)
    readers, houses_of = wiring.readers, wiring.houses_of

    def narrow(cells: list[ValueSet], stale: int, settled: list[Cell]) -> Sequence[Cell]:
        """Strike options in place. Returns the cells at fault, or none if all is well."""
        number = 0
        while stale:
            # Striking a settled height from its peers is far cheaper than filtering their lines.
            while settled:
                cell = settled.pop()
                if height := cells[cell] & ~1:
                    for peer in peers[cell]:
                        if (values := cells[peer]) & height:
                            values = cells[peer] = values ^ height
                            if not values & values - 1:
                                if not values:
                                    return cell, peer
                                settled.append(peer)
                                stale |= houses_of[peer]
                            elif height > values:
                                stale |= houses_of[peer]
            # The houses take turns, so that each gathers several changes before its next pass.
            number = (stale & (1 << number) - 1 or stale).bit_length() - 1
            line = readers[number](cells)
            house, near, far = houses[number]
            kept = filter_line(line, near, far, parks, meaning)
            if kept is None:
                return house.cells
            if kept != line:
                for cell, old, new in zip(house.cells, line, kept):
                    if old != new:
                        cells[cell] = new
                        if not new & new - 1:
                            settled.append(cell)
                            stale |= houses_of[cell]
                        elif old ^ new > new:
                            stale |= houses_of[cell]
            stale ^= 1 << number
        return ()

    return narrow
