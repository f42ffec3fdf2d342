"""Rules for the stretch in front of the tall buildings. Below, n is the tallest height."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.comparisons import hiding, leader_name, rising, surely_hidden
from skyscrapers.logic.clues.finding import Finding, changes, require
from skyscrapers.logic.clues.openings import too_tall
from skyscrapers.logic.clues.phrases import cell, cells, the
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.values import value_set, values_in


@clue_rule("tight-climb", "Tight Climb")
def tight_climb(sight: Sight) -> Iterator[Finding]:
    """If a clue a has only a - 1 buildings in front of the n, all of them are seen and so rise."""
    peak = sight.place_of(sight.tallest)
    require(peak is not None, "The tallest building of the line has not been placed.")
    assert peak is not None
    require(peak, "Nothing stands in front of the tallest building.")
    require(
        sight.in_front[peak].stop == sight.clue,
        "There is room in front of the tallest building for one to be hidden.",
    )
    start = f"The view ends at the {sight.tallest} in {cell(peak)}, so {_others(sight.clue - 1)}"
    yield from _climb(sight, sight.lots(0, peak), sight.clue - 1, start, [peak])


@clue_rule("shrunken-clue", "Shrunken Clue", is_slow=True)
def shrunken_clue(sight: Sight) -> Iterator[Finding]:
    """Once n, n - 1, ... m are placed, the view from the nearest of them on is known.

    All else is lower, so the cells in front form a shorter line that owes the rest of the clue.
    If it owes 1 its first building is its tallest, and if it owes all its buildings they rise.
    """
    landmarks = _landmarks(sight)
    require(landmarks, "The tallest building of the line has not been placed.")
    is_tight = False
    for count in range(1, len(landmarks) + 1):
        heights, spots = zip(*landmarks[count - 1 :: -1])
        owed, front = sight.clue - count, sight.lots(0, spots[0])
        if owed < 1 or not front:
            continue
        placed = listed(f"the {height} in {cell(spot)}" for height, spot in zip(heights, spots))
        start = f"{capitalised(placed)} {'are' if count > 1 else 'is'} seen"
        if skipped := [h for h in sight.heights[heights[0] :] if h not in heights]:
            start = f"{_behind(sight, skipped, dict(landmarks))} {start}"
        start += f", and nothing else from there on. So {_others(owed)}"
        if sight.in_front[spots[0]].stop - 1 == owed:
            is_tight = True
            yield from _climb(sight, front, owed, start, spots)
        elif owed == 1:
            is_tight = True
            yield from _lone_leader(sight, front, start, spots)
    require(is_tight, "The cells in front owe the clue more than one building, but not all theirs.")


def _behind(sight: Sight, skipped: Sequence[int], landmarks: Mapping[int, Spot]) -> str:
    """Why the heights between the landmarks are not seen."""
    hiders = {height: min(each for each in landmarks if each > height) for height in skipped}
    places = listed(
        f"the {hider} hides {the(heights)} (no nearer than {cell(landmarks[hider] + 1)})"
        for hider, heights in groupby(hiders, hiders.__getitem__)
    )
    return f"{capitalised(places)}."


def _others(count: int) -> str:
    return f"the other {count if count > 1 else 'one'}"


def _landmarks(sight: Sight) -> list[tuple[int, Spot]]:
    """The n, then each next height that stands in front of all taller ones, while that is known."""
    found: list[tuple[int, Spot]] = []
    for height in reversed(sight.heights):
        spot = sight.place_of(height)
        nearest = sight.first[height] if spot is None else spot
        if found and nearest >= found[-1][1]:
            continue  # Wherever it goes, the last landmark hides it.
        if spot is None:
            break
        found.append((height, spot))
    return found


def _climb(
    sight: Sight, front: Sequence[Spot], owed: int, start: str, beyond: Sequence[Spot]
) -> Iterator[Finding]:
    """`front` holds `owed` buildings at most, and that many must be seen there."""
    is_full = len(front) == owed
    limits, bounds = rising(sight, front, are_buildings=is_full)
    if not changes(sight, limits):
        return
    if not is_full:
        reason = (
            f"{start} must be among {cells(front)}. With the parks, no more buildings fit there, "
            f"so none is hidden and they rise.{bounds}"
        )
    elif all(limits[spot] == sight.options[spot] & ~PARK_ONLY for spot in front):
        reason = f"{start} must be {cells(front)}, and a park would not count."
    else:
        climb = " < ".join(map(cell, front))
        no_park = "" if all(map(sight.is_building, front)) else ", with no park among them"
        reason = f"{start} must be {cells(front)}{no_park}. To be seen they must rise: {climb}."
        reason += bounds
    yield Finding(limits, reason, [*front, *beyond], is_direct=True)


def _lone_leader(
    sight: Sight, front: Sequence[Spot], start: str, beyond: Sequence[Spot]
) -> Iterator[Finding]:
    leader, *rest = front
    limits, why = hiding(sight, leader, rest)
    if limits:
        first = cell(leader) if sight.is_building(leader) else "the first building"
        hider = "which" if sight.is_building(leader) else f"and {leader_name(sight, leader)}"
        reason = f"{start} is {first}, {hider} must hide {cells(rest)}."
        hidden = surely_hidden(sight, leader, rest)
        yield Finding(limits, reason + why, [leader, *beyond], hidden, is_direct=True)


@clue_rule("ranked-ceiling", "Ranked Ceiling", is_slow=True)
def ranked_ceiling(sight: Sight) -> Iterator[Finding]:
    """The ceiling, counted without the heights that must stand behind a taller one.

    With k buildings in front of a height h, the view holds at most those k and the heights from h
    up that are not known to be hidden.
    """
    hiders = {
        height: taller
        for height in sight.heights
        for taller in range(height + 1, sight.tallest + 1)
        if sight.last[taller] <= sight.first[height]
    }
    require(hiders, "No height is known to stand behind a taller one.")
    for spot in sight.lots(0, sight.clue + sight.parks):
        ahead = max(sight.in_front[spot].stop - 1, 0)
        heights = values_in(sight.options[spot] & ~PARK_ONLY)
        views = {
            height: [height, *(h for h in sight.heights[height:] if h not in hiders)]
            for height in heights
        }
        excess = [height for height in heights if ahead + len(views[height]) < sight.clue]
        lost = [height for height in hiders if excess and height > excess[0]]
        if not lost:
            continue
        behind = listed(
            f"the {hider} hides {the(heights)}" for hider, heights in groupby(lost, hiders.get)
        )
        reason = f"{capitalised(behind)}. {too_tall(sight, spot, views[excess[0]])}"
        hidden = [sight.first[h] for h in lost if sight.first[h] == sight.last[h]]
        claim = partial(_hides, {height: hiders[height] for height in lost}, spot, ahead)
        yield Finding({spot: ~value_set(excess)}, reason, hidden=hidden, claim=claim)


def _hides(hiders: Mapping[int, int], spot: Spot, ahead: int, sight: Sight) -> bool:
    """Whether each height is behind its hider, and at most `ahead` buildings are before `spot`."""
    return sight.in_front[spot].stop - 1 <= ahead and all(
        sight.last[hider] <= sight.first[height] for height, hider in hiders.items()
    )
