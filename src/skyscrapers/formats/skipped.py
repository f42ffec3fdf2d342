"""Titles, captions and comments are skipped, with a note if they look like a rule or a given."""

import re
from collections.abc import Iterable
from itertools import pairwise

from skyscrapers.formats.source import NumberedLine
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS

_LONGEST_LOOK = 2000
# Words for a rule, by the key of the rule that a puzzle must have if it is to obey them.
_RULE_WORDS: dict[str, str] = {
    "parks": "park, gap, empty lot, vacant lot",
    "diagonals": "diagonal, diagonally, sudoku x, x sudoku",
    "boxes": "boxes, blocks, skyscraper sudoku, skyscrapers sudoku",
    "regions": "jigsaw, irregular, region, squiggly, chaos, nonomino",
    "allowed": "parity, odd even, even odd, odd and even, even and odd, odd cell, even cell",
    **{str(kind): kind.replace("-", " ") for kind in CLUE_KINDS[1:]},
    "": "killer, cage, thermo, thermometer, windoku, hyper, anti, antiknight, antiking, kropki, "
    "consecutive, nonconsecutive, sandwich, arrow, toroidal, disjoint, inequality, greater than, "
    "variant, extra rule",
}
_GAMES = ("sudoku", "skyscraper", "skyscrapers", "towers")
# The words that may name a setting or stand before "Sudoku" without changing the puzzle.
_HARMLESS = """
    s a an the this that my our your of for in from to and is solve play tatham first new free
    classic standard regular normal plain simple mini small large big daily weekly easy medium
    moderate hard tough expert extreme evil fiendish difficult beginner tricky sample example test
    printable web online times puzzle sudoku skyscraper skyscrapers towers game grid level size
    difficulty rating score stars no nr number id page week round time version seed n solution
    solutions solved unique points clues givens copy ed
"""
_GIVEN = r"r(?:ow)? ?\d\d?\W{0,2}c(?:ol|olumn)? ?\d\d?\W*(?:is\W+)?(?:\d|x\b)"
_STRAY_ROW = r"[,;]+\d[\d,;]*| *\d\d?(?:[ ,;]+\d\d?){2}[,;]*"
# A name with a number, a yes or some cells; or a word after "rules:" and the like.
_SETTINGS = (
    r"^\W*(?:\w+ )?(\w+) ?[:=][\s,;]*(?:(?:\d\d?(?:x\d\d?)?|yes|true|on)\W*$|r\d\d?c\d)",
    r"^\W*(?:clues?|rules?|kind|type) ?[:=]\W*([a-z]+)",
)


def skipped_title(number: int, line: str) -> str:
    return f"Line {number}, {quoted(line.strip())}, was skipped as a title."


def notes_on(lines: Iterable[NumberedLine], puzzle: Puzzle) -> dict[int, str]:
    """By line number, a note for each line that may say more than the puzzle holds."""
    return {
        number: f"On line {number}, {quoted(line.strip())} was skipped. "
        f"The {what} that it seems to state is not applied."
        for number, line in lines
        if (what := _unapplied(line[:_LONGEST_LOOK].lower(), puzzle))
    }


def mentions(lines: Iterable[NumberedLine], key: str) -> bool:
    """Whether any of the lines names the rule with that key."""
    return any(key in _rules_in(_words(line[:_LONGEST_LOOK].lower())) for _, line in lines)


def _unapplied(line: str, puzzle: Puzzle) -> str | None:
    if not (words := _words(line)) or not any(map(str.isalpha, line)):
        return "row of numbers" if re.fullmatch(_STRAY_ROW, line.rstrip()) else None
    if any(word[0] == "r" for word in words) and re.search(_GIVEN, line):
        return "given"
    keys = {rule.key for rule in puzzle.rules}
    if _rules_in(words) - keys:
        return "rule"
    names = [before for before, word in pairwise(words) if word in _GAMES]
    if ":" in line or "=" in line:
        names += [name for pattern in _SETTINGS for name in re.findall(pattern, line)]
    if not names:
        return None
    known = f"{_HARMLESS} {' '.join(_RULE_WORDS.get(key, key) for key in keys)}"
    harmless = set(_words(known))
    odd = [name for name in names if not {name, name.removesuffix("s")} & harmless]
    return "rule" if any(name.isalpha() and not name.endswith("day") for name in odd) else None


def _words(line: str) -> list[str]:
    """Less any links. Punctuation other than a hyphen or a slash ends a phrase."""
    text = " ".join(word for word in line.split() if "://" not in word)
    return re.findall(r"\w+|[,.:;!?]", text)


def _rules_in(words: list[str]) -> set[str]:
    text = f" {' '.join(words)} "
    return {
        key
        for key, phrases in _RULE_WORDS.items()
        if any(f" {each} " in text or f" {each}s " in text for each in phrases.split(", "))
    }
