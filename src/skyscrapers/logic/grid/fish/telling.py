"""Put a fish into words and notation."""

from collections.abc import Sequence
from itertools import groupby

from skyscrapers.logic.grid.fish.search import Fish
from skyscrapers.logic.marks import marks_among
from skyscrapers.logic.wording import (
    all_of,
    cannot_be,
    named,
    number_word,
    peers_lose,
    spoken,
    spoken_cells,
    spoken_houses,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import cells_in, value_bit


def written_fish(layout: Layout, fish: Fish) -> str:
    """`r14b9 c258 fr4c6`, with `ef` for a fin that is in two houses of the base."""
    words = [_written(layout, fish.base), _written(layout, fish.cover)]
    for fin in cells_in(fish.fins):
        is_in_two = sum([house.cell_set >> fin & 1 for house in fish.base]) > 1
        words.append(f"{'ef' if is_in_two else 'f'}{layout.cell_names[fin]}")
    return " ".join(words)


def _written(layout: Layout, houses: Sequence[House]) -> str:
    separator = "," if layout.size > 9 else ""
    return "".join(
        letter + separator.join([str(house.number + 1) for house in alike])
        for letter, alike in groupby(houses, key=lambda house: house.short_name[0])
    )


def fish_text(position: Position, value: int, fish: Fish, is_basic: bool) -> str:
    layout, fins = position.layout, cells_in(fish.fins)
    lost = marks_among(position, fish.victims, value_bit(value))
    confined, supply = _basic(fish, value) if is_basic else _mixed(layout, fish, value)
    if not fins:
        return f"{capitalised(confined)}. {capitalised(supply)}. So {cannot_be(layout, lost)}."
    many = len(fins) > 1
    return (
        f"Apart from {spoken_cells(layout, fins)} (the fin{'s' * many}), {confined}. "
        f"If {'no fin is' if many else 'the fin is not'} {spoken(value)}, {supply}. Then "
        f"{cannot_be(layout, lost)}. The same holds if {'a' if many else 'the'} fin is "
        f"{spoken(value)}: {peers_lose(layout, lost, 'every fin' if many else 'the fin')}"
    )


def _basic(fish: Fish, value: int) -> tuple[str, str]:
    """Where the base can take the value, and why that uses up the cover."""
    base, cover = fish.base, fish.cover
    return (
        f"{spoken_houses(base)} can take {spoken(value)} only in {spoken_houses(cover)}",
        f"each of these {base[0].kind}s needs its own {named(value)} and no two can share a "
        f"{cover[0].kind}, so they supply the {named(value)} of {all_of(len(base))} "
        f"{cover[0].kind}s",
    )


def _mixed(layout: Layout, fish: Fish, value: int) -> tuple[str, str]:
    size = number_word(len(fish.base))
    confined = (
        f"{spoken_houses(fish.base)} (the base) can take {spoken(value)} only in "
        f"{spoken_cells(layout, cells_in(fish.body), 'or')}. These places all lie in "
        f"{spoken_houses(fish.cover, 'or')} (the cover), and none is in two houses of the base"
    )
    supply = f"the base needs {size} of them, which is every {named(value)} that the cover can hold"
    if inner := cells_in(fish.victims & fish.body):
        supply += (
            f". Taking {spoken_cells(layout, inner, 'or')} would use up two houses of the cover "
            "at once, and leave too few"
        )
    return confined, supply
