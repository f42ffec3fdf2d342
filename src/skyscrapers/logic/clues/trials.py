"""Write one value in, and count the view."""

from collections.abc import Callable, Iterator
from functools import partial

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.counting import (
    Building,
    are_all_in_view,
    are_seen,
    names,
    possibly_seen,
    settled_spots,
    surely_seen,
)
from skyscrapers.logic.clues.finding import Finding
from skyscrapers.logic.clues.sight import Sight, Spot
from skyscrapers.model.values import value_bit


@clue_rule("too-many", "Too Many", is_slow=True)
def too_many(sight: Sight) -> Iterator[Finding]:
    """A value is wrong if, once it is written in, more than the clue are sure to be seen."""
    for spot, value, trial in _trials(sight):
        if len(seen := surely_seen(trial)) > sight.clue:
            reason = f"{names(seen)} would all be seen, which is too many."
            yield _refuted(spot, value, reason, seen, are_seen)


@clue_rule("too-few", "Too Few", is_slow=True)
def too_few(sight: Sight) -> Iterator[Finding]:
    """A value is wrong if, once it is written in, fewer than the clue can be seen."""
    for spot, value, trial in _trials(sight):
        if len(seen := possibly_seen(trial)) < sight.clue:
            reason = f"taller buildings would hide all but {names(seen)}, which is too few."
            yield _refuted(spot, value, reason, seen, are_all_in_view)


def _trials(sight: Sight) -> Iterator[tuple[Spot, int, Sight]]:
    for spot, value in sight.surplus():
        if (trial := sight.supposing(spot, value)).is_plausible:
            yield spot, value, trial


def _refuted(
    spot: Spot,
    value: int,
    reason: str,
    seen: list[Building],
    holds: Callable[[list[Building], Sight], bool],
) -> Finding:
    limits, claim = {spot: ~value_bit(value)}, partial(holds, seen)
    return Finding(limits, reason, settled_spots(seen), tried=(spot, value), claim=claim)
