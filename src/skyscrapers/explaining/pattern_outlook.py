"""What each digit's own candidates still have to give."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from skyscrapers.logic.grid.fish.placements import unplaceable
from skyscrapers.logic.marks import values_without_place
from skyscrapers.logic.patterns.wording import named
from skyscrapers.model.position import Position
from skyscrapers.model.prose import listed
from skyscrapers.model.values import CellSet, cells_in
from skyscrapers.search.budget import Budget, Exhausted


class DigitOutlook(NamedTuple):
    digit: int
    #: It has `removals`, or `nothing` more to give, or is `placed` throughout, or is `impossible`
    #: to place. It is `unknown` if the time ran out.
    state: Literal["removals", "nothing", "placed", "impossible", "unknown"]
    message: str


def outlook_for(position: Position, digit: int, budget: Budget) -> tuple[DigitOutlook, CellSet]:
    """The outlook, and the candidates that no way of placing the digit uses."""
    places = position.places[digit]
    try:
        unused = unplaceable(position.layout, places, budget=budget)
    except Exhausted:
        message = f"The time ran out before every way of placing the {digit}s was tried."
        return DigitOutlook(digit, "unknown", message), 0
    if (places and unused == places) or any(values_without_place(position, [digit])):
        message = f"There is no way to place all the {digit}s, so a number or a mark is wrong."
        return DigitOutlook(digit, "impossible", message), 0
    if not places:
        return DigitOutlook(digit, "placed", f"Every {digit} is placed."), 0
    if not unused:
        message = (
            f"This digit has nothing more to give: each candidate for {digit} is part of some "
            f"way to place all the {digit}s, so no pattern on {digit} alone can remove one."
        )
        return DigitOutlook(digit, "nothing", message), 0
    cells = named(position.layout, cells_in(unused), "or")
    return DigitOutlook(digit, "removals", f"No way of placing the {digit}s uses {cells}."), unused


def outlook_in_brief(outlook: Sequence[DigitOutlook]) -> list[str]:
    """What to say beside the list of removals, with the digits that are alike taken together."""
    if len(outlook) == 1 and outlook[0].state != "removals":
        return [outlook[0].message]
    if all(each.state == "placed" for each in outlook):
        return ["The grid is full, so it needs no pattern."]
    sentences = [each.message for each in outlook if each.state in ("impossible", "unknown")]
    if giving := [f"{each.digit}s" for each in outlook if each.state == "removals"]:
        sentences.append(f"That is all that the {listed(giving)} allow, one digit at a time.")
    if spent := [each.digit for each in outlook if each.state == "nothing"]:
        digits = f"digits {listed(spent)} have" if spent[1:] else f"digit {spent[0]} has"
        sentences.append(f"The {digits} nothing more to give.")
    return sentences
