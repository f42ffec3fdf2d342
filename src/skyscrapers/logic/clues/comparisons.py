"""The two arguments in which many rules end: these cells rise, and this cell hides those.

Each returns the limits that follow, and sentences that give the bounds behind them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from skyscrapers.logic.clues.phrases import cell, cells
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot, highest, lowest, over, under
from skyscrapers.model.prose import listed
from skyscrapers.model.values import ValueSet, values_in

Argued: TypeAlias = tuple[dict[Spot, ValueSet], str]


class _Direction(NamedTuple):
    """How a bound passes from one building to the next."""

    extreme: Callable[[ValueSet], int]
    beyond: Callable[[int], ValueSet]
    stride: int
    limit: str
    mark: str


_UP = _Direction(lowest, over, 1, "at least", "lowest")
_DOWN = _Direction(highest, under, -1, "at most", "highest")


def rising(sight: Sight, spots: Sequence[Spot], *, are_buildings: bool) -> Argued:
    """The buildings of these cells rise: a floor is passed away from the clue, and a roof back.

    A cell that may be a park takes both bounds and passes on neither.
    """
    allowed = ~PARK_ONLY if are_buildings else ~0
    kept = {spot: sight.options[spot] & allowed for spot in spots}
    words = _pass_along(sight, kept, _UP)
    if all(kept.values()):
        words += _pass_along(sight, kept, _DOWN)
    return kept, words


def _pass_along(sight: Sight, kept: dict[Spot, ValueSet], way: _Direction) -> str:
    """Narrow `kept` by each building's bound on the next, with a sentence for each run of them."""
    runs: list[tuple[str, list[str]]] = []
    source, is_running = None, False
    for spot in list(kept)[:: way.stride]:
        if source is not None and kept[spot] & ~way.beyond(bound := way.extreme(kept[source])):
            if not is_running:
                runs.append((_cause(sight, source, kept[source], way), []))
            kept[spot] &= way.beyond(bound)
            runs[-1][1].append(_limited(spot, kept[spot], way.limit, bound + way.stride))
            # Where the marks push the bound further, the next link needs a sentence of its own.
            is_running = way.extreme(kept[spot]) == bound + way.stride
        elif not kept[spot] & PARK_ONLY:
            is_running = False
        if not kept[spot]:
            break
        if not kept[spot] & PARK_ONLY:
            source = spot
    return "".join(f" As {cause}, {listed(effects)}." for cause, effects in runs)


def _cause(sight: Sight, spot: Spot, kept: ValueSet, way: _Direction) -> str:
    """A cell's bound, which may be one that the argument so far has brought about."""
    height, options = way.extreme(kept), sight.options[spot]
    if height == way.extreme(options & ~PARK_ONLY):
        return _bound(spot, options, way.limit, height)
    return f"the {way.mark} mark left in {cell(spot)} is then {height}"


def hiding(sight: Sight, front: Spot, behind: Sequence[Spot]) -> Argued:
    """A building at `front` is taller than all of `behind`."""
    options = sight.options
    limits: dict[Spot, ValueSet] = {}
    words = ""
    if not behind or options[front] == PARK_ONLY:
        return limits, words
    floor, cause = _tallest_among(sight, behind)
    if options[front] & ~over(floor):
        limits[front] = over(floor)
        words += f" {cause} {_limited(front, options[front], 'at least', floor + 1)}."
    roof = highest(options[front])
    too_tall = [spot for spot in behind if options[spot] & ~under(roof)]
    if too_tall and sight.is_building(front) and roof > floor:
        limits |= dict.fromkeys(too_tall, under(roof))
        words += f" As {at_most(sight, front)}, it hides only heights below {roof}."
    return limits, words


def at_least(sight: Sight, spot: Spot) -> str:
    return _bound(spot, sight.options[spot], "at least", lowest(sight.options[spot]))


def at_most(sight: Sight, spot: Spot) -> str:
    return _bound(spot, sight.options[spot], "at most", highest(sight.options[spot]))


def leader_name(sight: Sight, spot: Spot) -> str:
    return cell(spot) if sight.is_building(spot) else f"any building in {cell(spot)}"


def surely_hidden(sight: Sight, front: Spot, behind: Sequence[Spot]) -> Sequence[Spot]:
    """What a picture may show as hidden by `front`: nothing while that could be a park."""
    return behind if sight.is_building(front) else ()


def _tallest_among(sight: Sight, spots: Sequence[Spot]) -> tuple[int, str]:
    """A height that one of the cells must reach, and the start of a sentence that says why."""
    options = sight.options
    peak = max(spots, key=lambda spot: lowest(options[spot]))
    floor = lowest(options[peak])
    pool = 0
    for spot in spots:
        pool |= options[spot]
    heights = values_in(pool & ~PARK_ONLY)
    needed = len(spots) - min(sight.parks, sum(not sight.is_building(spot) for spot in spots))
    if not 0 < needed <= len(heights) or heights[needed - 1] <= floor:
        return floor, f"As {at_least(sight, peak)},"
    reach = heights[needed - 1]
    if needed == 1:
        return reach, f"One of {cells(spots)} is a building of {reach} or more, so"
    some = "Those cells take" if needed == len(spots) else "Parks aside, those cells take at least"
    return reach, f"{some} {needed} different heights, at best {listed(heights[:needed])}, so"


def _bound(spot: Spot, options: ValueSet, limit: str, height: int) -> str:
    """What the marks say: `{0} is at least 2`, or `{0} is 2` where that is settled."""
    return f"{cell(spot)} is {height if options.bit_count() == 1 else f'{limit} {height}'}"


def _limited(spot: Spot, options: ValueSet, limit: str, height: int) -> str:
    """What the argument says: `{1} must be at least 3`."""
    if not height:
        return f"{cell(spot)} cannot be a building"
    return f"{cell(spot)} must be {'a park or ' if options & PARK_ONLY else ''}{limit} {height}"
