"""Puzzles that the page's tests share."""

from importlib.resources import files

from skyscrapers.formats.reading import parse


def example(name):
    return parse((files("skyscrapers.api") / "examples" / f"{name}.txt").read_text("utf-8"))


FOUR = "4:2/1/2/3/2/3/2/1/2/2/1/4/3/2/3/1"
FOUR_ANSWER = "3421" + "2143" + "4312" + "1234"
FOUR_LINK = "/#v=1&top=2123&bottom=2321&left=2214&right=3231&size=4"
#: The third clue on top should be 2.
MISTYPED_LINK = FOUR_LINK.replace("top=2123", "top=2113")
#: Both 3x3 Latin squares whose first row is 1 2 3.
TWO_ANSWERS_LINK = "/#v=1&left=300&size=3"
#: No named technique finishes it.
NEEDS_WHAT_IF = "5:3//2////////2/3///4///3/4/"
