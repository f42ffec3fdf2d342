"""Write one value in, and count the view."""

from collections.abc import Iterator

from skyscrapers.logic.clues.clue_rule import clue_rule
from skyscrapers.logic.clues.counting import names, possibly_seen, settled_spots, surely_seen
from skyscrapers.logic.clues.finding import Finding, cell
from skyscrapers.logic.clues.sight import Sight, Spot
from skyscrapers.logic.wording import spoken
from skyscrapers.model.values import value_bit


@clue_rule("too-many", "Too Many", is_slow=True)
def too_many(sight: Sight) -> Iterator[Finding]:
    """A value is wrong if, once it is written in, more than the clue are sure to be seen."""
    for spot, value, trial in _trials(sight):
        if len(seen := surely_seen(trial)) > sight.clue:
            reason = (
                f"{_supposing(spot, value, trial)} Nothing could hide {names(seen, 'or')}, "
                f"and {len(seen)} are too many."
            )
            yield Finding(
                {spot: ~value_bit(value)}, reason, settled_spots(seen), tried=(spot, value)
            )


@clue_rule("too-few", "Too Few", is_slow=True)
def too_few(sight: Sight) -> Iterator[Finding]:
    """A value is wrong if, once it is written in, fewer than the clue can be seen."""
    for spot, value, trial in _trials(sight):
        if len(seen := possibly_seen(trial)) < sight.clue:
            reason = (
                f"{_supposing(spot, value, trial)} Only {names(seen)} could be seen, "
                "with every other building behind a taller one, and that is too few."
            )
            yield Finding(
                {spot: ~value_bit(value)}, reason, settled_spots(seen), tried=(spot, value)
            )


def _trials(sight: Sight) -> Iterator[tuple[Spot, int, Sight]]:
    for spot, value in sight.surplus():
        if (trial := sight.supposing(spot, value)).is_plausible:
            yield spot, value, trial


def _supposing(spot: Spot, value: int, trial: Sight) -> str:
    return (
        f"If {cell(spot)} were {spoken(value)}, the line would read {trial.written} from that side."
    )
