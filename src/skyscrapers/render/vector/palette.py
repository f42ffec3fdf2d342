"""The colours, by the name that shapes use for them."""

from typing import NamedTuple


class Colour(NamedTuple):
    light: str
    dark: str


PALETTE = {
    "paper": Colour("#ffffff", "#171b22"),
    "ink": Colour("#16191f", "#eef1f6"),
    "found": Colour("#62697a", "#a4adbd"),
    "entry": Colour("#2456b3", "#8fb8ff"),
    "mark": Colour("#3c4350", "#c6cdda"),
    "faint": Colour("#6b7382", "#8792a5"),
    "rule": Colour("#a9b0bc", "#4a5363"),
    "shade": Colour("#e6e8ec", "#2a303b"),
    "key": Colour("#1d5bbf", "#85b4ff"),
    "key-tint": Colour("#cfe0fa", "#24406b"),
    "key-wash": Colour("#ecf3fd", "#1b2940"),
    "support": Colour("#9c5a00", "#f0b455"),
    "support-tint": Colour("#fde3b0", "#52401c"),
    "support-wash": Colour("#fff6e3", "#2e281b"),
    "extra": Colour("#8a36b5", "#d9a3f5"),
    "extra-tint": Colour("#ebd5f7", "#4a2f5c"),
    "extra-wash": Colour("#f8f0fc", "#2a2135"),
    "other": Colour("#00707a", "#62d3dc"),
    "other-tint": Colour("#c3ecee", "#1a4a50"),
    "other-wash": Colour("#e8f8f9", "#182d33"),
    "empty": Colour("#a9b0bc", "#59637a"),
    "empty-tint": Colour("#f1f2f5", "#20252e"),
    "empty-wash": Colour("#f6f7f9", "#1c2028"),
    "struck": Colour("#c81e1e", "#ff8c85"),
    "struck-wash": Colour("#fdeceb", "#3b2124"),
    "placed": Colour("#13753a", "#6ddb94"),
    "placed-wash": Colour("#dcf4e3", "#1a3a28"),
    "flag": Colour("#b3410c", "#ffb07a"),
    "flag-wash": Colour("#ffe8c7", "#4a311b"),
    "link": Colour("#0a7045", "#6ddb94"),
    "sight": Colour("#00707a", "#62d3dc"),
    "sight-wash": Colour("#e8f8f9", "#182d33"),
}


def dark_rules() -> str:
    """The CSS that turns a picture inside a page dark."""
    return "".join(
        f".f-{name}{{fill:{colour.dark}}}.s-{name}{{stroke:{colour.dark}}}\n"
        for name, colour in PALETTE.items()
    )
