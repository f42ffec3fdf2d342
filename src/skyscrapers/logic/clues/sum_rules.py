"""Rules for Sum clues: list the sums that make the total, and take what all of them force.

Below, n is the tallest height.
"""

from collections.abc import Iterator, Sequence

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.finding import Finding, cell, cells, changes, require, the
from skyscrapers.logic.clues.openings import tallest_first
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot
from skyscrapers.logic.clues.sums import (
    MOST_SUMS,
    Places,
    Sum,
    all_sums,
    limits_of,
    places_for,
    sums_left,
    sums_making,
    written,
)
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.values import ValueSet, value_bit, value_set

# More cases than this are no easier to follow than a list of orders.
_MOST_CASES = 4


@clue_rule("tallest-alone", "Tallest Alone")
def tallest_alone(sight: Sight) -> Iterator[Finding]:
    """The n is always seen, so under a total of n nothing else is, and it comes first."""
    require(sight.clue == sight.tallest, "The total is more than the tallest height.")
    for finding in tallest_first(sight):
        alone = f"The {sight.tallest} makes that total by itself, so nothing else is in view."
        yield finding._replace(reason=f"{alone} {finding.reason}")


@clue_rule("lowest-first", "Lowest First")
def lowest_first(sight: Sight) -> Iterator[Finding]:
    """The first building is seen, and is lower than all else in view: it starts one of the sums."""
    sums, words = all_sums(sight)
    limits = _first_building_from(sight, sums)
    if changes(sight, limits):
        reason = (
            f"{words} The first building is the lowest of those in view, so it is {_starts(sums)}."
        )
        yield Finding(limits, reason, [0] if sight.is_building(0) else ())


@clue_rule("room-to-climb", "Room to Climb")
def room_to_climb(sight: Sight) -> Iterator[Finding]:
    """The rest of a sum stands in front of the n, and nothing there tops the tallest of that rest.

    So if the sum has k members and ends in v + n, the n has between k - 1 and v buildings in front.
    """
    require(sight.clue > sight.tallest, "Only the tallest building is seen, so it comes first.")
    sums, words = all_sums(sight)
    tallest = sight.tallest
    fewest, most = min(map(len, sums)) - 1, max(each[-2] for each in sums)
    too_near = [spot for spot in sight.places(tallest) if sight.in_front[spot].stop <= fewest]
    too_far = [spot for spot in sight.places(tallest) if sight.in_front[spot].start > most]
    if too_near:
        words += f" That puts at least {counted(fewest, 'building')} in front of the {tallest}."
    if too_far:
        words += (
            f" Nothing in front of the {tallest} can be taller than {most}, so there is room for "
            f"at most {counted(most, 'building')} there."
        )
    if too_near or too_far:
        yield Finding(dict.fromkeys(too_near + too_far, ~value_bit(tallest)), words)


@clue_rule("only-one-sum", "Only One Sum", is_slow=True)
def only_one_sum(sight: Sight) -> Iterator[Finding]:
    """A total that can be made in one way says just which buildings are seen, and in what order."""
    sums, words = all_sums(sight)
    require(len(sums) == 1, "This total can be made in more than one way.")
    yield from _in_order(sight, sums[0], words)


@clue_rule("last-sum-left", "Last Sum Left", is_slow=True)
def last_sum_left(sight: Sight) -> Iterator[Finding]:
    """If the marks rule out every sum but one, that one says which buildings are seen."""
    sums, words = sums_left(sight)
    require(len(sums) == 1, "The marks leave more than one way to make this total.")
    yield from _in_order(sight, sums[0], words)


@clue_rule("must-be-seen", "Must Be Seen", is_slow=True)
def must_be_seen(sight: Sight) -> Iterator[Finding]:
    """A height that is in every sum is seen, so every taller one stands behind it."""
    sums, words = sums_left(sight)
    shared = [h for h in sight.heights[:-1] if sums and all(h in each for each in sums)]
    require(shared, "Apart from the tallest, no height is in every sum that is left.")
    for height in shared:
        taller, nearest = sight.heights[height:], sight.first[height]
        blocker = min(taller, key=sight.last.__getitem__)
        limits = dict.fromkeys(sight.spots[: nearest + 1], ~value_set(taller))
        reason = f"{words} So the {height} is seen, and nothing taller stands in front of it."
        if changes(sight, limits):
            reason += f" The {height} can be no nearer than {cell(nearest)}."
        behind = [spot for spot in sight.places(height) if spot >= sight.last[blocker]]
        if behind:
            reason += f" The {blocker} can be no farther than {cell(sight.last[blocker])}."
        limits |= {spot: limits.get(spot, ~0) & ~value_bit(height) for spot in behind}
        if changes(sight, limits):
            yield Finding(limits, reason)


