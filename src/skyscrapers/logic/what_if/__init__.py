"""What-if: assume one mark, follow it to a contradiction, and strike it out.

The search runs on bare sets (`board`, `trial`, `refuting`), each refutation is cut down to what
its contradiction needs (`cutting`), and only the best few are put into words (`telling`).
"""

from collections.abc import Iterator

from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if.board import Board
from skyscrapers.logic.what_if.cutting import proof_of, size_of
from skyscrapers.logic.what_if.refuting import payoff, refutations
from skyscrapers.logic.what_if.telling import told
from skyscrapers.logic.what_if.trial import Proof, Trial
from skyscrapers.logic.what_if.wording import ORDERS_A_STEP, WHAT_IF, length_of
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate, cells_in, value_bit
from skyscrapers.search.budget import Budget

__all__ = ["ORDERS_A_STEP", "WHAT_IF", "is_short", "length_of", "refutation_of", "what_ifs"]

#: The longest what-if that a player can be asked to hold in their head.
SHORT = 3
# How many proofs are compared by what they unlock, and how many of those in words, which cost more.
_LEADERS = 16
_FINALISTS = 6


def what_ifs(
    position: Position, budget: Budget, *, short_only: bool = False, may_nest: bool = True
) -> Iterator[Step]:
    """If a mark leads by sound steps to a broken rule, no solution has it. Shortest first.

    Trials use singles and clues; if none fails, locked candidates and subsets too; and after that
    what-ifs of their own, ever deeper. Depth without limit is a complete search, so a position
    with one solution always has a step. Raises `Exhausted`.
    """
    board = Board(position)
    proofs = refutations(board, budget, may_nest=may_nest and not short_only)
    for step in _shortest_first(position, board, proofs, budget):
        if short_only and not is_short(step):
            return
        yield step


def refutation_of(position: Position, mark: Candidate, budget: Budget) -> Step | None:
    """The what-if against one mark, if it fails with no what-if inside it."""
    board = Board(position)
    (option,) = cells_in(board.packed([mark.cell], [value_bit(mark.value)]))
    trial = Trial(board, board.alive, board.placed).assume(option)
    while trial.advance(with_sets=True):
        budget.spend()
    return told(position, board, proof_of(trial), budget) if trial.is_refuted else None


def is_short(step: Step) -> bool:
    return length_of(step) <= SHORT


def _shortest_first(
    position: Position, board: Board, proofs: list[Proof], budget: Budget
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
    yield from sorted(finalists, key=length_of)
    for proof in leaders[len(finalists) :] + proofs[_LEADERS:]:
        yield told(position, board, proof, budget)
