"""Which clues of a line can no longer be met."""

from collections.abc import Sequence

from skyscrapers.model.house import House
from skyscrapers.model.layout import Edge
from skyscrapers.model.prose import listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.search.lines import Line, filter_line


def clues_at_fault(
    puzzle: Puzzle, line: House, near: int, far: int, options: Line
) -> list[tuple[Edge, ...]]:
    """Each clue that fails alone, or else the two together if it takes both.

    A line that cannot be filled at all is not the fault of its clues.
    """
    rules = puzzle.parks, puzzle.meaning
    if filter_line(options, near, far, *rules) or not filter_line(options, 0, 0, *rules):
        return []
    start, end = puzzle.layout.ends_of(line)
    alone = ((start, near, 0), (end, 0, far))
    failing = [edge for edge, one, other in alone if not filter_line(options, one, other, *rules)]
    return [(edge,) for edge in failing] or [(start, end)]


def cannot_show(puzzle: Puzzle, edges: Sequence[Edge]) -> str:
    """`row 1 cannot show 3 from the left`"""
    shown = listed(f"{puzzle.clues[edge]} from the {edge.side}" for edge in edges)
    return f"{puzzle.layout.line_at(edges[0]).name} cannot show {shown}"
