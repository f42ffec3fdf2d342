"""A typed puzzle's further rules, a line each: `parks: 1`, `diagonals: yes`, `boxes: 2x3`."""

import re
from typing import Any, TypeAlias

from skyscrapers.formats.format import bare
from skyscrapers.formats.source import error_at
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

#: Fields of `Puzzle`, among them perhaps `size`.
Rules: TypeAlias = dict[str, Any]

_RULE = re.compile(
    r"""(park|diagonal|box|size)(?:e?s)?(?:"?\s*[:=,;\t][\s,;"]*(.*)|\s+(\d.{0,5})|)""",
    re.IGNORECASE,
)
_YES_OR_NO = dict.fromkeys(("", "yes", "true", "1", "on"), True) | dict.fromkeys(
    ("no", "false", "0", "off", "none"), False
)
_EXPECTED = {
    "park": "the number of empty lots a line, as in 'parks: 1'",
    "diagonal": "yes or no",
    "box": "rows and columns, as in 'boxes: 2x3'",
    "size": "the side of the grid, as in 'size: 5'",
}


def is_rule(line: str) -> bool:
    match = len(line) < 500 and _RULE.fullmatch(bare(line))
    # A bare "Size" is a column's heading.
    return bool(match and (match[2] or match[3] or match[1].lower() != "size"))


def read_rules(lines: list[tuple[int, str]]) -> Rules:
    """The rules on some numbered lines, each of which `is_rule`."""
    rules: Rules = {}
    for number, line in lines:
        if match := _RULE.fullmatch(bare(line)):
            name, text = match[1].lower(), (match[2] or match[3] or "").lower()
            if not (rule := _rule(name, text)):
                raise error_at(number, f"found {quoted(bare(line))}: expected {_EXPECTED[name]}")
            if any(rules.get(field, value) != value for field, value in rule.items()):
                raise error_at(number, f"{quoted(bare(line))} contradicts an earlier line")
            rules |= rule
    return rules


def _rule(name: str, text: str) -> Rules | None:
    pair = re.fullmatch(r"\[?(\d\d?)(?:\s*[x\u00d7,;\s]\s*(\d\d?))?\]?", text)
    if name == "diagonal" and text in _YES_OR_NO:
        return {"diagonals": _YES_OR_NO[text]}
    if name == "park" and pair and not pair[2]:
        return {"parks": int(pair[1])}
    if name == "box" and pair and pair[2]:
        return {"boxes": (int(pair[1]), int(pair[2]))}
    if name == "size" and pair and pair[2] in (None, pair[1]):
        return {"size": int(pair[1])}
    return None


def rule_fields(rules: Rules, size: int) -> Rules:
    """The rules as keywords for a `Puzzle` of the size that was found."""
    if rules.get("size", size) != size:
        raise PuzzleError(f"the grid is {size}x{size}, but the size is given as {rules['size']}")
    return {name: value for name, value in rules.items() if name != "size"}


def write_rules(puzzle: Puzzle, *, boxes: bool = True) -> list[str]:
    lines = [f"parks: {puzzle.parks}"] if puzzle.parks else []
    if puzzle.diagonals:
        lines.append("diagonals: yes")
    if puzzle.boxes and boxes:
        lines.append(f"boxes: {puzzle.boxes[0]}x{puzzle.boxes[1]}")
    return lines
