"""The ways to place one value throughout the grid, judging by its own candidates alone."""

from skyscrapers.model.layout import Layout
from skyscrapers.model.values import CellSet, cells_in
from skyscrapers.search.budget import Budget, remembered


@remembered(1024)
def unplaceable(layout: Layout, places: CellSet, *, budget: Budget) -> CellSet:
    """The places that no placement uses. They are all that reasoning about one value can remove.

    A placement takes one place in each house that has any.
    """
    houses = [inside for house in layout.houses if (inside := house.cell_set & places)]
    peers, used = layout.peer_sets, 0
    dead_ends: set[CellSet] = set()

    def placement(cell: int, free: CellSet, waiting: list[CellSet]) -> CellSet:
        free &= ~(peers[cell] | 1 << cell)
        waiting = [house & free for house in waiting if not house >> cell & 1]
        if not waiting:
            return 1 << cell
        choices = min(waiting, key=int.bit_count)
        # Unless one of them is empty, the waiting houses are those that have a free place.
        if choices and free not in dead_ends:
            budget.check_clock()
            # Trying unused places first lets a few placements vouch for them all.
            for choice in cells_in(choices & ~used) + cells_in(choices & used):
                if rest := placement(choice, free, waiting):
                    return rest | 1 << cell
            dead_ends.add(free)
        return 0

    for cell in cells_in(places):
        if not used >> cell & 1:
            used |= placement(cell, places, houses)
    return places & ~used
