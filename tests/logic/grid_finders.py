"""The finders that need no clues, and what their tests share."""

from skyscrapers.logic.families import FAMILIES
from skyscrapers.model.values import values_in
from tests.techniques import PATTERN_FINDERS, rungs_of

FINDERS = {
    rung.key: rung.find
    for rung in rungs_of("sudoku")
    if rung.key not in (*PATTERN_FINDERS, *FAMILIES["variant-rules"])
}
NEED_UNIQUENESS = set(FAMILIES["uniqueness"])


def removed(step):
    """The marks that a step strikes, and those that it writes over."""
    marks = step.position.marks
    overwritten = {
        (cell, other)
        for cell, value in step.fills
        for other in values_in(marks[cell])
        if other != value
    }
    return {*step.strikes, *overwritten}


def easiest_steps(position, finders):
    """Take the first step of the first finder that has one, until none has."""
    while step := next((step for find in finders for step in find(position)), None):
        yield step
        position = step.apply()
