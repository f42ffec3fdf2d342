"""Judge a move by a technique that has no judge of its own, from the evidence of its steps."""

from collections.abc import Sequence

from skyscrapers.logic.step import Step
from skyscrapers.logic.wording import named, spoken_cells, spoken_houses, spoken_values
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import Candidate, cells_in, value_set

#: The techniques whose steps these reasons suit.
PLAIN_MOVES = (
    "hidden-single",
    *(f"{kind}-{size}" for kind in ("naked", "hidden") for size in ("pair", "triple")),
    "pointing",
    "claiming",
    "x-wing",
)


def move_fault(
    steps: Sequence[Step], fills: Sequence[Candidate], strikes: Sequence[Candidate]
) -> Problem | None:
    """The first change that none of a technique's steps makes, with the reason."""
    names = steps[0].position.layout.cell_names
    for fill in fills:
        if not any(fill in step.fills for step in steps):
            return Problem(_why_no_fill(steps[0], fill), (names[fill.cell],))
    for strike in strikes:
        if not any(strike in step.strikes for step in steps):
            return Problem(_why_no_strike(steps[0], strike), (names[strike.cell],))
    return None


def _why_no_fill(step: Step, fill: Candidate) -> str:
    if not step.fills:
        return f"{step.name} fills no cell: it only removes pencil marks."
    layout, (cell, value) = step.position.layout, fill
    rivals = "; ".join(
        f"{house.name} also has {spoken_cells(layout, others)}"
        for house in layout.houses_of[cell]
        if (others := cells_in(step.position.places[value] & house.cell_set & ~(1 << cell)))
    )
    return f"That is not the only place for {value}: {rivals}."


def _why_no_strike(step: Step, strike: Candidate) -> str:
    if not step.strikes:
        return f"{step.name} removes no pencil mark: it fills a cell."
    layout, (cell, value) = step.position.layout, strike
    name, key, swept = layout.cell_names[cell], step.parts[0], step.parts[-1].houses
    members = spoken_cells(layout, key.cells)
    if cell in key.cells and value in key.values:
        return f"The {named(value)} in {name} is part of the pattern itself, so it stays."
    if step.strikes[0].cell in key.cells:
        return f"The pattern is in {members}, and removes marks only from those cells."
    if value not in key.values:
        values = spoken_values(value_set(key.values))
        return f"The pattern in {members} is about {values}, and says nothing of {value}."
    return f"The pattern in {members} clears only {spoken_houses(swept)}, and {name} is not there."
