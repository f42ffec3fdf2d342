"""HoDoKu's regression library, for the techniques other than the single-digit patterns."""

from functools import cache

import pytest

from skyscrapers.formats.reading import parse
from skyscrapers.model.position import Position
from tests.corpora import corpus_lines
from tests.logic.grid_finders import FINDERS, removed

#: By technique: its codes in the library, and how many cases they have.
CASES = {
    "full-house": ("0000", 24),
    "hidden-single": ("0002", 24),
    "naked-single": ("0003", 24),
    "pointing": ("0100", 24),
    "claiming": ("0101", 24),
    "naked-pair": ("0110 0200", 30),
    "naked-triple": ("0111 0201", 28),
    "naked-quadruple": ("0202", 7),
    "hidden-pair": ("0210", 18),
    "hidden-triple": ("0211", 18),
    "hidden-quadruple": ("0212", 11),
    "x-wing": ("0300", 8),
    "swordfish": ("0301", 7),
    "jellyfish": ("0302", 8),
    "finned-x-wing": ("0310", 7),
    "finned-swordfish": ("0311 03111", 9),
    "finned-jellyfish": ("0312 03121", 9),
    "sashimi-x-wing": ("0320", 6),
    "sashimi-swordfish": ("0321 03211", 12),
    "sashimi-jellyfish": ("0322 03221", 6),
    "franken-swordfish": ("0331", 2),
    "franken-jellyfish": ("0332", 2),
    "finned-franken-x-wing": ("0340", 3),
    "finned-franken-swordfish": ("0341 03411", 5),
    "finned-franken-jellyfish": ("0342 03421", 9),
    "finned-mutant-jellyfish": ("0362 03621", 5),
    "simple-colouring": ("0500 0501", 7),
    "multi-colouring": ("0502", 2),
    "unique-rectangle-1": ("0600", 12),
    "unique-rectangle-2": ("0601", 13),
    "unique-rectangle-3": ("0602", 9),
    "unique-rectangle-4": ("0603", 14),
    "unique-rectangle-5": ("0604", 5),
    "unique-rectangle-6": ("0605", 8),
    "hidden-rectangle": ("0606", 15),
    "bug-plus-1": ("0610", 10),
    "x-chain": ("0701", 9),
    "xy-chain": ("0702", 16),
    "remote-pair": ("0703", 13),
    "nice-loop": ("0706", 12),
    "aic": ("0707 0708", 41),
    "grouped-nice-loop": ("0709-1", 5),
    "grouped-aic": ("0710-1 0710-2 0711-1 0711-2", 28),
    "xy-wing": ("0800", 6),
    "xyz-wing": ("0801", 10),
    "w-wing": ("0803", 10),
    "als-xz": ("0901", 11),
    "als-xy-wing": ("0902", 9),
    "als-chain": ("0903", 10),
    "death-blossom": ("0904", 12),
    "sue-de-coq": ("1101", 20),
    "als-nice-loop": ("0709-2", 5),
    "als-aic": ("0710-3 0710-4 0711-3 0711-4", 26),
    "avoidable-rectangle-1": ("0607", 7),
    "avoidable-rectangle-2": ("0608", 10),
}
#: The removals of the cases that fail.
MISSED = {
    # It is not among the shortest chains between its ends, taken with their smallest sets.
    "als-nice-loop": ["291 314 649"],
    # Only shortest chains are offered. Two `als-aic` steps make the first, an ALS-XZ the second.
    "als-chain": ["568 668", "335"],
    # One of its sets has two values to spare. An ALS-XZ makes the same removals.
    "sue-de-coq": ["418 518 667 669 769 867 869 969"],
}
#: The library lists some chains whose ends conflict. Here they are loops, which remove more.
LOOP_OF = {"aic": "nice-loop", "grouped-aic": "grouped-nice-loop", "als-aic": "als-nice-loop"}


@cache
def library():
    return [(line.split(":"), line) for line in corpus_lines("sudoku/hodoku-library.txt")]


def candidates(triples):
    digits = (map(int, triple) for triple in triples.split())
    return {((row - 1) * 9 + column - 1, value) for value, row, column in digits}


def passes(key, fields, position):
    steps = list(FINDERS[key](position))
    expected = candidates(fields[5])
    if fields[1].endswith("-x"):
        return not steps
    if key.endswith(("single", "house")):
        return any(set(step.fills) == expected | candidates(fields[6]) for step in steps)
    if any(removed(step) == expected for step in steps):
        return True
    loop = LOOP_OF.get(key, key)
    return loop.endswith("loop") and any(removed(s) >= expected for s in FINDERS[loop](position))


@pytest.mark.parametrize("key", CASES)
def test_one_step_makes_the_changes_of_each_case(key):
    codes, count = CASES[key]
    cases = [
        (fields, line)
        for fields, line in library()
        if {fields[1], fields[1].partition("-")[0]} & set(codes.split())
    ]
    assert len(cases) == count
    missed = [each[5] for each, line in cases if not passes(key, each, Position.of(parse(line)))]
    assert missed == MISSED.get(key, [])
