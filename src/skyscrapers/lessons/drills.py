"""Coach a drill: nudge the learner towards an instance of a technique, and judge what they mark.

A pattern or a clue rule takes two stages: find its cells or its clue, and then what it changes.
A plain move, such as a pair, has only the second stage, and a strong link only the first.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.explaining.nudges import where_to_look
from skyscrapers.explaining.pattern_judging import check_exactly
from skyscrapers.lessons.frames import chains_of, reason_of
from skyscrapers.lessons.links import STRONG_LINK, chain_step, link_fault
from skyscrapers.lessons.plain_moves import PLAIN_MOVES, move_fault
from skyscrapers.logic.clue_judge import CLUE_TECHNIQUES, judge_clue_claim
from skyscrapers.logic.ladders import TECHNIQUES
from skyscrapers.logic.patterns.wording import named, pattern_key
from skyscrapers.logic.step import Change, Step
from skyscrapers.logic.wording import number_word
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Candidate, cells_in, values_in
from skyscrapers.search.budget import Budget

Form: TypeAlias = Literal["clue", "pattern", "move", "link"]

_RECTANGLE_CELLS = {
    "empty-rectangle": "every {0} in its box, which has three or more, and both ends of the strong "
    "link outside the box",
    "two-candidate-empty-rectangle": "the two {0}s in its box, and both ends of the strong link "
    "outside the box",
    "dual-empty-rectangle": "every {0} in its box, and the three cells of the two strong links "
    "outside the box",
}


class Claim(NamedTuple):
    """What a learner has marked. With no changes, only the find is judged."""

    #: The names of a pattern's cells, or of one clue.
    found: Sequence[str]
    digit: int | None = None
    placements: Sequence[Change] = ()
    eliminations: Sequence[Change] = ()


class Ruling(NamedTuple):
    valid: bool
    message: str
    where: tuple[str, ...]
    #: The instance that was found, even if the changes claimed for it are wrong.
    step: Step | None


def instance_in(puzzle: Puzzle, technique: str) -> Step:
    """One right answer to a drill."""
    return next(TECHNIQUES[technique].find(Position.of(puzzle), Budget()))


def judge_claim(puzzle: Puzzle, technique: str, claim: Claim) -> Ruling:
    """Any instance of the technique in the position counts."""
    judges = {
        "clue": _judge_clue,
        "pattern": _judge_pattern,
        "move": _judge_move,
        "link": _judge_link,
    }
    return judges[form_of(technique)](puzzle, technique, claim)


def form_of(technique: str) -> Form:
    if technique == STRONG_LINK:
        return "link"
    if technique in CLUE_TECHNIQUES:
        return "clue"
    return "move" if technique in PLAIN_MOVES else "pattern"


def task_of(step: Step) -> str:
    """What to mark in the first stage of a drill to which `step` is one answer."""
    match form_of(step.technique):
        case "clue":
            return "Select a clue where this rule tells you something new."
        case "move":
            change = "write in what it gives" if step.fills else "strike out a mark that it removes"
            return f"{where_to_look(step).message} Select a cell, and {change}."
        case "link":
            return f"Select the only two {step.digit}s of a row, a column or a box."
    if step.technique in _RECTANGLE_CELLS:
        cells = _RECTANGLE_CELLS[step.technique].format(step.digit)
    elif step.technique.startswith("grouped-"):
        cells = f"every {step.digit} of its two strong links, with all the cells of a group"
    else:
        cells = f"its {number_word(sum(len(part.cells) for part in step.parts))} cells"
    return f"There is one on the {step.digit}s, and any other counts too. Select {cells}."


def nudges_to_find(step: Step) -> tuple[Problem, ...]:
    """Where to look for the step's pattern or clue, from the vaguest to the plainest."""
    position = step.position
    names = position.layout.cell_names
    if step.clues:
        side = step.clues[0].side
        clues = tuple(edge.name for edge in position.puzzle.clues if edge.side == side)
        return Problem(f"Try the clues on the {side} side.", clues), where_to_look(step)
    if form_of(step.technique) != "pattern":
        cells = step.parts[0].cells
        plainest = Problem("These are the cells that matter.", tuple(names[cell] for cell in cells))
        return where_to_look(step), plainest
    chains, digit = chains_of(step), step.digit
    pair = chains[0].groups[0] + chains[0].groups[1]
    start = f"Start with the {number_word(len(pair))} {digit}s of {chains[0].first.name}."
    joins = ", and ".join(f"{chain.first.name} to {chain.last.name}" for chain in chains)
    linked = cells_in(chains[0].cells | chains[-1].cells)
    return (
        Problem(start, tuple(names[cell] for cell in pair)),
        Problem(f"Follow the {digit}s from {joins}.", tuple(names[cell] for cell in linked)),
    )


