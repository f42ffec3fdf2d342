"""The parks that already stand, which any count of a house's missing parks rests on."""

from collections.abc import Iterable
from dataclasses import replace

from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import spoken_cells
from skyscrapers.model.house import House
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import PARK


def with_placed_parks(step: Step, houses: Iterable[House]) -> Step:
    """The step, with the parks of these houses highlighted, and named before its argument."""
    layout, values = step.position.layout, step.position.values
    sentences, parts = [], []
    for house in dict.fromkeys(houses):
        if cells := tuple([cell for cell in house.cells if values[cell] == PARK]):
            parks = "parks" if cells[1:] else "a park"
            sentences.append(
                capitalised(f"{house.name} has {parks} in {spoken_cells(layout, cells)}.")
            )
            parts.append(Part("placed parks", "support", cells))
    if not parts:
        return step
    return replace(step, text=" ".join([*sentences, step.text]), parts=(*step.parts, *parts))
