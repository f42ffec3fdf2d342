"""Sum Skyscrapers: a clue is the total height of the buildings that are seen."""

from collections.abc import Iterable, Sequence

from skyscrapers.model.rules.rule import Meaning, seen_heights


class Sum(Meaning):
    key = "sum"
    title = "Sum Skyscrapers"

    def after(self, tally: int, height: int, is_seen: bool) -> int:
        return tally + height if is_seen else tally

    def read(self, line: Iterable[int]) -> int:
        return sum(seen_heights(line))

    def clues(self, tallest: int) -> Sequence[int]:
        return range(tallest, sum(range(tallest + 1)) + 1)

    def shown(self, clue: int) -> str:
        return f"a total of {clue}"

    def expected(self, tallest: int) -> str:
        return f"a sum of {super().expected(tallest)}, since the {tallest} is always seen"

    def clash(self, near: int, far: int, tallest: int) -> str | None:
        most = self.clues(tallest)[-1] + tallest
        if near + far > most:
            return (
                f"{near} and {far} at its ends. Only the tallest building is seen from both, "
                f"so they can add up to {most} at most"
            )
        if max(near, far) < 2 * tallest - 1:
            return (
                f"{near} and {far} at its ends. From one end both the {tallest - 1} and the "
                f"{tallest} are seen, so one of them must be at least {2 * tallest - 1}"
            )
        return None

    def words(self, noun: str) -> str:
        return (
            "Each number on the edge is the sum of the heights in view from there: a taller "
            "building hides all lower ones behind it."
        )


MEANING = Sum()
