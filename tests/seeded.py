"""Seeded random puzzles, made without the product's search so that they can test it."""

import random
from functools import lru_cache
from itertools import accumulate

from skyscrapers.model.layout import SIDES
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK


def visible(line):
    return _visible(tuple(line))


@lru_cache(maxsize=1 << 13)
def _visible(line):
    return len(set(accumulate(line, max)) - {PARK})


def latin_square(size, rng):
    """Row by row, each a random perfect matching of columns to the heights that they lack."""
    rows = []
    for _ in range(size):
        column_of = {}
        for column in range(size):
            _augment(column, rows, column_of, set(), size, rng)
        rows.append(sorted(column_of, key=column_of.get))
    rng.shuffle(rows)
    return rows


def _augment(column, rows, column_of, tried, size, rng):
    lacking = sorted(set(range(1, size + 1)) - {row[column] for row in rows})
    rng.shuffle(lacking)
    for height in lacking:
        if height not in tried:
            tried.add(height)
            rival = column_of.get(height)
            if rival is None or _augment(rival, rows, column_of, tried, size, rng):
                column_of[height] = column
                return True
    return False


def ring_of(rows):
    """Every clue of a full grid: top, bottom, left, right."""
    columns = list(zip(*rows))
    return tuple(
        visible(line[::direction])
        for lines in (columns, rows)
        for direction in (1, -1)
        for line in lines
    )


def with_ring(ring, **fields):
    size = len(ring) // 4
    sides = {side: ring[n * size : (n + 1) * size] for n, side in enumerate(SIDES)}
    return Puzzle(size, **sides, **fields)


def awkward(seed):
    """A 9x9 square's clues, less every 1 and 15 to 40% of the rest, with one to four set anew."""
    rng = random.Random(seed)
    dropped = rng.uniform(0.15, 0.4)
    ring = ring_of(latin_square(9, rng))
    ring = [0 if clue == 1 or rng.random() < dropped else clue for clue in ring]
    for place in rng.sample(range(36), rng.randint(1, 4)):
        ring[place] = rng.randint(2, 5)
    return with_ring(ring)


def thinned(rows, rng, clue_share, given_share, wrong=0, **rules):
    """Some of a grid's clues and cells, with `wrong` of the numbers then set at random."""
    ring = [clue if rng.random() < clue_share else 0 for clue in ring_of(rows)]
    givens = [[value if rng.random() < given_share else 0 for value in row] for row in rows]
    puzzle = with_ring(ring, givens=givens, **rules)
    places = list(puzzle.numbers)
    changed = rng.sample(places, min(wrong, len(places)))
    return puzzle.with_numbers({place: rng.randint(1, puzzle.tallest) for place in changed})
