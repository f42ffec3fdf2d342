"""Four sides without labels, and the orders in which people list them."""

import re
from collections.abc import Sequence

from skyscrapers.formats.ambiguous.choice import Reading
from skyscrapers.formats.source import Rules
from skyscrapers.formats.typed.rows import Square
from skyscrapers.formats.typed.sides import Sides
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

#: From the top left corner, so that the bottom and the left run backwards.
CLOCKWISE = "clockwise"
RUSH01 = "top,bottom,left,right"
#: The commonest first.
USUAL_ORDERS = (RUSH01, CLOCKWISE, "top,left,right,bottom", "left,top,right,bottom")
ADVICE = "Labels such as 'top:' and 'left:' before the sides leave no doubt."


def order_named(text: str) -> str:
    """
    >>> order_named("Left Top Right Bottom"), order_named("tlrb")
    ('left,top,right,bottom', 'top,left,right,bottom')
    """
    words = re.findall(r"[^\W_]+", text.lower())
    if words == [CLOCKWISE]:
        return CLOCKWISE
    by_initial = {side[0]: side for side in SIDES}
    sides = [by_initial.get(word, word) for word in (words[0] if len(words) == 1 else words)]
    if sorted(sides) != sorted(SIDES):
        raise PuzzleError(
            f"the order is {quoted(text)}: expected clockwise, "
            "or each side once, as in top,left,right,bottom"
        )
    return ",".join(sides)


def order_of_labels(labels: Sequence[str]) -> str | None:
    """
    >>> order_of_labels(["U", "R", "D", "L"]), order_of_labels(["oben", "unten", "links", "rechts"])
    ('top,right,bottom,left', None)
    """
    initials = [label[0].lower() for label in labels]
    for known in ("tblr", "udlr", "nswe"):
        if sorted(initials) == sorted(known):
            return ",".join(SIDES[known.index(initial)] for initial in initials)
    return None


def in_order(order: str, sides: Square, givens: Square, rules: Rules) -> Puzzle:
    if order == CLOCKWISE:
        top, right, bottom, left = sides
        order, sides = RUSH01, [top, bottom[::-1], left[::-1], right]
    return Sides(dict(zip(order.split(","), sides)), rows=givens).puzzle(len(sides[0]), rules)


def readings_in(
    orders: Sequence[str], sides: Square, givens: Square, rules: Rules
) -> list[Reading]:
    return [
        Reading(in_order(order, sides, givens, rules), _label(order), f"--order {order}")
        for order in orders
    ]


def _label(order: str) -> str:
    if order == CLOCKWISE:
        return "clues in clockwise order from the top left"
    return f"clues in the order {order.replace(',', ', ')}"
