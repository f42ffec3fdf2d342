"""Titles, captions and comments are skipped, with a note if they look like a rule or a given."""

import re
from collections.abc import Iterable

from skyscrapers.formats.source import NumberedLine
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, COUNT

_LONGEST_LOOK = 2000
# Words for a rule, by the key of the rule that a puzzle must have if it is to obey them.
_RULE_WORDS: dict[str, str] = {
    "parks": r"parks?|gaps?|(?:empty|blank|vacant) (?:lots?|cells?|squares?) (?:in|per|a|each)",
    "diagonals": r"diagonal(?:s|ly)?|sudoku[ -]x|x[ -]sudoku",
    "boxes": r"boxes|blocks|skyscrapers? sudoku",
    "regions": r"jigsaw|irregular|regions?|squiggly|chaos|nonomino",
    "allowed": r"parity|(?:odd|even)\W+(?:and\W+)?(?:odd|even)|(?:odd|even) (?:cells?|digits?)",
    **{str(kind): kind.replace("-", "[ -]") + "s?" for kind in CLUE_KINDS if kind != COUNT.key},
    "": r"killer|cages?|thermo\w*|windoku|hyper|anti-?\w+|\w*consecutive|kropki|sandwich|arrows?"
    r"|toroidal|disjoint|inequalit\w+|greater|variant|extra rules?|knight's|king's",
}
_GIVEN = r"\br(?:ow)? ?\d\d?\W{0,2}c(?:ol|olumn)? ?\d\d?\W*(?:is\W+)?(?:\d|x\b)"
_SETTING = r"^\W*([a-z][a-z_ -]{0,20}?) ?[:=][\s,;]*(?:\d\d?(?:x\d\d?)?|yes|true|on)\W*$"
_VARIANT = r"([a-z]+)(?<!'s)[ -](?:sudoku|skyscrapers?|towers)\b"
_NAMED_RULE = r"^\W*(?:clues?|rules?|kind|type)\W*[:=]\W*([a-z]+)"
# The words that may name a setting or stand before "Sudoku" without changing the puzzle.
_HARMLESS = re.compile(
    r"s|an?|the|this|that|my|our|your|of|for|in|from|to|and|is|solve|play|tatham|first|new|free"
    r"|classic|standard|regular|normal|plain|simple|mini|small|large|big|daily|weekly|\w+day"
    r"|easy|medium|moderate|hard|tough|expert|extreme|evil|fiendish|difficult|beginner|tricky"
    r"|sample|example|test|printable|web|online|times|puzzle|sudoku|skyscrapers?|towers|game|grid"
    r"|level|difficulty|rating|score|stars|no|nr|number|id|page|day|week|round|time|version|seed"
    r"|(?:grid |board )?size|n|solutions?|solved|unique|points|clues|givens|copy"
)


def skipped_title(number: int, line: str) -> str:
    return f"Line {number}, {quoted(line.strip())}, was skipped as a title."


def notes_on(lines: Iterable[NumberedLine], puzzle: Puzzle) -> dict[int, str]:
    """By line number, a note for each line that may say more than the puzzle holds."""
    notes = {}
    for number, line in lines:
        if what := _unapplied(line[:_LONGEST_LOOK].lower(), puzzle):
            notes[number] = (
                f"On line {number}, {quoted(line.strip())} was skipped. "
                f"The {what} that it seems to state is not applied."
            )
    return notes


def _unapplied(line: str, puzzle: Puzzle) -> str | None:
    if re.search(_GIVEN, line):
        return "given"
    line = re.sub(r"\S+://\S+", "", line)
    keys = {rule.key for rule in puzzle.rules}
    for key, words in _RULE_WORDS.items():
        if key not in keys and re.search(rf"\b(?:{words})\b", line):
            return "rule"
    applied = "|".join(words for key, words in _RULE_WORDS.items() if key in keys)
    names = [
        name for pattern in (_SETTING, _VARIANT, _NAMED_RULE) for name in re.findall(pattern, line)
    ]
    is_known = (
        _HARMLESS.fullmatch(name) or re.fullmatch(f"{applied}|x|odd|even", name) for name in names
    )
    return None if all(is_known) else "rule"


def mentions(lines: Iterable[NumberedLine], key: str) -> bool:
    """Whether any of the lines names the rule with that key."""
    return any(re.search(rf"(?i)\b{_RULE_WORDS[key]}\b", line) for _, line in lines)
