"""All the clues as one list: top, bottom, left, right, which is how most formats keep them."""

from collections.abc import Sequence
from typing import Any

from skyscrapers.model.puzzle import Puzzle


def ring_of(puzzle: Puzzle) -> tuple[int, ...]:
    return (*puzzle.top, *puzzle.bottom, *puzzle.left, *puzzle.right)


def with_ring(clues: Sequence[int], **fields: Any) -> Puzzle:
    size = len(clues) // 4
    top, bottom, left, right = (clues[at : at + size] for at in range(0, 4 * size, size))
    return Puzzle(size, top=top, bottom=bottom, left=left, right=right, **fields)
