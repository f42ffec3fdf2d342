"""Coach a drill: nudge the learner towards an instance of a technique, and judge what they mark.

An attempt has two stages. First they find the pattern's cells or the clue, then what it changes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from skyscrapers.explaining.nudges import where_to_look
from skyscrapers.explaining.pattern_judging import check_exactly
from skyscrapers.lessons.frames import chains_of, reason_of
from skyscrapers.logic.clue_judge import CLUE_TECHNIQUES, judge_clue_claim
from skyscrapers.logic.ladders import TECHNIQUES
from skyscrapers.logic.patterns.wording import named, pattern_key
from skyscrapers.logic.step import Change, Step
from skyscrapers.logic.wording import number_word
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import Candidate, cells_in
from skyscrapers.search.budget import Budget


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
    judge = _judge_clue if technique in CLUE_TECHNIQUES else _judge_pattern
    return judge(puzzle, technique, claim)


def task_of(step: Step) -> str:
    """What to mark in the first stage of a drill to which `step` is one answer."""
    if step.clues:
        return "Select a clue where this rule gains something. Any such clue counts."
    if step.technique.endswith("empty-rectangle"):
        cells = "the marks in its box, and those outside that link to them"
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
    chains, digit = chains_of(step), step.digit
    pair = chains[0].groups[0] + chains[0].groups[1]
    start = f"Start with the {number_word(len(pair))} {digit}s of {chains[0].first.name}."
    joins = ", and ".join(f"{chain.first.name} to {chain.last.name}" for chain in chains)
    cells = cells_in(chains[0].cells | chains[-1].cells)
    return (
        Problem(start, tuple(names[cell] for cell in pair)),
        Problem(f"Follow the {digit}s from {joins}.", tuple(names[cell] for cell in cells)),
    )


def nudge_to_finish(step: Step) -> Problem:
    """How to get from the pattern or the clue to its result."""
    if step.clues:
        return Problem(reason_of(step), ())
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
    fills, strikes = (
        [Candidate(puzzle.layout.cell_named(cell), value) for cell, value in changes]
        for changes in (claim.placements, claim.eliminations)
    )
    valid, message, where, steps = judge_clue_claim(
        Position.of(puzzle), technique, claim.found[0], fills=fills, strikes=strikes
    )
    return Ruling(valid, message, where, _nearest(steps, claim))


def _nearest(steps: Sequence[Step], claim: Claim) -> Step | None:
    """The same cells or clue can give several steps. This is the one that the learner means."""
    claimed = {*claim.placements, *claim.eliminations}
    return max(
        steps, key=lambda step: len(claimed & {*step.placements, *step.eliminations}), default=None
    )
