"""The two shallow depths of a hint, made from a step's evidence. Neither gives its result away."""

from skyscrapers.explaining.texts import Entry, text_of
from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.logic.wording import named, spoken_cells, spoken_houses
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import cell_set, cells_in


def where_to_look(step: Step) -> Problem:
    """A sentence, and the names of the clues and cells that it points at."""
    layout = step.position.layout
    if step.technique == WHAT_IF:
        cells = sorted({cell for cell, _ in step.strikes})
        where = [layout.cell_names[cell] for cell in cells]
        return Problem(f"Look at the marks of {spoken_cells(layout, cells)}.", tuple(where))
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
        houses = [(layout.blocks_of[cells[0]] or layout.houses_of[cells[0]])[0]]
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
    text = text_of(step.technique)
    return f"The technique is {step.name}. {text.nudge if isinstance(text, Entry) else text.idea}"
