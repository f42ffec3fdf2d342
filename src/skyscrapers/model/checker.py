"""The rules, stated as plainly as possible.

This is the judge of every answer, so it shares no code with the search: it even cuts its own
houses out of the grid.
"""

from collections.abc import Iterator, Sequence

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK


def is_solution(puzzle: Puzzle, rows: Sequence[Sequence[int]]) -> bool:
    """Whether a full grid keeps the givens and limits, fills every house and meets every clue."""
    full_house = [PARK] * puzzle.parks + list(range(1, puzzle.tallest + 1))
    if len(rows) != puzzle.size or any(sorted(row) != full_house for row in rows):
        return False
    columns = list(zip(*rows))
    if any(sorted(house) != full_house for house in (*columns, *_other_houses(puzzle, rows))):
        return False
    for given_row, row in zip(puzzle.givens, rows):
        if any(given_row) and any(given not in (0, value) for given, value in zip(given_row, row)):
            return False
    for allowed_row, row in zip(puzzle.allowed or (), rows):
        if any(allowed and value not in allowed for allowed, value in zip(allowed_row, row)):
            return False
    read = puzzle.meaning.read
    ends = (*zip(rows, puzzle.left, puzzle.right), *zip(columns, puzzle.top, puzzle.bottom))
    for line, near, far in ends:
        if (near and read(line) != near) or (far and read(reversed(line)) != far):
            return False
    return True


def _other_houses(puzzle: Puzzle, rows: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    if puzzle.diagonals:
        yield [row[r] for r, row in enumerate(rows)]
        yield [row[-1 - r] for r, row in enumerate(rows)]
    if puzzle.boxes:
        height, width = puzzle.boxes
        for top in range(0, puzzle.size, height):
            for left in range(0, puzzle.size, width):
                yield [v for row in rows[top : top + height] for v in row[left : left + width]]
    if puzzle.regions:
        labelled = [pair for both in zip(puzzle.regions, rows) for pair in zip(*both)]
        for region in range(1, puzzle.size + 1):
            yield [value for number, value in labelled if number == region]
