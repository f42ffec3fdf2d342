"""Seeded puzzles under mixtures of rules, and a brute force that uses none of the product."""

import random
from functools import cache
from itertools import accumulate, permutations
from math import prod

from skyscrapers import Puzzle
from skyscrapers.model.layout import SIDES
from skyscrapers.model.rules.meanings import CLUE_KINDS
from skyscrapers.model.values import PARK


def _in_view(line):
    return set(accumulate(line, max)) - {PARK}


READINGS = {
    "count": lambda line: len(_in_view(line)),
    "sum": lambda line: sum(_in_view(line)),
    "product": lambda line: prod(_in_view(line)),
    "first-hidden": lambda line: next((h for h in line if h > 0 and h not in _in_view(line)), 0),
}


@cache
def orders(size, parks):
    return sorted(set(permutations([PARK] * parks + list(range(1, size - parks + 1)))))


def houses_of(puzzle):
    """Every house but the rows, as lists of (row, column)."""
    span = range(puzzle.size)
    labellings = [lambda r, c: c]
    if puzzle.boxes:
        labellings.append(lambda r, c: (r // puzzle.boxes[0], c // puzzle.boxes[1]))
    if puzzle.regions:
        labellings.append(lambda r, c: puzzle.regions[r][c])
    houses = [[(r, r) for r in span], [(r, span[~r]) for r in span]] if puzzle.diagonals else []
    for label in labellings:
        cells = [(r, c) for r in span for c in span]
        houses += [
            [at for at in cells if label(*at) == name] for name in {label(*at) for at in cells}
        ]
    return houses


def solutions_by_rows(puzzle, rng=None):
    """Try every order of each row in turn, in random order if `rng` is given."""
    size, read, houses = puzzle.size, READINGS[puzzle.clue_kind], houses_of(puzzle)

    def shows(line, near, far):
        return near in (0, read(line)) and far in (0, read(line[::-1]))

    def fits(r, row):
        limits = puzzle.allowed[r] if puzzle.allowed else [None] * size
        return shows(row, puzzle.left[r], puzzle.right[r]) and all(
            given in (0, value) and (limit is None or value in limit)
            for value, given, limit in zip(row, puzzle.givens[r], limits)
        )

    choices = [[row for row in orders(size, puzzle.parks) if fits(r, row)] for r in range(size)]
    for rows in choices if rng else ():
        rng.shuffle(rows)

    def has_room(house, rows):
        held = [rows[r][c] for r, c in house if r < len(rows)]
        heights = [value for value in held if value != PARK]
        return len(set(heights)) == len(heights) and held.count(PARK) <= puzzle.parks

    def extend(rows):
        if len(rows) == size:
            if all(map(shows, zip(*rows), puzzle.top, puzzle.bottom)):
                yield rows
            return
        for row in choices[len(rows)]:
            if all(has_room(house, (*rows, row)) for house in houses):
                yield from extend((*rows, row))

    return extend(())


def regions_for(grid, rng):
    """Regions that a grid keeps, often in pieces: its rows, after some equal cells trade."""
    size = len(grid)
    numbers = [[r + 1] * size for r in range(size)]
    for _ in range(size * 2):
        r, c = rng.randrange(size - 1), rng.randrange(size)
        d = grid[r + 1].index(grid[r][c])
        numbers[r][c], numbers[r + 1][d] = numbers[r + 1][d], numbers[r][c]
    return numbers


def mixture(seed, sizes=(4, 5)):
    """A full grid, and a puzzle with all its clues under a random choice of rules that it keeps."""
    rng = random.Random(seed)
    size = rng.choice(sizes)
    rules = {
        "clue_kind": CLUE_KINDS[seed % len(CLUE_KINDS)],
        "parks": rng.choice([0, 0, 1, 2]),
        "diagonals": rng.random() < 0.3,
        "boxes": (2, 2) if size == 4 and rng.random() < 0.4 else None,
    }
    grid = next(solutions_by_rows(Puzzle(size, **rules), rng))
    if rng.random() < 0.5:
        rules["regions"] = regions_for(grid, rng)
    if rng.random() < 0.5:
        rules["allowed"] = [[limit_for(v, size - rules["parks"], rng) for v in row] for row in grid]
    columns, read = list(zip(*grid)), READINGS[rules["clue_kind"]]
    ring = [[read(line[::way]) for line in lines] for lines in (columns, grid) for way in (1, -1)]
    return Puzzle(size, **rules, **dict(zip(SIDES, ring))), grid


def limit_for(value, tallest, rng):
    if rng.random() < 0.1:
        return [value, rng.randint(1, tallest)]
    is_marked = value != PARK and rng.random() < 0.3
    return list(range(2 - value % 2, tallest + 1, 2)) if is_marked else None
