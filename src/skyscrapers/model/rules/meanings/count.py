"""The usual clue: how many buildings are seen."""

from collections.abc import Iterable, Sequence
from typing import Any

from skyscrapers.model.prose import counted
from skyscrapers.model.rules.rule import Meaning


class Count(Meaning):
    key = "count"
    title = "Skyscrapers"

    def after(self, tally: int, height: int, is_seen: bool) -> int:
        return tally + is_seen

    def read(self, line: Iterable[int]) -> int:
        # Every answer to a plain puzzle passes through here, so it builds no list.
        seen = skyline = 0
        for height in line:
            if height > skyline:
                seen += 1
                skyline = height
        return seen

    def clues(self, tallest: int) -> Sequence[int]:
        return range(1, tallest + 1)

    def shown(self, clue: int) -> str:
        return counted(clue, "building")

    def clash(self, near: int, far: int, tallest: int) -> str | None:
        if near + far > tallest + 1:
            return (
                f"{near} and {far} at its ends. Only the tallest building is seen from both, "
                f"so they can add up to {tallest + 1} at most"
            )
        if near == far == 1 < tallest:
            return "a 1 at both ends, but the tallest building cannot come first from both"
        return None

    def words(self, noun: str) -> str:
        return (
            "Each number on the edge counts the buildings in view from there: a taller one hides "
            "all lower ones behind it."
        )

    def to_dict(self) -> dict[str, Any]:
        return {}


MEANING = Count()
