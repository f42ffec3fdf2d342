"""Puzzles and steps for the renderer's tests."""

from functools import cache

from skyscrapers import Puzzle, explain, parse, patterns, solve
from tests.corpora import corpus_lines
from tests.seeded import visible

SMALL = Puzzle(3, top=[3, 0, 0], left=[2, 0, 1], right=[0, 0, 3])
AMBIGUOUS = Puzzle(4, top=[4, 0, 0, 0], left=[0, 0, 2, 0], givens=[[0] * 4] * 3 + [[0, 0, 0, 3]])
IMPOSSIBLE = Puzzle(4, left=[4, 0, 0, 0], right=[2, 0, 0, 0])
#: From `sgt-towers --generate`. It needs a what-if.
HARD = parse("5://///3////2///4/3//3/4//2/")

REGIONS = [
    [1, 1, 1, 2, 2, 2],
    [1, 3, 1, 1, 2, 2],
    [3, 3, 3, 3, 3, 2],
    [4, 4, 5, 5, 5, 6],
    [4, 4, 5, 5, 6, 6],
    [4, 4, 5, 6, 6, 6],
]
LIMITS = [[[1, 3, 5], [2, 4, 6], [1, 4], None, None, None], *[[None] * 6] * 5]

VARIANTS = [
    *({"size": size} for size in (3, 4, 5, 9, 10, 16)),
    {"size": 6, "parks": 1},
    {"size": 5, "parks": 2, "diagonals": True},
    {"size": 6, "boxes": (2, 3)},
    {"size": 12, "boxes": (4, 3)},
]


def variant_name(rules):
    return "-".join(f"{key}{value}" for key, value in rules.items())


@cache
def _filled(rules):
    rules = dict(rules)
    size = rules["size"]
    if len(rules) == 1:
        return tuple(tuple((r + c) % size + 1 for c in range(size)) for r in range(size))
    return solve(Puzzle(**rules)).solutions[0]


def made_up(rules):
    """A puzzle with every clue and all but its first column given, and its one answer."""
    rows = _filled(tuple(rules.items()))
    columns = list(zip(*rows))
    puzzle = Puzzle(
        **rules,
        top=[visible(line) for line in columns],
        bottom=[visible(line[::-1]) for line in columns],
        left=[visible(line) for line in rows],
        right=[visible(line[::-1]) for line in rows],
        givens=[(0, *row[1:]) for row in rows],
    )
    return puzzle, rows


def _unfolded(steps):
    for step in steps:
        yield step
        yield from _unfolded(step.substeps + step.views)


@cache
def real_steps():
    """A few steps of each technique that a sample of the corpora uses."""
    puzzles = [line.split()[1] for line in corpus_lines("sudoku/rated.txt")[::220]]
    puzzles += corpus_lines("skyscrapers/towers.jsonl")[:200:25]
    puzzles += corpus_lines("skyscrapers/variants.jsonl")[::45]
    steps = [step for text in puzzles for step in explain(parse(text)).steps]
    for line in corpus_lines("sudoku/needs-patterns.txt")[:12]:
        steps += patterns(parse(line), advance=True, views=True).steps
    by_technique = {}
    for step in _unfolded(steps):
        by_technique.setdefault((step.position.puzzle.kind, step.technique), []).append(step)
    return [step for found in by_technique.values() for step in found[:3]]