@clue_rule("must-be-hidden", "Must Be Hidden", is_slow=True)
def must_be_hidden(sight: Sight) -> Iterator[Finding]:
    """A height that is in no sum is hidden, so it stands behind a taller one that is in some."""
    sums, words = sums_left(sight)
    used = {height for each in sums for height in each}
    unused = [height for height in sight.heights if sums and height not in used]
    require(unused, "Every height is in one of the sums that are left.")
    for height in unused:
        hiders = sorted(each for each in used if each > height)
        nearest = min(sight.first[hider] for hider in hiders)
        limits = dict.fromkeys(sight.spots[: nearest + 1], ~value_bit(height))
        reason = f"{words} So the {height} is not seen, and stands behind {the(hiders, 'or')}."
        if changes(sight, limits):
            reason += f" The nearest place for {'one of those' if hiders[1:] else 'that'} is "
            reason += f"{cell(nearest)}."
        last = sight.last[height]
        if late := [] if hiders[1:] else [spot for spot in sight.places(hiders[0]) if spot >= last]:
            reason += f" The {height} can be no farther than {cell(last)}."
        limits |= {spot: limits.get(spot, ~0) & ~value_bit(hiders[0]) for spot in late}
        if changes(sight, limits):
            yield Finding(limits, reason)


@clue_rule("facing-sums", "Facing Sums", reads_both_clues=True, is_slow=True)
def facing_sums(sight: Sight) -> Iterator[Finding]:
    """The sums at a line's two ends share only the n, which stands between the rest of them."""
    require(sight.facing, "There is no clue at the other end.")
    tallest = sight.tallest
    nears, fars = (sums_making(total, tallest) for total in (sight.clue, sight.facing))
    require(len(nears) + len(fars) <= MOST_SUMS, "These totals have too many sums to list.")
    pairs = [(near, far) for near in nears for far in fars if set(near) & set(far) == {tallest}]
    require(0 < len(pairs) < len(nears) * len(fars), "No sum here clashes with one that faces it.")
    near_sums, far_sums = (sorted(set(side)) for side in zip(*pairs))
    backwards = sight.narrowed(sight.options[::-1])
    limits = _first_building_from(sight, near_sums)
    for spot, limit in _first_building_from(backwards, far_sums).items():
        limits[sight.spots[~spot]] = limits.get(sight.spots[~spot], ~0) & limit
    if changes(sight, limits):
        reason = (
            f"From the {{side}} the heights in view are {written(nears)}, and from the other end "
            f"{written(fars)}. Only the {tallest} is seen from both ends, which leaves "
            f"{written(near_sums)} facing {written(far_sums)}. A view starts with its lowest "
            f"building, so the first is {_starts(near_sums)} and the last is {_starts(far_sums)}."
        )
        yield Finding(limits, reason)


@clue_rule("sum-by-sum", "Sum by Sum", is_slow=True)
def sum_by_sum(sight: Sight) -> Iterator[Finding]:
    """One of the sums that are left is the true one, so a place that suits none is wrong."""
    sums, words = sums_left(sight)
    require(1 < len(sums) <= _MOST_CASES, f"This needs two to {_MOST_CASES} sums to be left.")
    cases = [places_for(sight, each) for each in sums]
    words += " Those in view rise, and every other building stands behind a taller one."
    for height in reversed(sight.heights):
        places = {spot for case in cases for spot in case[height]}
        if lost := [spot for spot in sight.places(height) if spot not in places]:
            each_case = "; ".join(
                f"with {written([each])}, in {cells(case[height], 'or')}"
                for each, case in zip(sums, cases)
            )
            reason = f"{words} See where that lets the {height} stand: {each_case}."
            yield Finding(dict.fromkeys(lost, ~value_bit(height)), reason)


def _starts(sums: Sequence[Sum]) -> str:
    return listed(sorted({each[0] for each in sums}), "or")


def _first_building_from(sight: Sight, sums: Sequence[Sum]) -> dict[Spot, ValueSet]:
    """Limit each cell in which a building would surely be the first."""
    starts = value_set([each[0] for each in sums]) | PARK_ONLY
    return {spot: starts for spot in sight.lots() if sight.in_front[spot].stop == 1}


def _in_order(sight: Sight, seen: Sum, words: str) -> Iterator[Finding]:
    places = places_for(sight, seen)
    narrowed: Places = {h: spots for h, spots in places.items() if spots != sight.places(h)}
    if narrowed and all(narrowed.values()):
        homes = "; ".join(f"the {h} in {cells(spots, 'or')}" for h, spots in narrowed.items())
        reason = (
            f"{words} They are seen in that order, and every other building stands behind a "
            f"taller one of them. That puts {homes}."
        )
        settled = [places[height][0] for height in seen if len(places[height]) == 1]
        yield Finding(limits_of(sight, places), reason, settled)
