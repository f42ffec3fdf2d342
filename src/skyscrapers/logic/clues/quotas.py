"""Rules that compare the clue with a count of what must be seen, or of what can be."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.comparisons import hiding, rising
from skyscrapers.logic.clues.counting import (
    Building,
    in_view,
    names,
    places_in_view,
    settled_spots,
    still_seen,
    surely_seen,
)
from skyscrapers.logic.clues.finding import Finding, Limits, changes, require
from skyscrapers.logic.clues.phrases import cell, cells, the
from skyscrapers.logic.clues.places import Places, lost_places, rules_out, without_places
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot, highest, under
from skyscrapers.model.prose import listed
from skyscrapers.model.values import ValueSet, values_in


@clue_rule("quota-met", "Quota Met", is_slow=True)
def quota_met(sight: Sight) -> Iterator[Finding]:
    """If as many buildings as the clue are sure to be seen, every other one is hidden."""
    seen = surely_seen(sight)
    require(len(seen) == sight.clue, "Fewer buildings than the clue are sure to be seen.")
    spots = settled_spots(seen)
    for leader in spots:
        behind = _up_to_next(sight, seen, leader)
        limits, why = hiding(sight, leader, behind)
        if limits and sight.is_building(leader):
            reason = f"{_already(seen)} So {cell(leader)} must hide {cells(behind)}.{why}"
            claim = partial(_leads, seen, leader, behind)
            yield Finding(limits, reason, spots, behind, is_direct=True, claim=claim)
    if exposed := _exposed(sight, seen):
        extras = [
            f"the {listed(values_in(heights), 'or')} in {cell(spot)}"
            for spot, heights in exposed.items()
        ]
        reason = f"{_already(seen)} Nothing could hide {listed(extras, 'or')} either."
        limits = {spot: ~heights for spot, heights in exposed.items()}
        yield Finding(limits, reason, spots, claim=partial(_exposes, seen, exposed))


def _already(seen: Sequence[Building]) -> str:
    return f"Nothing can hide {names(seen, 'or')}, which makes {len(seen)} already."


def _up_to_next(sight: Sight, seen: Sequence[Building], leader: Spot) -> list[Spot]:
    """The cells behind `leader` and in front of every further place for one of `seen`."""
    others = [spot for building in seen for spot in building.spots if spot > leader]
    return sight.lots(leader + 1, min(others, default=leader))


def _leads(seen: Sequence[Building], leader: Spot, behind: Sequence[Spot], sight: Sight) -> bool:
    again = still_seen(seen, sight)
    return leader in settled_spots(again) and set(behind) <= set(_up_to_next(sight, again, leader))


def _exposes(seen: Sequence[Building], exposed: Limits, sight: Sight) -> bool:
    again = still_seen(seen, sight)
    still = _exposed(sight, again) if again else {}
    return not any(heights & ~still.get(spot, 0) for spot, heights in exposed.items())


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
        start = f"Something taller hides {cells(hidden)}, so all the other buildings must be seen."
    if not all(map(sight.is_building, spots)):
        start += " That leaves no room for a park among them."
    unseen = {spot: ~0 for spot in sight.spots if not view[spot]}
    limits, bounds = rising(sight, spots, are_buildings=True)
    if changes(sight, limits):
        reason = f"{start} They rise: {' < '.join(map(cell, spots))}.{bounds}"
        claim = partial(_are_out_of_view, unseen)
        yield Finding(limits, reason, spots, hidden, is_direct=True, claim=claim)
    if changes(sight, limits := {spot: view[spot] | PARK_ONLY for spot in spots}):
        reason = f"{start} None can be lower than a building that has to stand in front of it."
        lost = {spot: sight.options[spot] & ~view[spot] for spot in spots}
        yield Finding(limits, reason, spots, hidden, claim=partial(_are_out_of_view, unseen | lost))


def _are_out_of_view(marks: Limits, sight: Sight) -> bool:
    view = in_view(sight)
    return not any(view[spot] & heights for spot, heights in marks.items())


@clue_rule("hidden-quota", "Hidden Quota", is_slow=True)
def hidden_quota(sight: Sight) -> Iterator[Finding]:
    """A clue a hides n - a heights. Once those are known, the rest are seen in rising order."""
    places = _visible(sight)
    require(len(places) == sight.clue, "More heights than the clue could still be seen.")
    hidden = [height for height in sight.heights if height not in places]
    require(hidden, "No height is known to be hidden.")
    lost = lost_places(sight, _in_order(places))
    if lost:
        reason = (
            f"Something taller hides {the(hidden)}, so {the(places)} must be seen. Each has "
            "the lower ones in front of it, and everything taller behind."
        )

        def claim(looser: Sight) -> bool:
            again = _visible(looser)
            return again.keys() == places.keys() and rules_out(_in_order(again), lost)

        yield Finding(without_places(lost), reason, claim=claim)


def _visible(sight: Sight) -> Places:
    return {height: spots for height, spots in places_in_view(sight).items() if spots}


def _in_order(places: Places) -> Places:
    """The places that leave room for each lower height in front and each taller one behind."""
    kept = dict(places)
    for lower, taller in pairwise(kept):
        kept[taller] = [spot for spot in kept[taller] if spot > min(kept[lower], default=-1)]
    for taller, lower in pairwise(reversed(kept)):
        kept[lower] = [spot for spot in kept[lower] if spot < max(kept[taller], default=spot + 1)]
    return kept
