"""Positions for the pattern tests, and the definitions spelled out by brute force."""

import random
from functools import cache
from itertools import combinations, permutations, product

from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows, flatten, value_bit, values_in
from skyscrapers.search.budget import Budget
from skyscrapers.search.engine import find_solutions

RULES = {
    "9x9": Puzzle(9, boxes=(3, 3)),
    "6x6": Puzzle(6, boxes=(2, 3)),
    "8x8": Puzzle(8, boxes=(4, 2)),
    "12x12": Puzzle(12, boxes=(3, 4)),
    "diagonals": Puzzle(6, boxes=(3, 2), diagonals=True),
    "no boxes": Puzzle(5, diagonals=True),
    "parks": Puzzle(6, boxes=(2, 3), parks=2),
}


def marked_at_random(rules, seed):
    """A grid of nothing but pencil marks, and a solution that they allow."""
    blank, rng = RULES[rules], random.Random(seed)
    size, values = blank.size, values_in(blank.all_values)
    heights = rng.sample(range(1, blank.tallest + 1), blank.tallest)
    renamed = {-1: -1} | dict(enumerate(heights, 1))
    solution = [renamed[value] for value in _solution(rules, seed % 4)]
    share = rng.uniform(1, 2) / size
    marks = [[v for v in values if v == true or rng.random() < share] for true in solution]
    return Puzzle(**blank.to_dict(), candidates=as_rows(marks, size)), solution


