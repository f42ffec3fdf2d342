"""A puzzle's ladder: the techniques that suit it, each at its level, with the what-if on top."""

from collections.abc import Collection
from functools import lru_cache, partial
from typing import NamedTuple

from skyscrapers.logic.catalogue import ANY, CATALOGUE, suited_to
from skyscrapers.logic.clues import line_orders
from skyscrapers.logic.clues.clue_rule import ClueRule
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import LEVELS, Finder, Level, Technique
from skyscrapers.logic.what_if import WHAT_IF, WhatIfs, is_short
from skyscrapers.logic.what_if.cases import CASES, cases
from skyscrapers.model.puzzle import Kind, Puzzle
from skyscrapers.model.rules.rule import Rule

# These two tell their stories through the catalogue, and so stand outside it.
_CASES = Technique(CASES, "lists", cases, 160, None, "expert", ANY)
_WHAT_IF = Technique(WHAT_IF, "what-ifs", WhatIfs(), 600, "extreme", "expert", ANY)

TECHNIQUES: dict[str, Technique] = {each.key: each for each in (*CATALOGUE, _CASES, _WHAT_IF)}

#: Under clues that have no named rules, lists of so few orders stand in for them.
_SHORT_LISTS: dict[Level, int] = {"easy": 3, "medium": 8}


class Rung(NamedTuple):
    """A technique as it stands on one ladder."""

    key: str
    find: Finder
    level: Level

    @property
    def is_hard(self) -> bool:
        return self.level not in ("easy", "medium")

    def for_one_path(self) -> "Rung":
        return (
            self._replace(find=self.find.for_one_path()) if isinstance(self.find, WhatIfs) else self
        )


def ladder_kind(puzzle: Puzzle) -> Kind:
    return "skyscrapers" if puzzle.has_ring else "sudoku"


def ladder_for(
    puzzle: Puzzle,
    *,
    unique: bool = False,
    up_to: Level = "extreme",
    only: Collection[str] | None = None,
    may_nest: bool = True,
) -> tuple[Rung, ...]:
    """`unique` vouches that the givens alone have one solution. `only` is keys of techniques.

    What-ifs that may nest are a complete search, which on several solutions is endless.
    """
    rungs = _ladder(ladder_kind(puzzle), puzzle.rules, unique, up_to, may_nest)
    return rungs if only is None else tuple([rung for rung in rungs if rung.key in only])


def basic_rungs(puzzle: Puzzle) -> tuple[Rung, ...]:
    """What a Sudoku player tries before any pattern: singles, intersections and subsets."""
    return _ladder("sudoku", puzzle.rules, False, "medium")


@lru_cache(maxsize=64)
def _ladder(
    kind: Kind, rules: tuple[Rule, ...], unique: bool, up_to: Level, may_nest: bool = False
) -> tuple[Rung, ...]:
    techniques = (_CASES, *suited_to(rules), _WHAT_IF)
    finders = {WHAT_IF: WhatIfs(short_only=up_to != "extreme", may_nest=may_nest)}
    rungs = [
        Rung(technique.key, finders.get(technique.key, technique.find), level)
        for technique in techniques
        if (level := technique.level_in(kind)) and (unique or technique.family != "uniqueness")
    ]
    if kind == "skyscrapers" and not any(isinstance(each.find, ClueRule) for each in techniques):
        rungs += [
            Rung(line_orders.KEY, partial(line_orders.line_orders, longest=longest), level)
            for level, longest in _SHORT_LISTS.items()
        ]
    levels = LEVELS[: LEVELS.index(up_to) + 1]
    return tuple([rung for level in levels for rung in rungs if rung.level == level])


def level_of(rung: Rung, step: Step) -> Level:
    """The level of a step's rung, except that a long what-if is always extreme."""
    return "extreme" if rung.key == WHAT_IF and not is_short(step) else rung.level
