"""The sums that make a Sum clue's total, and what each asks of the line.

A *sum* is a set of heights that could be the ones in view: it rises, and ends in the tallest.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from skyscrapers.logic.clues.counting import in_view
from skyscrapers.logic.clues.finding import cell, require
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.values import ValueSet, value_set

Sum: TypeAlias = tuple[int, ...]
#: For each height, the cells where it may stand.
Places: TypeAlias = dict[int, list[Spot]]

#: Enough for every total of nine heights. Nobody works through more.
MOST_SUMS = 14


@lru_cache(maxsize=512)
def sums_making(total: int, tallest: int) -> tuple[Sum, ...]:
    """
    >>> sums_making(10, 6)
    ((1, 3, 6), (4, 6))
    """
    rest = total - tallest
    if rest <= 0:
        return ((tallest,),) if rest == 0 else ()
    lower = (each for height in range(1, tallest) for each in sums_making(rest, height))
    return tuple(sorted((*each, tallest) for each in lower))


def written(sums: Iterable[Sum], conjunction: str = "or") -> str:
    return listed(["+".join(map(str, each)) for each in sums], conjunction)


def all_sums(sight: Sight) -> tuple[Sequence[Sum], str]:
    """The sums that arithmetic allows, and the sentence that lists them."""
    sums = sums_making(sight.clue, sight.tallest)
    require(len(sums) <= MOST_SUMS, "This total can be made in too many ways to list.")
    only = "can only be" if len(sums) == 1 else "are"
    return sums, (
        f"The {sight.tallest} is always seen, so the heights in view {only} {written(sums)}."
    )


def sums_left(sight: Sight) -> tuple[Sequence[Sum], str]:
    """The sums that the marks do not plainly rule out, and the sentences that show it."""
    sums, words = all_sums(sight)
    by_obstacle: dict[str, list[Sum]] = {}
    for each in sums:
        by_obstacle.setdefault(next(_obstacles(sight, each), ""), []).append(each)
    left = by_obstacle.pop("", [])
    for obstacle, out in by_obstacle.items():
        words += f" {written(out, 'and')} {'are' if out[1:] else 'is'} out, because {obstacle}."
    if by_obstacle and left:
        words += f" That leaves {written(left)}."
    return left, words


def _obstacles(sight: Sight, seen: Sum) -> Iterator[str]:
    visible = _places_in_view(sight)
    if not any(0 in sight.in_front[spot] for spot in visible[seen[0]]):
        yield (
            f"{cell(0)} cannot be {seen[0]}"
            if sight.is_building(0) and 0 not in sight.places(seen[0])
            else f"the {seen[0]} cannot be the first building"
        )
    for height in seen:
        if not visible[height]:
            yield f"the {height} is behind a taller building wherever it goes"
    for height in sight.heights:
        if height not in seen and sight.last[height] <= sight.first[_hider(seen, height)]:
            is_exposed = all(sight.last[height] <= sight.first[h] for h in sight.heights[height:])
            yield (
                f"nothing can hide the {height}"
                if is_exposed
                else f"the {height} cannot stand behind the {_hider(seen, height)}"
            )
    for rank, (lower, height) in enumerate(pairwise(seen), 1):
        in_front = [sight.in_front[spot] for spot in visible[height]]
        if all(counts.stop <= rank for counts in in_front):
            yield f"the {height} cannot be seen with {counted(rank, 'building')} in front of it"
        if all(counts.start > lower for counts in in_front):
            yield (
                f"the {height} has more than {counted(lower, 'building')} in front of it, "
                f"and they cannot all be {lower} or lower"
            )
    if not all(places_for(sight, seen).values()):
        yield "the marks leave no room for that order, with every other height behind a taller one"


def _hider(seen: Sum, height: int) -> int:
    """The first building in view that is tall enough to hide a height."""
    return next(each for each in seen if each > height)


@lru_cache(maxsize=64)
def _places_in_view(sight: Sight) -> Places:
    view = in_view(sight)
    return {h: [spot for spot in sight.spots if view[spot] >> h & 1] for h in sight.heights}


def places_for(sight: Sight, seen: Sum) -> Places:
    """Where each height can stand if just these are seen.

    They rise, and each of the rest stands behind the first of them that is taller. So a seen one
    has in front of it all the lower seen ones, and nothing taller than the last of those.
    """
    visible = _places_in_view(sight)
    places = {height: sight.places(height) for height in sight.heights}
    for rank, (lower, height) in enumerate(pairwise((0, *seen))):
        places[height] = [
            spot
            for spot in visible[height]
            if sight.in_front[spot].start <= lower and sight.in_front[spot].stop > rank
        ]
    hidden = [(_hider(seen, height), height) for height in sight.heights if height not in seen]
    pairs = [*pairwise(seen), *hidden]
    for front, behind in reversed(pairs):
        last = max(places[behind], default=len(sight.options))
        places[front] = [spot for spot in places[front] if spot < last]
    for front, behind in pairs:
        first = min(places[front], default=-1)
        places[behind] = [spot for spot in places[behind] if spot > first]
    return places


def limits_of(sight: Sight, places: Places) -> dict[Spot, ValueSet]:
    """What each cell keeps, if the heights stand only in these places. It may still be a park."""
    return {
        spot: value_set([height for height, spots in places.items() if spot in spots]) | PARK_ONLY
        for spot in sight.spots
    }


def why_no_sum(sight: Sight) -> str:
    """The argument that no sum fits the marks, if there is a plain one."""
    if len(sums_making(sight.clue, sight.tallest)) > MOST_SUMS:
        return ""
    left, words = sums_left(sight)
    return "" if left else words
