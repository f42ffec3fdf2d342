"""The sums that make a Sum clue's total, and what each asks of the line.

A *sum* is a set of heights that could be the ones in view: it rises, and ends in the tallest.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from skyscrapers.logic.clues.counting import places_in_view
from skyscrapers.logic.clues.finding import require
from skyscrapers.logic.clues.phrases import cell, the
from skyscrapers.logic.clues.places import Places
from skyscrapers.logic.clues.sight import Sight
from skyscrapers.model.prose import counted, listed

Sum: TypeAlias = tuple[int, ...]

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


def all_sums(sight: Sight) -> Sequence[Sum]:
    """The sums that arithmetic allows."""
    sums = sums_making(sight.clue, sight.tallest)
    require(len(sums) <= MOST_SUMS, "This total can be made in too many ways to list.")
    return sums


def sums_left(sight: Sight) -> Sequence[Sum]:
    """The sums that the marks do not plainly rule out."""
    return [each for each, obstacle in _judged(sight).items() if not obstacle]


def all_sums_in_words(sight: Sight) -> str:
    sums = written(all_sums(sight))
    return f"With the {sight.tallest} always seen, the view is {sums}."


def sums_left_in_words(sight: Sight) -> str:
    by_obstacle: dict[str, list[Sum]] = {}
    for each, obstacle in _judged(sight).items():
        by_obstacle.setdefault(obstacle, []).append(each)
    left, words = by_obstacle.pop("", []), all_sums_in_words(sight)
    if by_obstacle and len(all_sums(sight)) == 1:
        return f"{words} But {listed(by_obstacle)}."
    for obstacle, out in by_obstacle.items():
        words += f" {written(out, 'and')} {'are' if out[1:] else 'is'} out, because {obstacle}."
    if by_obstacle and left:
        words += f" That leaves {written(left)}."
    return words


def has_same_obstacles(sight: Sight, looser: Sight) -> bool:
    """The claim of `sums_left_in_words`. An obstacle that starts with a cell is its own premise."""
    return all(
        obstacle in _obstacles(looser, each)
        for each, obstacle in _judged(sight).items()
        if obstacle and not obstacle.startswith(cell(0))
    )


@lru_cache(maxsize=256)
def _judged(sight: Sight) -> dict[Sum, str]:
    """Each sum, with the plainest thing against it if there is any."""
    return {each: next(_obstacles(sight, each), "") for each in all_sums(sight)}


def _obstacles(sight: Sight, seen: Sum) -> Iterator[str]:
    visible = places_in_view(sight)
    if not any(0 in sight.in_front[spot] for spot in visible[seen[0]]):
        yield (
            f"{cell(0)} cannot be {seen[0]}"
            if not sight.parks and 0 not in sight.places(seen[0])
            else f"the {seen[0]} cannot be the first building"
        )
    for height in seen:
        if not visible[height]:
            yield f"the {height} is behind a taller building"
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
    for height, places in places_for(sight, seen).items():
        if not places:
            yield f"that view leaves no place for the {height}"


def _hider(seen: Sum, height: int) -> int:
    """The first building in view that is tall enough to hide a height."""
    return next(each for each in seen if each > height)


def places_for(sight: Sight, seen: Sum) -> Places:
    """Where each height can stand if just these are seen.

    They rise, and each of the rest stands behind the first of them that is taller. So a seen one
    has in front of it all the lower seen ones, and nothing taller than the last of those.
    """
    visible = places_in_view(sight)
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


def why_not_there(sight: Sight, seen: Sum, lost: Places) -> str:
    """What `places_for` has against some places."""
    kept, reasons = places_for(sight, seen), []
    for lower, height in pairwise((0, *seen)):
        is_near = [spot < kept[height][0] for spot in lost.get(height, ())]
        if is_near and not lower:
            reasons.append(f"the {height} comes first")
            is_near.clear()
        if any(is_near):
            reasons.append(f"the {height} is behind {the(seen[: seen.index(height)])}")
        if not all(is_near):
            few = "the 1" if lower == 1 else f"heights up to {lower}"
            reasons.append(f"only {few} can be in front of the {height}")
        if hidden := [each for each in lost if lower < each < height]:
            reasons.append(f"the {height} hides {the(hidden)}")
    return "; ".join(reasons)
