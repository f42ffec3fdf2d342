"""Judge a learner's claim that a clue rule applies, and say which condition fails if not."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skyscrapers.logic.catalogue import CATALOGUE
from skyscrapers.logic.clues import line_orders
from skyscrapers.logic.clues.clue_rule import ClueRule, view_steps
from skyscrapers.logic.clues.finding import Unmet
from skyscrapers.logic.clues.view import View, view_from
from skyscrapers.logic.step import Step
from skyscrapers.logic.wording import spoken, spoken_edge
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import Edge
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.values import Candidate, ValueSet, value_bit, values_in
from skyscrapers.search.budget import Budget

#: The techniques that `judge_clue_claim` knows.
CLUE_TECHNIQUES = {
    technique.key: technique
    for technique in CATALOGUE
    if isinstance(technique.find, ClueRule) or technique.key == line_orders.KEY
}


class ClueJudgement(NamedTuple):
    valid: bool
    message: str
    #: The names of the clue, and of the cell at fault if there is one.
    where: tuple[str, ...]
    #: What the technique finds at this clue, even when the claim goes wrong later.
    steps: tuple[Step, ...] = ()


def judge_clue_claim(
    position: Position,
    technique: str,
    clue: str,
    *,
    fills: Iterable[Candidate] = (),
    strikes: Iterable[Candidate] = (),
) -> ClueJudgement:
    """Whether `technique` applies at the clue named, such as `left 3`, and gives these changes.

    Any part of what it gives is enough, and with no changes only the clue is judged.
    """
    if technique not in CLUE_TECHNIQUES:
        known = ", ".join(CLUE_TECHNIQUES)
        raise PuzzleError(f"{technique!r} is not a clue rule: expected one of {known}")
    edge = _edge_named(position, clue)
    if edge not in position.puzzle.clues:
        message = f"There is no clue {spoken_edge(position.layout, edge)}."
        return ClueJudgement(False, message, (edge.name,))
    view = view_from(position, edge)
    try:
        steps = _steps_at(view, technique)
    except Unmet as unmet:
        return ClueJudgement(False, str(unmet), (edge.name,))
    for cell, fault in _faults(view, steps, fills, strikes):
        return ClueJudgement(False, fault, (edge.name, position.layout.cell_names[cell]), steps)
    return ClueJudgement(True, " ".join(step.text for step in steps), (edge.name,), steps)


def _edge_named(position: Position, name: str) -> Edge:
    if edge := position.layout.edges_by_name.get(" ".join(name.lower().split())):
        return edge
    raise PuzzleError(f"{name!r} is not a clue: expected a side and a number, such as 'left 3'")


def _steps_at(view: View, technique: str) -> tuple[Step, ...]:
    """The technique's steps from this clue, or `Unmet`."""
    sight, line = view.sight, view.line
    if not sight.possible:
        raise Unmet(f"No way of filling {line.name} fits its marks and clues any more.")
    if not CLUE_TECHNIQUES[technique].suits(view.position.puzzle.rules):
        raise Unmet(f"This rule is not for {sight.meaning.name}.")
    if isinstance(rule := CLUE_TECHNIQUES[technique].find, ClueRule):
        steps = tuple(view_steps(rule, view, rule.deduce(sight) if sight.is_open else ()))
    else:
        every_list = line_orders.orders_steps(view.position, line, Budget())
        steps = tuple(step for step in every_list if view.edge in step.clues)
        if not steps and any(line_orders.useful_lists(view)):
            raise Unmet(capitalised(f"{line.name} has too many orders to list."))
    if not steps:
        raise Unmet(f"Nothing is gained here: the marks of {line.name} already allow for this.")
    return steps


def _faults(
    view: View, steps: Iterable[Step], fills: Iterable[Candidate], strikes: Iterable[Candidate]
) -> Iterator[tuple[int, str]]:
    position = view.position
    names, line = position.layout.cell_names, view.line
    after = position
    for step in steps:
        after = after.after(step.fills, step.strikes)
    claims = [(fill, True) for fill in fills] + [(strike, False) for strike in strikes]
    for (cell, value), is_fill in claims:
        if cell not in line.cells:
            yield cell, f"{names[cell]} is not in {line.name}, and a clue sees only its own line."
        elif position.values[cell]:
            yield cell, f"{names[cell]} is already filled in."
        elif value not in values_in(position.marks[cell]):
            yield cell, f"{names[cell]} has no mark for {spoken(value)}."
        elif is_fill and value not in values_in(after.options[cell]):
            yield cell, f"It is the other way round: {names[cell]} cannot be {spoken(value)}."
        elif is_fill and not _is_forced(after, view, cell, value):
            yield cell, _unproved(view, cell, after.options[cell] & ~value_bit(value))
        elif not is_fill and value in values_in(after.options[cell]):
            yield cell, _unproved(view, cell, value_bit(value))


def _is_forced(after: Position, view: View, cell: int, value: int) -> bool:
    """Whether the value is the cell's last option, or the cell is a height's last in the line."""
    bit = value_bit(value)
    homes = [other for other in view.cells if after.options[other] & bit]
    return after.options[cell] == bit or homes == [cell]


def _unproved(view: View, cell: int, rivals: ValueSet) -> str:
    """Why the cell may still hold one of `rivals`: an order that has it there, if one fits."""
    sight, spot = view.sight, view.cells.index(cell)
    name = view.position.layout.cell_names[cell]
    trial = (*sight.options[:spot], rivals, *sight.options[spot + 1 :])
    for order in sight.narrowed(trial).orders(sight.clue, sight.facing):
        return (
            f"{name} could still be {spoken(order[spot])}: {view.written(order)} "
            f"({view.reading_key}) fits the line."
        )
    return f"That is true of {name}, but it takes more than this rule to show it."