@cache
def _solution(rules, number):
    blank = RULES[rules]
    options = [blank.all_values] * blank.size**2
    options[0], options[blank.size + 2] = value_bit(1), value_bit(2 + number % 2)
    return flatten(find_solutions(blank, 4, Budget(), options).solutions[-1 - number // 2])


def sketch(picture, **rules):
    """A 9x9 position where 1 may go in just the cells named, and the other digits anywhere."""
    names = RULES["9x9"].layout.cell_names
    marks = [range(1 if name in picture.split() else 2, 10) for name in names]
    return Puzzle(9, boxes=(3, 3), candidates=as_rows(list(map(list, marks)), 9), **rules)


def summary(steps):
    return {(s.technique, s.digit, frozenset(c.cell for c in s.eliminations)) for s in steps}


def cells_of(step):
    return {cell for link in step.links for cell in link.start.cells + link.end.cells}


class Definitions:
    """The patterns on one digit, from coordinates alone: (technique, its cells, its victims)."""

    def __init__(self, puzzle, digit):
        span = range(puzzle.size)
        self.size, self.shape, self.diagonals = puzzle.size, puzzle.boxes, puzzle.diagonals
        self.places = {(r, c) for r in span for c in span if digit in puzzle.candidates[r][c]}
        self.houses = {}
        for cell in self.places:
            for house in self.houses_of(cell):
                self.houses.setdefault(house, set()).add(cell)
        self.pairs = [
            (house[0], *ends)
            for house, cells in self.houses.items()
            if len(cells) == 2
            for ends in permutations(cells)
        ]

    def box(self, cell):
        return self.shape and (cell[0] // self.shape[0], cell[1] // self.shape[1])

    def houses_of(self, cell):
        r, c = cell
        houses = {("row", r), ("column", c)}
        if self.shape:
            houses.add(("box", self.box(cell)))
        if self.diagonals:
            houses |= {("diagonal", n) for n, end in enumerate((c, self.size - 1 - c)) if r == end}
        return houses

    def sees(self, one, other):
        return one != other and bool(self.houses_of(one) & self.houses_of(other))

    def patterns(self):
        return {
            (name, self.numbered(cells), self.numbered(victims))
            for name, cells, victims in (*self.chains(), *self.rectangles())
            if victims
        }

    def numbered(self, cells):
        return frozenset(r * self.size + c for r, c in cells)

    def chains(self):
        kites = []
        for (first, a, b), (last, c, d) in product(self.pairs, repeat=2):
            cells = {a, b, c, d}
            if len(cells) < 4 or not self.sees(b, c):
                continue
            victims = {cell for cell in self.places if self.sees(cell, a) and self.sees(cell, d)}
            yield "turbot-fish", cells, victims
            for kind, axis in (("row", 1), ("column", 0)):
                if first == last == kind and b[axis] == c[axis] and a[axis] != d[axis]:
                    yield "skyscraper", cells, victims
            is_tied = self.shape and self.box(b) == self.box(c)
            if (first, last) == ("row", "column") and is_tied and (d[0], a[1]) in self.places:
                kites.append((b, c, cells, (d[0], a[1])))
                yield "two-string-kite", cells, {(d[0], a[1])}
        for one, other in combinations(kites, 2):
            if one[:2] == other[1::-1] and one[3] != other[3]:
                yield "dual-two-string-kite", one[2] | other[2], {one[3], other[3]}

    def is_node(self, cells):
        """One cell, or several where a box meets a line."""
        kinds = {kind for kind, _ in set.intersection(*map(self.houses_of, cells))}
        return len(cells) == 1 or ("box" in kinds and len(kinds) > 1)

    def grouped(self):
        links = [
            (house[0], set(half), cells - set(half))
            for house, cells in self.houses.items()
            for count in range(1, min(len(cells), 5))
            for half in combinations(cells, count)
            if self.is_node(half) and self.is_node(cells - set(half))
            # A line whose places are all in one box is locked candidates, and no link.
            if len(cells) == 2 or not self.is_node(cells)
        ]
        for (first, a, b), (last, c, d) in product(links, repeat=2):
            cells = a | b | c | d
            if (a | b) & (c | d) or len(cells) == 4:
                continue
            bridges = {kind for (kind, _), inside in self.houses.items() if b | c <= inside}
            if bridges and (
                victims := {x for x in self.places if all(self.sees(x, end) for end in a | d)}
            ):
                found = self.numbered(cells), self.numbered(victims)
                yield "grouped-turbot-fish", *found
                if first == last and {first, *bridges} >= {"row", "column"}:
                    yield from [("grouped-skyscraper", *found)] * (first in ("row", "column"))
                if {first, last} == {"row", "column"} and "box" in bridges:
                    yield "grouped-two-string-kite", *found

    def rectangles(self):
        found = []
        for (kind, box), inside in self.houses.items():
            for cross in product(*map(set, zip(*inside))) if kind == "box" else ():
                on_row, on_column = ({c for c in inside if c[n] == cross[n]} for n in (0, 1))
                if on_row | on_column != inside or not (on_row - {cross} and on_column - {cross}):
                    continue
                for line, near, far in self.pairs:
                    if line == "column" and near[0] == cross[0]:
                        victim = far[0], cross[1]
                    elif line == "row" and near[1] == cross[1]:
                        victim = cross[0], far[1]
                    else:
                        continue
                    if victim in self.places and box not in (self.box(near), self.box(victim)):
                        found.append((box, far, near, victim, inside))
                        name = "two-candidate-" * (len(inside) == 2) + "empty-rectangle"
                        yield name, inside | {near, far}, {victim}
        for one, other in combinations(found, 2):
            if one[:4] == (*other[:2], other[3], other[2]):
                yield "dual-empty-rectangle", one[4] | set(one[1:4]), set(one[2:4])


def unused_by_any_placement(puzzle, digit):
    """The names of the candidates that no way of placing the digit uses, going row by row."""
    position, size = Position.of(puzzle), puzzle.size
    houses = [set(house.cells) for house in puzzle.layout.houses]
    allowed = {cell for cell, options in enumerate(position.options) if options >> digit & 1}
    seen = {cell: set().union(*(h for h in houses if cell in h)) for cell in allowed}
    ways = [set()]
    for row in range(size):
        ways = [
            way | {cell}
            for cell in allowed & set(range(row * size, row * size + size))
            for way in ways
            if way.isdisjoint(seen[cell])
        ]
    used = set().union(*(way for way in ways if all(way & house for house in houses)))
    return {puzzle.layout.cell_names[cell] for cell in allowed - used}
