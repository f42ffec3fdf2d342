"""Cut a path down, from its end backwards, to the eliminations that a later step needs."""

from collections.abc import Sequence

from skyscrapers.explaining.path import Move
from skyscrapers.explaining.shortening.reliance import relies_on
from skyscrapers.explaining.shortening.retelling import found_again, still_marked, unchanged
from skyscrapers.model.position import Position
from skyscrapers.model.values import Candidate
from skyscrapers.search.budget import Budget


def pruned(moves: Sequence[Move], budget: Budget) -> list[Move]:
    """The same placements, in the same order."""
    kept = list(moves)
    for at in reversed(range(len(kept) - 1)):
        step, later = kept[at].step, kept[at + 1 :]
        if step.fills or _is_plainly_needed(step.strikes, later):
            continue
        if replayed := _replayed(step.position, step.strikes, later, budget):
            kept[at:] = replayed
    return kept


def _is_plainly_needed(marks: Sequence[Candidate], moves: list[Move]) -> bool:
    """Whether a single rests on the marks before another step could strike them. Most do."""
    for move in moves:
        step = move.step
        if move.is_single:
            if any(relies_on(step, mark) for mark in marks):
                return True
        elif any(relies_on(step, mark) for mark in marks):
            return False
        peers = step.position.layout.peer_sets
        for cell, value in step.fills:
            marks = [
                mark
                for mark in marks
                if mark.cell != cell and not (mark.value == value and peers[cell] >> mark.cell & 1)
            ]
        if not marks:
            break
    return False


def _replayed(
    position: Position, spare: Sequence[Candidate], moves: list[Move], budget: Budget
) -> list[Move] | None:
    """The moves from a position that still has the spare marks, unless one needs them gone."""
    replayed = []
    for move in moves:
        if not (again := _despite(spare, move, position, budget)):
            return None
        replayed.append(again)
        position = again.step.apply()
        if not (spare := still_marked(position, spare)):
            break
    return replayed + moves[len(replayed) :]


def _despite(
    spare: Sequence[Candidate], move: Move, position: Position, budget: Budget
) -> Move | None:
    """The move, with nothing more to read and no other effect but on the spare marks."""
    step = move.step
    if not any(relies_on(step, mark) for mark in spare):
        again: Move | None = unchanged(move, position, spare, budget)
    elif move.is_single or step.substeps or (move.is_hard and not step.clues):
        return None
    else:
        again = found_again(move, position, budget)
    if not again or again.step.fills != step.fills or len(again.step.orders) > len(step.orders):
        return None
    more = [mark for mark in again.step.strikes if mark not in step.strikes]
    return None if more and still_marked(step.apply(), more) else again