def nudge_to_finish(step: Step) -> Problem:
    """How to get from the pattern or the clue to its result."""
    if form_of(step.technique) != "pattern":
        return Problem(reason_of(step) if step.clues else step.text, ())
    layout, chains = step.position.layout, chains_of(step)
    sights = ", and one that sees ".join(named(layout, chain.ends) for chain in chains)
    ends = dict.fromkeys(layout.cell_names[cell] for chain in chains for cell in chain.ends)
    return Problem(f"Look for a {step.digit} that sees {sights}.", tuple(ends))


def _judge_pattern(puzzle: Puzzle, technique: str, claim: Claim) -> Ruling:
    if claim.digit is None:
        raise PuzzleError("a pattern is judged on one digit: say which")
    if claim.placements or any(value != claim.digit for _, value in claim.eliminations):
        raise PuzzleError(f"a pattern on {claim.digit} only removes {claim.digit}s")
    removes = [cell for cell, _ in claim.eliminations]
    judged = check_exactly(
        puzzle,
        claim.found,
        claim.digit,
        technique=pattern_key(technique),
        removes=removes or None,
    )
    meant = [step for step in judged.steps if step.technique == technique]
    return Ruling(judged.valid, judged.message, judged.where, _nearest(meant, claim))


def _judge_clue(puzzle: Puzzle, technique: str, claim: Claim) -> Ruling:
    if len(claim.found) != 1:
        raise PuzzleError("a clue rule is judged at one clue: name it, as in 'left 3'")
    fills, strikes = _changes(puzzle, claim)
    valid, message, where, steps = judge_clue_claim(
        Position.of(puzzle), technique, claim.found[0], fills=fills, strikes=strikes
    )
    return Ruling(valid, message, where, _nearest(steps, claim))


def _judge_move(puzzle: Puzzle, technique: str, claim: Claim) -> Ruling:
    position, (fills, strikes) = Position.of(puzzle), _changes(puzzle, claim)
    steps = list(TECHNIQUES[technique].find(position, Budget()))
    step = _nearest(steps, claim)
    if not step or not (fills or strikes):
        raise PuzzleError(f"{technique} is judged on a change, in a position where it applies")
    for cell, value in (*fills, *strikes):
        if value not in values_in(position.marks[cell]):
            name = puzzle.layout.cell_names[cell]
            return Ruling(False, f"{name} has no mark for {value}.", (name,), None)
    if fault := move_fault([step, *steps], fills, strikes):
        return Ruling(False, *fault, None)
    return Ruling(True, step.text, (), step)


def _judge_link(puzzle: Puzzle, technique: str, claim: Claim) -> Ruling:
    position = Position.of(puzzle)
    if claim.digit is None or claim.digit not in position.places:
        raise PuzzleError(f"a link is judged on one digit from 1 to {puzzle.tallest}: say which")
    cells = sorted({puzzle.layout.cell_named(name) for name in claim.found})
    if fault := link_fault(position, claim.digit, cells):
        return Ruling(False, *fault, None)
    step = chain_step(position, claim.digit, cells)
    return Ruling(True, step.text, (), step)


def _changes(puzzle: Puzzle, claim: Claim) -> list[list[Candidate]]:
    """Its fills, and its strikes."""
    return [
        [Candidate(puzzle.layout.cell_named(cell), value) for cell, value in changes]
        for changes in (claim.placements, claim.eliminations)
    ]


def _nearest(steps: Sequence[Step], claim: Claim) -> Step | None:
    """The same cells or clue can give several steps. This is the one that the learner means."""
    claimed = {*claim.placements, *claim.eliminations}
    return max(
        steps, key=lambda step: len(claimed & {*step.placements, *step.eliminations}), default=None
    )
