"""Strong and weak links on one digit, as steps that change nothing and can be drawn."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from skyscrapers.lessons.frames import link_in_words
from skyscrapers.logic.step import Link, Node, Part, Step
from skyscrapers.logic.wording import spoken_cells
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import Cell, cell_set, cells_in

STRONG_LINK = "strong-link"


def strong_links(position: Position, digit: int) -> Iterator[Step]:
    for house in position.layout.houses:
        cells = cells_in(position.places[digit] & house.cell_set)
        if len(cells) == 2:
            yield chain_step(position, digit, cells)


def chain_step(position: Position, digit: int, cells: Sequence[Cell]) -> Step:
    """The links between each cell and the next: strong, weak, strong. It tells the last."""
    links = [
        Link(Node((one,), digit), Node((other,), digit), strong=place % 2 == 0)
        for place, (one, other) in enumerate(pairwise(cells))
    ]
    house = _least_crowded(position, digit, cells[-2:])
    return Step(
        position=position,
        technique=STRONG_LINK,
        name="Strong link",
        text=link_in_words(position.layout, links[-1], house),
        notation="",
        digit=digit,
        parts=(Part("linked", "key", tuple(cells), (digit,), (house,)),),
        links=tuple(links),
    )


def link_fault(position: Position, digit: int, cells: Sequence[Cell]) -> Problem | None:
    """Why some cells are not the two ends of a strong link, if they are not."""
    layout, places = position.layout, position.places[digit]

    def fault(reason: str, culprits: Sequence[Cell]) -> Problem:
        return Problem(capitalised(reason), tuple(layout.cell_names[cell] for cell in culprits))

    for cell in cells_in(cell_set(cells) & ~places):
        return fault(f"{layout.cell_names[cell]} does not have {digit} as a candidate.", [cell])
    if len(cells) != 2:
        return fault(f"A strong link joins two cells, and you have selected {len(cells)}.", cells)
    if not layout.houses_holding(cell_set(cells)):
        both = spoken_cells(layout, cells)
        return fault(f"{both} share no row, column or box, so nothing links them.", cells)
    house = _least_crowded(position, digit, cells)
    if others := cells_in(places & house.cell_set & ~cell_set(cells)):
        return fault(
            f"{house.name} can also take its {digit} in {spoken_cells(layout, others, 'or')}, so "
            "both of yours could be false. That link is only weak.",
            others,
        )
    return None


def _least_crowded(position: Position, digit: int, cells: Sequence[Cell]) -> House:
    shared = position.layout.houses_holding(cell_set(cells))
    return min(shared, key=lambda house: (position.places[digit] & house.cell_set).bit_count())
