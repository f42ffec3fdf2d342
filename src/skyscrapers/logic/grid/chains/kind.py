"""What sets one kind of chain apart from another."""

from typing import Literal, NamedTuple

from skyscrapers.logic.grid.chains.graph import Links


class ChainKind(NamedTuple):
    key: str
    name: str
    links: Links
    shape: Literal["open", "loop", "alternating"] = "open"
    fewest_nodes: int = 4
