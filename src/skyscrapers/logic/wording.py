"""The phrases that the sentences of many techniques share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from skyscrapers.model.house import House
from skyscrapers.model.layout import Edge, Layout
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import (
    PARK,
    Candidate,
    Cell,
    ValueSet,
    cell_set,
    value_name,
    value_set,
    values_in,
)

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_BESIDE = {"top": "above", "bottom": "below", "left": "to the left of", "right": "to the right of"}


def spoken(value: int) -> str:
    """A value as it follows "is": `7`, `a park`."""
    return "a park" if value == PARK else str(value)


def named(value: int) -> str:
    """A value as it follows "the" or "its": `7`, `park`."""
    return "park" if value == PARK else str(value)


@lru_cache(maxsize=4096)
def spoken_values(values: ValueSet, conjunction: str = "and") -> str:
    """`1, 2 and a park`"""
    return listed(map(spoken, sorted(values_in(values), key=PARK.__eq__)), conjunction)


def written_values(values: ValueSet) -> str:
    """As in notation: `1,2,x`."""
    return ",".join(map(value_name, sorted(values_in(values), key=PARK.__eq__)))


def spoken_cells(layout: Layout, cells: Iterable[Cell], conjunction: str = "and") -> str:
    """`r1c1, r1c2 and r1c3`"""
    names = layout.cell_names
    return listed([names[cell] for cell in cells], conjunction)


def spoken_houses(houses: Iterable[House], conjunction: str = "and") -> str:
    """`rows 2 and 5`, or `row 2 and box 1` where the kinds differ."""
    first, *others = every = list(houses)
    if not others:
        return first.name
    if first.name.startswith(first.kind) and all(h.kind == first.kind for h in others):
        noun = first.kind if conjunction == "or" else f"{first.kind}s".replace("xs", "xes")
        return f"{noun} {listed([house.number + 1 for house in every], conjunction)}"
    return listed([house.name for house in every], conjunction)


def spoken_edge(layout: Layout, edge: Edge) -> str:
    """`to the left of row 2`, `above column 3`"""
    return f"{_BESIDE[edge.side]} {layout.line_at(edge).name}"


def spoken_clue(puzzle: Puzzle, edge: Edge) -> str:
    """`the 1 to the left of row 2`"""
    return f"the {puzzle.clues[edge]} {spoken_edge(puzzle.layout, edge)}"


def confines(houses: Sequence[House], values: str, places: str) -> str:
    """`Row 1 can take 5 only in r1c1 or r1c2`, to start a sentence."""
    return f"{capitalised(spoken_houses(houses))} can take {values} only in {places}"


def cannot_be(layout: Layout, strikes: Iterable[Candidate]) -> str:
    """`r1c2 and r1c3 cannot be 5; r2c2 cannot be 4 or 7`"""
    lost: dict[Cell, list[int]] = {}
    for cell, value in sorted(strikes):
        lost.setdefault(cell, []).append(value)
    losers: dict[str, list[Cell]] = {}
    for cell, values in lost.items():
        losers.setdefault(spoken_values(value_set(values), "or"), []).append(cell)
    return "; ".join(
        [f"{spoken_cells(layout, cells)} cannot be {values}" for values, cells in losers.items()]
    )


def shared_kinds(layout: Layout) -> str:
    """What peers have in common: `a row, column or box`.

    Sudoku players say that peers "see" each other, but in Skyscrapers seeing is what clues do.
    """
    return f"a {listed(layout.house_kinds, 'or')}"


def peers_lose(layout: Layout, strikes: Sequence[Candidate], witnesses: str) -> str:
    """`r1c2 shares a row, column or box with <witnesses>, so it cannot be 5.`"""
    cells = sorted({cell for cell, _ in strikes})
    values = spoken_values(value_set([value for _, value in strikes]), "or")
    share, they = ("each share", "they") if len(cells) > 1 else ("shares", "it")
    return (
        f"{spoken_cells(layout, cells)} {share} {shared_kinds(layout)} with {witnesses}, "
        f"so {they} cannot be {values}."
    )


def shared_house(layout: Layout, cells: Iterable[Cell]) -> House:
    """The first house that holds all of `cells`, for a sentence to name."""
    return layout.houses_holding(cell_set(cells))[0]


def all_of(count: int) -> str:
    """`both`, `all three`"""
    return "both" if count == 2 else f"all {number_word(count)}"


def number_word(count: int) -> str:
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)
