"""Each line as it looks from the box at its end."""

from collections.abc import Sequence

from skyscrapers.api.request import Json
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK


def skylines(puzzle: Puzzle, values: Sequence[int]) -> dict[str, Json]:
    """By the name of each box of the ring, given one value or 0 for each cell."""
    layout = puzzle.layout
    lines = {}
    for edge in layout.edges:
        cells = layout.sight(edge)
        heights = [values[cell] for cell in cells]
        lines[edge.name] = {
            "name": layout.sight_name(edge),
            "cells": [layout.cell_names[cell] for cell in cells],
            "heights": heights,
            "seen": _seen(heights, puzzle.tallest),
        }
    return lines


def _seen(heights: Sequence[int], tallest: int) -> list[bool | None]:
    """Whether each building is seen, or None where that depends on an empty cell.

    >>> _seen([2, 1, 0, 3, 5], 5)
    [True, False, None, None, True]
    """
    tallest_missing = max(set(range(tallest + 1)) - set(heights), default=0)
    seen: list[bool | None] = []
    for place, height in enumerate(heights):
        before = heights[:place]
        if not height:
            seen.append(None)
        elif height == PARK or height <= max(before, default=0):
            seen.append(False)
        else:
            seen.append(None if 0 in before and height < tallest_missing else True)
    return seen
