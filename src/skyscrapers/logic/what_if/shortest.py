"""The what-ifs of a position, shortest first."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if.board import Board, OptionSet
from skyscrapers.logic.what_if.cutting import size_of, widened
from skyscrapers.logic.what_if.refuting import payoff, race, refutations, trials_of
from skyscrapers.logic.what_if.telling import told
from skyscrapers.logic.what_if.trial import Proof
from skyscrapers.logic.what_if.wording import length_of
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate
from skyscrapers.search.budget import Budget

#: The longest what-if that a player can be asked to hold in their head.
SHORT = 3
# How many proofs are compared by what they unlock, and how many of those in words, which cost more.
_LEADERS = 16
_FINALISTS = 6


def is_short(step: Step) -> bool:
    return length_of(step) <= SHORT


def refutation_of(position: Position, mark: Candidate, budget: Budget) -> Step | None:
    """The what-if against one mark, if it fails with no what-if inside it."""
    board = Board(position)
    proofs = race(trials_of(board, board.options_of([mark])), budget)
    return told(position, board, proofs[0], budget) if proofs else None


@dataclass
class _Memory:
    """What the earlier what-ifs of a path have shown."""

    #: For each option that has failed, the size of its proof, or its length if that was told.
    lengths: dict[OptionSet, float] = field(default_factory=dict)
    #: The length of the what-if that the last full search chose.
    bar: float = -1


@dataclass(frozen=True)
class WhatIfs:
    """If a mark leads by sound steps to a broken rule, no solution has it. Shortest first.

    Trials use singles and clues; if none fails, locked candidates and subsets too; and after that
    what-ifs of their own, ever deeper. Depth without limit is a complete search, so a position
    with one solution always has a step. Raises `Exhausted`.
    """

    short_only: bool = False
    may_nest: bool = True
    _memory: _Memory | None = None

    def for_one_path(self) -> Self:
        """A finder for positions that follow one another, which seldom needs to try every mark.

        It first tries those that failed before, and takes one that is no longer than the best
        of the last full search. That can raise neither the path's level nor its hardest step.
        """
        return replace(self, _memory=_Memory())

    def __call__(self, position: Position, budget: Budget) -> Iterator[Step]:
        board, memory = Board(position), self._memory or _Memory()
        if step := _remembered(position, board, memory, budget):
            yield step
            return
        proofs = refutations(board, budget, self.may_nest and not self.short_only)
        memory.lengths = {proof[0].fills: size_of(proof) for proof in proofs}
        for step in _shortest_first(position, board, proofs, memory, budget):
            if self.short_only and not is_short(step):
                return
            memory.bar = length_of(step)
            yield step


def _remembered(position: Position, board: Board, memory: _Memory, budget: Budget) -> Step | None:
    lengths = memory.lengths
    suspects = [each for each in lengths if each & board.alive and lengths[each] <= memory.bar]
    suspects.sort(key=lengths.__getitem__)
    suspects = sorted(suspects[:_LEADERS], key=lambda each: (lengths[each], -payoff(board, each)))
    for option in suspects[:_FINALISTS]:
        del lengths[option]
        for proof in race(trials_of(board, option), budget):
            step = told(position, board, proof, budget)
            if length_of(step) <= memory.bar:
                return _merged(step, board, proof, budget)
    return None


def _shortest_first(
    position: Position, board: Board, proofs: list[Proof], memory: _Memory, budget: Budget
) -> Iterator[Step]:
    """Of equal proofs, the one that unlocks most comes first.

    In words a proof may grow, by a list or a second rule, so the leaders are compared as told.
    """
    proofs.sort(key=size_of)
    leaders = sorted(
        proofs[:_LEADERS], key=lambda proof: (size_of(proof), -payoff(board, proof[0].fills))
    )
    finalists: list[Step] = []
    for proof in leaders[:_FINALISTS]:
        if any(length_of(step) <= size_of(proof) for step in finalists):
            break
        finalists.append(told(position, board, proof, budget))
        memory.lengths[proof[0].fills] = length_of(finalists[-1])
    for step, proof in sorted(zip(finalists, leaders), key=lambda pair: length_of(pair[0])):
        yield _merged(step, board, proof, budget)
    for proof in leaders[len(finalists) :] + proofs[_LEADERS:]:
        yield told(position, board, proof, budget)


def _merged(step: Step, board: Board, proof: Proof, budget: Budget) -> Step:
    """The step, against all the marks that the same argument refutes at no greater length."""
    wide = widened(board, proof)
    if wide[0] == proof[0]:
        return step
    return min(told(step.position, board, wide, budget), step, key=length_of)
