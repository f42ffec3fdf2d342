"""The Skyscrapers techniques, easiest first.

Quadruples and the rarer chains are left out: the rungs before them leave them nothing to do.
"""

from collections.abc import Iterator
from functools import partial

from skyscrapers.logic.clues import line_orders
from skyscrapers.logic.clues.named import CLUE_RUNGS
from skyscrapers.logic.ladders import sudoku
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import Finder, Level, Technique
from skyscrapers.model.position import Position

_LOCKED_CANDIDATES = ("pointing", "claiming", "crossover")
_PATTERNS = (
    "skyscraper",
    "dual-two-string-kite",
    "two-string-kite",
    "turbot-fish",
    "dual-empty-rectangle",
    "empty-rectangle",
)
#: The rungs that are tried only where boxes or diagonals cross the rows and columns.
VARIANT_KEYS = (*_LOCKED_CANDIDATES, *_PATTERNS)

_RUNG_NAMED = {rung.key: rung for rung in (*sudoku.RUNGS, *CLUE_RUNGS)}


def _in_variants(find: Finder, position: Position) -> Iterator[Step]:
    layout = position.layout
    return find(position) if layout.blocks or layout.extra_lines else iter(())


def _rungs(level: Level, *keys: str) -> Iterator[Technique]:
    for key in keys:
        rung = _RUNG_NAMED[key]
        find = partial(_in_variants, rung.find) if key in VARIANT_KEYS else rung.find
        yield rung._replace(find=find, level=level)


RUNGS: tuple[Technique, ...] = (
    *_rungs("easy", "full-house", "naked-single", "hidden-single"),
    *_rungs("easy", "clue-one", "staircase", "facing-clues", "far-tallest", "ceiling"),
    *_rungs("easy", "runner-up", "tight-climb", "hidden-gap", "two-facing-two"),
    *_rungs("medium", *_LOCKED_CANDIDATES, "shrunken-clue", "ranked-ceiling"),
    *_rungs("medium", "naked-pair", "hidden-pair", "quota-met", "all-needed", "hidden-quota"),
    *_rungs("medium", "naked-triple", "hidden-triple"),
    *_rungs("hard", "too-few", "too-many"),
    Technique(line_orders.KEY, line_orders.line_orders, "hard", 140),
    *_rungs("expert", "x-wing", *_PATTERNS, "swordfish", "xy-wing", "w-wing", "jellyfish"),
    *_rungs("expert", "xy-chain", "aic"),
)
