"""The two shallow depths of a hint, made from a step's evidence. Neither gives its result away."""

from skyscrapers.explaining.lessons import lessons
from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.logic.wording import named, spoken_cells, spoken_houses
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import cell_set, cells_in

_FINS = "But for a few places, the fins, these lines keep the value to as many lines across."
_CHAIN = "Follow 'if not this, then that' from one end to the other. One of the ends is true."
# For the techniques that have no lesson. The first entry that is part of a step's key applies.
_IDEAS = {
    "full-house": "Only one cell there is still empty.",
    "naked-single": "One cell there has only one value left that it can take.",
    "hidden-single": "One value has only one cell left there that can take it.",
    "pointing": "A value's places in the box all lie on one line, whose other cells lose it.",
    "claiming": "A value's places on the line all lie in one box, whose other cells lose it.",
    "crossover": "Find a cell that shares a house with every place that the value has there.",
    "rectangle": "Four cells in two boxes could swap two values, but there is only one solution.",
    "naked": "Find a few cells that have only as many values between them as there are cells.",
    "hidden": "Find a few values that have only as many places as there are values.",
    "finned": _FINS,
    "sashimi": _FINS,
    "fish": "These lines keep the value to as many lines across, and so use it up in those.",
    "x-wing": "Two lines keep the value to the same two lines across, and so use it up in those.",
    "wing": "These cells share a value, and whichever way they turn out, one of them holds it.",
    "colouring": "Wherever a house has two places for the value, give them opposite colours.",
    "bug": "But for one mark, every empty cell would have two, and there would be two solutions.",
    "remote-pair": "Cells with the same two marks form a chain, along which the values alternate.",
    "als": "Two groups of cells each have one value to spare, and cannot both hold a shared one.",
    "loop": "Follow 'if not this, then that' from mark to mark until you are back at the start.",
    "chain": _CHAIN,
    "aic": _CHAIN,
    WHAT_IF: "Suppose that one of those marks is true, and follow it until a rule breaks.",
}


def where_to_look(step: Step) -> Problem:
    """A sentence, and the names of the clues and cells that it points at."""
    layout = step.position.layout
    if step.technique == WHAT_IF:
        name = layout.cell_names[step.strikes[0].cell]
        return Problem(f"Look at the marks of {name}.", (name,))
    key_parts = [part for part in step.parts if part.weight == "key"]
    houses = list(dict.fromkeys(house for part in key_parts for house in part.houses))
    cells = [cell for part in key_parts for cell in part.cells]
    if step.clues:
        edge, *facing = step.clues
        houses = [layout.line_at(edge)]
        place = (
            f"along {houses[0].name} from both ends"
            if facing
            else f"along {layout.sight_name(edge)}"
        )
    elif step.fills and cells and not houses:
        # Naming the cell of a single would leave nothing to find.
        houses = [layout.houses_of[cells[0]][2 if layout.blocks else 0]]
        place = f"at {houses[0].name}"
    else:
        marks = "" if step.fills or step.digit is None else f"the {named(step.digit)}s in "
        cells = sorted(set(cells or [cell for cell, _ in step.fills + step.strikes]))
        place = f"at {marks}{spoken_houses(houses) if houses else spoken_cells(layout, cells)}"
    shown = cells_in(cell_set([cell for house in houses for cell in house.cells] or cells))
    where = [edge.name for edge in step.clues] + [layout.cell_names[cell] for cell in shown]
    return Problem(f"Look {place}.", tuple(where))


def what_to_try(step: Step) -> str:
    """The technique's name and its idea, in general terms."""
    if lesson := lessons().get(step.technique):
        idea = lesson.idea
    else:
        idea = next((idea for part, idea in _IDEAS.items() if part in step.technique), "")
    return f"The technique is {step.name}. {idea}".strip()
