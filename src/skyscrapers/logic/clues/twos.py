"""Rules for the clue 2, which sees the first building, the tallest (n) and nothing else."""

from collections.abc import Iterator

from skyscrapers.logic.clues.clue_rule import Condition, clue_rule
from skyscrapers.logic.clues.comparisons import (
    at_least,
    at_most,
    hiding,
    leader_name,
    surely_hidden,
)
from skyscrapers.logic.clues.finding import Finding, changes, require
from skyscrapers.logic.clues.phrases import cell, cells, no_nearer, somewhere
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, highest, lowest
from skyscrapers.model.values import value_bit

_TWO = Condition(lambda sight: sight.clue == 2, "The clue is not 2.")
_TWOS = Condition(
    lambda sight: sight.clue == sight.facing == 2, "The clues at the two ends are not both 2."
)


@clue_rule("far-tallest", "Two, Tallest Last", _TWO)
def far_tallest(sight: Sight) -> Iterator[Finding]:
    """With the n last, nothing hides n - 1. Those are the two, so n - 1 is the first building."""
    tallest, lots = sight.tallest, sight.lots()
    require(sight.place_of(tallest) == lots[-1], "The tallest building is not at the far end.")
    second = value_bit(tallest - 1)
    limits = {lots[0]: second | PARK_ONLY}
    if not sight.is_building(lots[0]):
        limits |= {spot: ~second for spot in lots if 0 not in sight.in_front[spot]}
    if changes(sight, limits):
        reason = (
            f"The {tallest} in {cell(lots[-1])} is the last building, so it cannot hide the "
            f"{tallest - 1}. Those two are all that is seen, so the {tallest - 1} comes first."
        )
        yield Finding(limits, reason, [lots[-1]], is_direct=sight.is_building(lots[0]))


@clue_rule("runner-up", "Runner-Up", _TWO)
def runner_up(sight: Sight) -> Iterator[Finding]:
    """Only the n can hide n - 1, so n - 1 is the first building or stands behind the n."""
    tallest, second = sight.tallest, sight.tallest - 1
    nearest = sight.first[tallest]
    places = sight.places(second)
    later = [spot for spot in places if 0 not in sight.in_front[spot]]
    rule = (
        f"Only the first building and the {tallest} are seen, so the {second} comes first or hides "
        f"behind the {tallest}."
    )
    if exposed := [spot for spot in later if spot <= nearest]:
        reason = (
            f"{rule} In {cells(exposed, 'or')} it would do neither, as {no_nearer(sight, tallest)}."
        )
        yield Finding(dict.fromkeys(exposed, ~value_bit(second)), reason)
    limits = dict.fromkeys(sight.spots[places[-1] :], ~value_bit(tallest))
    if later == places and changes(sight, limits):
        reason = (
            f"{rule} The {second} is {somewhere(places[0], places[-1])}, so it is not first, "
            f"and the {tallest} is nearer than {cell(places[-1])}."
        )
        yield Finding(limits, reason)


@clue_rule("hidden-gap", "Two Hides the Gap", _TWO)
def hidden_gap(sight: Sight) -> Iterator[Finding]:
    """The first building is taller than every other in front of the n.

    That raises the first building, lowers those others, and puts the n in front of any building
    that the first cannot hide.
    """
    tallest, front = sight.tallest, sight.lots()[0]
    rule = (
        f"Only the first building and the {tallest} are seen, so {leader_name(sight, front)} must "
        f"hide everything up to the {tallest}"
    )
    gap = sight.lots(front + 1, sight.first[tallest])
    limits, why = hiding(sight, front, gap)
    if limits:
        reason = f"{rule}. That includes {cells(gap)}, as {no_nearer(sight, tallest)}.{why}"
        yield Finding(limits, reason, [front], surely_hidden(sight, front, gap), is_direct=True)
    roof = highest(sight.options[front])
    too_tall = [spot for spot in sight.lots(front + 1) if lowest(sight.options[spot]) >= roof]
    if sight.is_building(front) and too_tall:
        limits = dict.fromkeys(sight.spots[too_tall[0] + 1 :], ~value_bit(tallest))
        if changes(sight, limits):
            reason = (
                f"{rule}. But {at_most(sight, front)} and {at_least(sight, too_tall[0])}, so the "
                f"{tallest} cannot stand beyond {cell(too_tall[0])}."
            )
            yield Finding(limits, reason, [front])


@clue_rule("two-facing-two", "Two Facing Two", _TWOS, reads_both_clues=True)
def two_facing_two(sight: Sight) -> Iterator[Finding]:
    """The n hides n - 1 from one end only. From the other it is seen, and so must come first."""
    tallest, second = sight.tallest, sight.tallest - 1
    inner = [
        spot
        for spot in sight.places(second)
        if 0 not in sight.in_front[spot] and tallest - 1 not in sight.in_front[spot]
    ]
    if inner:
        reason = (
            f"The {tallest} hides the {second} from one end only. From the other end those two are "
            f"all that is seen, so the {second} is the first building or the last."
        )
        yield Finding(dict.fromkeys(inner, ~value_bit(second)), reason)
