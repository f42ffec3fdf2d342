"""Which clues of a line can no longer be met."""

from collections.abc import Sequence

from skyscrapers.model.house import House
from skyscrapers.model.layout import Edge
from skyscrapers.model.prose import listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.search.lines import Line, filter_line


def clues_at_fault(puzzle: Puzzle, line: House, options: Line) -> list[tuple[Edge, ...]]:
    """Each clue that fails alone, or else the two together if it takes both.

    A line that cannot be filled at all is not the fault of its clues.
    """
    start, end = puzzle.layout.ends_of(line)
    near, far = puzzle.clues.get(start, 0), puzzle.clues.get(end, 0)

    def fits(near: int, far: int) -> bool:
        return bool(filter_line(options, near, far, puzzle.parks, puzzle.meaning))

    if fits(near, far) or not fits(0, 0):
        return []
    alone: dict[tuple[Edge, ...], bool] = {(start,): fits(near, 0), (end,): fits(0, far)}
    return [edges for edges, is_met in alone.items() if not is_met] or [(start, end)]


def cannot_show(puzzle: Puzzle, edges: Sequence[Edge]) -> str:
    """`row 1 cannot show 3 from the left`"""
    shown = listed(f"{puzzle.clues[edge]} from the {edge.side}" for edge in edges)
    return f"{puzzle.layout.line_at(edges[0]).name} cannot show {shown}"
