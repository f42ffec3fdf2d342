"""Rules that are read straight off the clues. Below, n is the tallest height."""

from collections.abc import Iterator, Sequence

from skyscrapers.logic.clues.clue_rule import Condition, clue_rule
from skyscrapers.logic.clues.finding import Finding, changes, require
from skyscrapers.logic.clues.phrases import cell, no_nearer, the
from skyscrapers.logic.clues.sight import PARK_ONLY, Sight, Spot, highest, under
from skyscrapers.logic.wording import number_word
from skyscrapers.model.prose import capitalised, counted, listed
from skyscrapers.model.values import value_bit, value_set

_TALLEST = Condition(
    lambda sight: sight.clue == sight.tallest, "The clue is not the tallest height."
)
_NONE_SPARE = Condition(
    lambda sight: sight.clue + sight.facing == sight.tallest + 1,
    "The clues at the two ends do not add up to the tallest height plus 1.",
)


@clue_rule("clue-one", "Clue One", Condition(lambda sight: sight.clue == 1, "The clue is not 1."))
def clue_one(sight: Sight) -> Iterator[Finding]:
    """The first building and the n are always seen, so under a 1 they are the same building."""
    return tallest_first(sight)


def tallest_first(sight: Sight) -> Iterator[Finding]:
    """What follows when the n is the only building in view."""
    top = value_bit(sight.tallest)
    reason = f"Nothing can hide the {sight.tallest}, so it must be the first building."
    if not sight.parks:
        if sight.options[0] != top:
            yield Finding({0: top}, reason, [0], is_direct=True)
        return
    nearest = sight.first[sight.tallest]
    limits = {spot: ~top for spot in sight.spots if 0 not in sight.in_front[spot]}
    limits |= dict.fromkeys(range(nearest), PARK_ONLY) | {nearest: top | PARK_ONLY}
    if changes(sight, limits):
        reason += f" Only parks can be in front of it, and a line has {number_word(sight.parks)}."
        if nearest:
            reason += f" {capitalised(no_nearer(sight, sight.tallest))}."
        yield Finding(limits, reason)


@clue_rule("staircase", "Staircase", _TALLEST)
def staircase(sight: Sight) -> Iterator[Finding]:
    """Under a clue of n nothing is hidden, so the building with k others in front is k + 1."""
    limits = {
        spot: value_set(count + 1 for count in counts if count >= 0) | PARK_ONLY
        for spot, counts in enumerate(sight.in_front)
    }
    if changes(sight, limits):
        reason = f"None is hidden, so they rise one by one from 1 to {sight.tallest}."
        if sight.parks:
            reason = (
                f"No building is hidden, so one in {cell(0)} is 1, one in {cell(1)} is 2 and so "
                "on, less 1 for each park in front of it."
            )
        yield Finding(limits, reason, sight.lots(), is_direct=not sight.parks)


@clue_rule("facing-clues", "Facing Clues", _NONE_SPARE, reads_both_clues=True)
def facing_clues(sight: Sight) -> Iterator[Finding]:
    """Only the n is seen from both ends.

    Clues a and b need a - 1 buildings on one side of it and b - 1 on the other. If a + b = n + 1
    that is all of them.
    """
    near, far, tallest = sight.clue, sight.facing, sight.tallest
    top = value_bit(tallest)
    window = [spot for spot in sight.spots if near - 1 in sight.in_front[spot]]
    is_settled = len(window) == 1
    outside = {spot: ~top for spot in sight.spots if spot not in window}
    limits = {window[0]: top} if is_settled else outside
    if changes(sight, limits):
        reason = (
            f"Both views end at the {tallest}, so it needs {counted(near - 1, 'building')} towards "
            f"the {{side}} and {far - 1} on its other side. That is all {tallest - 1} of the rest, "
            f"so the {tallest} is building number {near} from the {{side}}."
        )
        yield Finding(limits, reason, window if is_settled else (), is_direct=is_settled)


@clue_rule("ceiling", "Ceiling")
def ceiling(sight: Sight) -> Iterator[Finding]:
    """A tall building near the clue hides too many.

    With k buildings in front of a height h, the view holds at most those k, h itself and the
    n - h taller ones. So under a clue a, h is at most n - a + k + 1.

    A 2 has one more opening mark, which belongs in the same step: see `twos.runner_up`.
    """
    require(sight.clue > 1, "A clue of 1 sets no ceiling.")
    clue, tallest, options = sight.clue, sight.tallest, sight.options
    limits = {}
    for spot, counts in enumerate(sight.in_front):
        if counts.stop >= clue:
            break
        if highest(options[spot]) > (roof := max(tallest - clue + counts.stop, 0)):
            limits[spot] = under(roof + 1)
    sentences = []
    if limits:
        nearest, *further = limits
        roof = highest(limits[nearest])
        sentences.append(too_tall(sight, nearest, sight.heights[roof:]))
        if further:
            roofs = listed(f"{highest(limits[spot])} in {cell(spot)}" for spot in further)
            sentences.append(f"Each extra building in front allows 1 more: up to {roofs}.")
    if clue == 2 and sight.is_building(0) and options[1] >> tallest - 1 & 1:
        limits[1] = ~value_bit(tallest - 1)
        sentences.append(
            f"As {cell(0)} is not the {tallest}, the {tallest - 1} in {cell(1)} would make 3 seen: "
            f"{cell(0)}, the {tallest - 1} and the {tallest}."
        )
    if limits:
        yield Finding(limits, " ".join(sentences))


def too_tall(sight: Sight, spot: Spot, view: Sequence[int]) -> str:
    """The most that is seen with the first height of `view` at `spot` and the rest behind it."""
    ahead = max(sight.in_front[spot].stop - 1, 0)
    in_front = f"{counted(ahead, 'building')} in front of it, then " if ahead else ""
    tall = f"{view[0]} or more" if highest(sight.options[spot]) > view[0] else f"the {view[0]}"
    return (
        f"With {tall} in {cell(spot)}, at most {ahead + len(view)} could be seen: "
        f"{in_front}{the(view)}."
    )
