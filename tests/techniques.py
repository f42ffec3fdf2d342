"""The catalogue as tests want it: finders that take only a position, and whole ladders."""

from skyscrapers.logic.clues.clue_rule import ClueRule
from skyscrapers.logic.families import FAMILIES
from skyscrapers.logic.ladders import TECHNIQUES, Rung
from skyscrapers.search.budget import Budget


def finder(key):
    """It finds nothing under a rule that the technique is not sound for, as on a ladder."""
    technique = TECHNIQUES[key]

    def find(position, budget=None):
        puzzle = position.puzzle
        rules = [rule for rule in puzzle.rules if puzzle.clues or rule.category != "clues"]
        is_sound = all(rule.is_among(technique.sound_under) for rule in rules)
        return technique.find(position, Budget()) if is_sound else iter(())

    return find


def rungs_of(kind, *rules):
    """The named techniques of a kind of puzzle that suit these rules, or all if none is given."""
    return [
        Rung(key, finder(key), technique.level_in(kind))
        for key, technique in TECHNIQUES.items()
        if technique.level_in(kind) and key != "what-if" and (not rules or technique.suits(rules))
    ]


def clue_rules(family):
    rules = {key: TECHNIQUES[key].find for key in FAMILIES[family]}
    assert all(isinstance(rule, ClueRule) for rule in rules.values())
    return rules


PATTERN_FINDERS = {key: finder(key) for key in FAMILIES["patterns"]}
COUNT_RULES = clue_rules("clue-rules")
