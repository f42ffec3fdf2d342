"""Arguments that follow heights to their cells, and not cells to their heights."""

from typing import TypeAlias

from skyscrapers.logic.clues.sight import Sight, Spot
from skyscrapers.model.values import ValueSet, value_bit

#: For some heights, some cells.
Places: TypeAlias = dict[int, list[Spot]]


def lost_places(sight: Sight, kept: Places) -> Places:
    """The marks that go if these heights keep only these places."""
    lost = {h: [spot for spot in sight.places(h) if spot not in kept[h]] for h in kept}
    return {height: spots for height, spots in lost.items() if spots}


def rules_out(kept: Places, lost: Places) -> bool:
    return all(set(spots).isdisjoint(kept[height]) for height, spots in lost.items())


def without_places(lost: Places) -> dict[Spot, ValueSet]:
    """The limits that strike these marks."""
    limits: dict[Spot, ValueSet] = {}
    for height, spots in lost.items():
        for spot in spots:
            limits[spot] = limits.get(spot, ~0) & ~value_bit(height)
    return limits
