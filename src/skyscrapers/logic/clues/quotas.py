"""Rules that compare the clue with a count of what must be seen, or of what can be."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.comparisons import hiding, rising
from skyscrapers.logic.clues.counting import (
    Building,
    in_view,
    names,
    settled_spots,
    surely_seen,
)
from skyscrapers.logic.clues.finding import (
    Finding,
    cell,
    cells,
    changes,
    require,
    the,
)
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot, highest, under
from skyscrapers.model.prose import listed
from skyscrapers.model.values import ValueSet, value_set, values_in


@clue_rule("quota-met", "Quota Met", is_slow=True)
def quota_met(sight: Sight) -> Iterator[Finding]:
    """If as many buildings as the clue are sure to be seen, every other one is hidden."""
    seen = surely_seen(sight)
    require(len(seen) == sight.clue, "Fewer buildings than the clue are sure to be seen.")
    start = f"Nothing can hide {names(seen, 'or')}, which makes {len(seen)} already."
    for leader in settled_spots(seen):
        others = [spot for building in seen for spot in building.spots if spot > leader]
        behind = sight.lots(leader + 1, min(others, default=leader))
        limits, why = hiding(sight, leader, behind)
        if limits and sight.is_building(leader):
            reason = f"{start} No other may be seen, so {cell(leader)} must hide {cells(behind)}."
            yield Finding(limits, reason + why, settled_spots(seen), behind, is_direct=True)
    if exposed := _exposed(sight, seen):
        extras = [
            f"the {listed(values_in(heights), 'or')} in {cell(spot)}"
            for spot, heights in exposed.items()
        ]
        reason = (
            f"{start} With {listed(extras, 'or with')} one more would be seen, "
            "as no cell in front of it can be taller."
        )
        limits = {spot: ~heights for spot, heights in exposed.items()}
        yield Finding(limits, reason, settled_spots(seen))


def _exposed(sight: Sight, seen: Sequence[Building]) -> dict[Spot, ValueSet]:
    """The marks that nothing could hide, other than those which may be one of `seen`."""
    exposed = {}
    skyline = 1
    for spot, options in enumerate(sight.options):
        heights = options & ~under(skyline)
        for building in seen:
            if spot in building.spots:
                heights &= ~building.heights
        if heights:
            exposed[spot] = heights
        skyline = max(skyline, highest(options))
    return exposed


@clue_rule("all-needed", "All Needed", is_slow=True)
def all_needed(sight: Sight) -> Iterator[Finding]:
    """If only as many cells as the clue can be seen, all of them are, and so they rise."""
    view = in_view(sight)
    spots = [spot for spot in sight.spots if view[spot]]
    require(len(spots) == sight.clue, "More cells than the clue could still be seen.")
    hidden = [spot for spot in sight.lots() if not view[spot]]
    start = f"Only {cells(spots)} can be seen, so all of them must be."
    if hidden:
        start = f"Whatever goes in {cells(hidden, 'or')} is out of sight. {start}"
    if not all(map(sight.is_building, spots)):
        start += " None of them is a park."
    limits, bounds = rising(sight, spots, are_buildings=True)
    if changes(sight, limits):
        reason = f"{start} They rise: {' < '.join(map(cell, spots))}.{bounds}"
        yield Finding(limits, reason, spots, hidden, is_direct=True)
    if changes(sight, limits := {spot: view[spot] | PARK_ONLY for spot in spots}):
        reason = f"{start} None can be lower than a building that has to stand in front of it."
        yield Finding(limits, reason, spots, hidden)


@clue_rule("hidden-quota", "Hidden Quota", is_slow=True)
def hidden_quota(sight: Sight) -> Iterator[Finding]:
    """A clue a hides n - a heights. Once those are known, the rest are seen in rising order."""
    view = in_view(sight)
    places = {
        height: spots
        for height in sight.heights
        if (spots := [spot for spot in sight.spots if view[spot] >> height & 1])
    }
    require(len(places) == sight.clue, "More heights than the clue could still be seen.")
    hidden = [height for height in sight.heights if height not in places]
    require(hidden, "No height is known to be hidden.")
    narrowed = {
        height: spots
        for height, spots in _in_order(places).items()
        if spots != sight.places(height)
    }
    if not narrowed:
        return
    reason = (
        f"Wherever {'it goes' if len(hidden) == 1 else 'they go'}, {the(hidden)} will be behind "
        f"something taller. So {the(places)} must all be seen, which means in that order and with "
        "nothing taller in front."
    )
    if all(narrowed.values()):
        homes = [f"the {height} in {cells(spots, 'or')}" for height, spots in narrowed.items()]
        reason += f" That puts {'; '.join(homes)}."
    limits = {
        spot: ~value_set(height for height, spots in narrowed.items() if spot not in spots)
        for spot in sight.spots
    }
    yield Finding(limits, reason)


def _in_order(places: dict[int, list[Spot]]) -> dict[int, list[Spot]]:
    """The places that leave room for each lower height in front and each taller one behind."""
    kept = dict(places)
    for lower, taller in pairwise(kept):
        kept[taller] = [spot for spot in kept[taller] if spot > min(kept[lower], default=-1)]
    for taller, lower in pairwise(reversed(kept)):
        kept[lower] = [spot for spot in kept[lower] if spot < max(kept[taller], default=spot + 1)]
    return kept
