"""Say why a learner's move is wrong, in the plainest way that holds."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from skyscrapers.explaining.path import easiest_path, steps_of
from skyscrapers.logic.broken_clues import broken_clues, is_plainly_broken
from skyscrapers.logic.clues.view import views_along
from skyscrapers.logic.ladders import Rung, ladder_for
from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if import refutation_of
from skyscrapers.logic.wording import named, spoken_clue, spoken_houses
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.values import Candidate, value_bit
from skyscrapers.search.budget import Budget

#: The levels whose steps are quick to list in full.
_QUICK_LEVELS = ("easy", "medium", "hard")
_HARD_TO_SEE = "That is hard to see yet, and Hint shows where to look first."


class Reason(NamedTuple):
    problem: Problem
    #: The step that the reason tells, if there is one to draw.
    step: Step | None = None


def coached_path(position: Position, taught: Sequence[Rung], budget: Budget) -> Iterator[Step]:
    """By the techniques taught. The others stand behind them, so that it never stalls."""
    others = [rung for rung in ladder_for(position.puzzle) if rung not in taught]
    return easiest_path(position, [*taught, *others], budget)


def why_not(position: Position, wrong: Candidate, taught: Sequence[Rung], budget: Budget) -> Reason:
    """Why an empty cell cannot take a value that it does not have in the one solution."""
    if problem := _repeat(position, wrong):
        return Reason(problem)
    if broken := list(_broken_clues(position, wrong)):
        return Reason(min(broken, key=lambda problem: len(problem.message)))
    name = position.layout.cell_names[wrong.cell]
    quick = (rung for rung in taught if rung.level in _QUICK_LEVELS)
    available = (step for rung in quick for step in steps_of(rung, position, budget))
    plain = _ruling_out(wrong, available)
    if step := plain or refutation_of(position, wrong, budget):
        where = (name, *(edge.name for edge in step.clues))
        message = _told(step, wrong) if plain else f"{_HARD_TO_SEE} {step.text}"
        return Reason(Problem(message, where), step)
    last = _ruling_out(wrong, coached_path(position, taught, budget))
    assert last
    lead = "That shows only after other steps, which Hint can give you. The last of them is this."
    return Reason(Problem(f"{lead} {_told(last, wrong)}", (name,)), last)


def why_keep(position: Position, mark: Candidate) -> Problem:
    """Why a mark that no filled cell rules out cannot be crossed off at a glance."""
    layout, (cell, value) = position.layout, mark
    name, houses = layout.cell_names[cell], layout.houses_of[cell]
    examples = [
        f"{view.line.name} could be {view.written(order)} ({view.reading_key})"
        for line in houses[:2]
        for view in views_along(position.after([mark]), line)[:1]
        for order in islice(view.sight.orders(view.sight.clue, view.sight.facing), 1)
    ]
    message = f"There is no {named(value)} in {spoken_houses(houses, 'or')} yet."
    if examples:
        message += f" With it in {name}, {listed(examples)}, as the clues allow."
    return Problem(message, (name,))


def _repeat(position: Position, wrong: Candidate) -> Problem | None:
    names, (cell, value) = position.layout.cell_names, wrong
    if position.marks[cell] & value_bit(value):
        return None
    house, other = next(
        (house, other)
        for house in position.layout.houses_of[cell]
        for other in house.cells
        if position.values[other] == value
    )
    message = capitalised(f"{house.name} already has its {named(value)}, in {names[other]}.")
    return Problem(message, (names[cell], names[other]))


def _broken_clues(position: Position, wrong: Candidate) -> Iterator[Problem]:
    layout, after = position.layout, position.after([wrong])
    for line in layout.houses_of[wrong.cell][:2]:
        if is_plainly_broken(after, line):
            message, where = next(broken_clues(after, line))
            edges = [layout.edges_by_name[name] for name in where if name in layout.edges_by_name]
            clues = listed([spoken_clue(position.puzzle, edge) for edge in edges])
            blamed = (layout.cell_names[wrong.cell], *(edge.name for edge in edges))
            yield Problem(f"It would break {clues}. {message}", blamed)


def _told(step: Step, wrong: Candidate) -> str:
    """The step's words. If it puts the value in another cell, that is said to be what matters."""
    layout = step.position.layout
    for cell, value in step.fills if wrong not in step.strikes else ():
        shared = layout.houses_holding(1 << cell | 1 << wrong.cell)
        if value == wrong.value and shared:
            return f"{step.text} That is the one {named(value)} of {shared[0].name}."
    return step.text


def _ruling_out(wrong: Candidate, steps: Iterator[Step]) -> Step | None:
    bit = value_bit(wrong.value)
    return next((step for step in steps if not step.apply().options[wrong.cell] & bit), None)
