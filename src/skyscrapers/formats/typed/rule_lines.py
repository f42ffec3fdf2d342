"""A typed puzzle's further rules, a line each: `parks: 1`, `clues: sum`, `odd: r1c1 r2c3`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from skyscrapers.formats.format import bare
from skyscrapers.formats.source import NumberedLine, Rules, Source, error_at, placed
from skyscrapers.formats.typed.region_map import peek_map, read_map, write_map
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import layout_of
from skyscrapers.model.prose import listed, quoted
from skyscrapers.model.puzzle import KINDS, Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, COUNT
from skyscrapers.model.rules.values import parity_values
from skyscrapers.model.values import PARK, as_rows, value_name

_LONGEST_LINE = 20_000
_RULE = r"""(?aix)
    (park|diagonal|box|size|n|region|odd|even|allowed|kind|clue(?:[ _-]?(?:kind|type))?)
    (?:e?s)? (?:\ cells?)? (?:"?\s*[:=,;\t][\s,;"]*(.*) | \s+(\d.{0,5}|r\d+c\d.*) | )"""
_YES_OR_NO = dict.fromkeys(("", "yes", "true", "1", "on"), True) | dict.fromkeys(
    ("no", "false", "0", "off", "none"), False
)
_CELL = r"r\d\d?c\d\d?"


def _numbers(text: str) -> list[int]:
    pair = re.fullmatch(r"\[?(\d\d?)(?:\s*[x\u00d7,;\s]\s*(\d\d?))?\]?", text)
    return [int(number) for number in pair.groups() if number] if pair else []


def _parks(text: str) -> Rules:
    return {"parks": numbers[0]} if len(numbers := _numbers(text)) == 1 else {}


def _diagonals(text: str) -> Rules:
    return {"diagonals": _YES_OR_NO[text]} if text in _YES_OR_NO else {}


def _boxes(text: str) -> Rules:
    if text in ("no", "none"):
        return {"boxes": None}
    return {"boxes": tuple(numbers)} if len(numbers := _numbers(text)) == 2 else {}


def _size(text: str) -> Rules:
    return {"size": numbers[0]} if len(set(numbers := _numbers(text))) == 1 else {}


def _regions(text: str) -> Rules:
    regions = read_map(text)
    return {"regions": regions, "size": len(regions)}


def _clue_kind(text: str) -> Rules:
    name = re.sub("[ _]", "-", text).removesuffix("s")
    return {"clue_kind": name} if name in CLUE_KINDS else {}


def _kind(text: str) -> Rules:
    return {"kind": text} if text in KINDS else {}


def _parity(parity: str) -> Callable[[str], Rules]:
    def read(text: str) -> Rules:
        cells = [cell for cell in re.split(r'[\s,;"]+', text.rstrip(".")) if cell]
        are_cells = all(re.fullmatch(_CELL, cell) for cell in cells)
        return dict.fromkeys(cells, parity) if are_cells else {}

    return read


def _allowed(text: str) -> Rules:
    _, *parts = found = re.split(rf"({_CELL})\s*[=:]", text)
    lists = [re.findall(r"[0-9]{1,16}|[^\W\d]+", part.replace(" or ", " ")) for part in parts[1::2]]
    if found[0].strip() or any(word.isalpha() and word != "x" for words in lists for word in words):
        return {}
    return dict(zip(parts[::2], map(tuple, lists)))


class _Kind(NamedTuple):
    #: The rule in the text after the colon, or nothing if the text is no such rule.
    read: Callable[[str], Rules]
    expected: str
    #: Whether the word also starts titles, so that a line that states no rule is no slip.
    is_common_word: bool = False


_A_CLUE_KIND = listed(CLUE_KINDS, "or")
_KINDS = {
    "park": _Kind(_parks, "the number of empty lots a line, as in 'parks: 1'"),
    "diagonal": _Kind(_diagonals, "yes or no"),
    "box": _Kind(_boxes, "rows and columns, as in 'boxes: 2x3'"),
    "size": _Kind(_size, "the side of the grid, as in 'size: 5'"),
    "n": _Kind(_size, "", is_common_word=True),
    "region": _Kind(_regions, "a grid of letters or numbers under it"),
    "odd": _Kind(_parity("odd"), "cells, as in 'odd: r1c1 r2c3'"),
    "even": _Kind(_parity("even"), "cells, as in 'even: r1c1 r2c3'"),
    "allowed": _Kind(_allowed, "cells with their values, as in 'allowed: r1c1=1/4 r2c3=2/3'"),
    "kind": _Kind(_kind, "", is_common_word=True),
    "clue": _Kind(_clue_kind, "", is_common_word=True),
    "cluekind": _Kind(_clue_kind, _A_CLUE_KIND),
    "cluetype": _Kind(_clue_kind, _A_CLUE_KIND),
}


@lru_cache(maxsize=64)
def _split(line: str) -> tuple[str, str] | None:
    """The key in `_KINDS` of a rule's line, and the text after its colon."""
    match = re.fullmatch(_RULE, bare(line))
    if not match:
        return None
    name, text = re.sub("[ _-]", "", match[1].lower()), (match[2] or match[3] or "").lower()
    # Any other bare word is a title or a column's heading.
    if not text and name not in ("park", "diagonal", "box", "region"):
        return None
    return None if _KINDS[name].is_common_word and not _KINDS[name].read(text) else (name, text)


def is_rule(line: str) -> bool:
    return len(line) < _LONGEST_LINE and line.lower() != line.upper() and _split(line) is not None


def peek_rule(source: Source, offset: int) -> tuple[NumberedLine, int]:
    """The rule at an offset as one line, though regions may take several, and the next offset."""
    text, end = source.text(offset), offset + 1
    if _split(text) == ("region", ""):
        rows, end = peek_map(source, end)
        text = f"regions: {rows}"
    return (source.number + offset, text), end


def read_rules(lines: list[NumberedLine], source: Source) -> Rules:
    """The rules on some lines, each of which `is_rule`. A cell's name is the key of its limit."""
    rules: Rules = {}
    for number, line in lines:
        name, text = _split(line) or ("", "")
        try:
            rule = _KINDS[name].read(text)
        except PuzzleError as error:
            raise placed(error, number) from None
        if not rule:
            raise error_at(number, f"found {quoted(bare(line))}: expected {_KINDS[name].expected}")
        if any(rules.get(field, value) != value for field, value in rule.items()):
            raise error_at(number, f"{quoted(bare(line))} contradicts an earlier line")
        rules |= rule
    return source.rules | rules


def rule_fields(rules: Rules, size: int) -> Rules:
    """The rules as keywords for a `Puzzle` of the size that was found."""
    if rules.get("size", size) != size:
        stated = "the regions are {0}x{0}" if "regions" in rules else "the size is given as {0}"
        raise PuzzleError(f"the grid is {size}x{size}, but {stated.format(rules['size'])}")
    limits = {name: limit for name, limit in rules.items() if re.fullmatch(_CELL, name)}
    fields = {name: rule for name, rule in rules.items() if name != "size" and name not in limits}
    if limits:
        allowed: list[Any] = [None] * size**2
        tallest = size - rules.get("parks", 0)
        for name, limit in limits.items():
            allowed[layout_of(size).cell_named(name)] = _values(limit, tallest)
        fields["allowed"] = as_rows(allowed, size)
    return fields


def _values(limit: Any, tallest: int) -> tuple[int, ...]:
    if isinstance(limit, str):
        return parity_values(tallest)[limit]  # type: ignore[index]
    # Where every value is one digit, they may be run together.
    words = "".join(limit) if tallest <= 9 else limit
    return tuple(PARK if word == "x" else int(word) for word in words)


def write_rules(puzzle: Puzzle, *, boxes: bool = True) -> list[str]:
    """A line for each rule. `boxes` is False where a frame shows them."""
    lines = [] if puzzle.meaning is COUNT else [f"clues: {puzzle.clue_kind}"]
    if puzzle.parks:
        lines.append(f"parks: {puzzle.parks}")
    if puzzle.diagonals:
        lines.append("diagonals: yes")
    if puzzle.boxes and (boxes or puzzle.regions):
        lines.append(f"boxes: {puzzle.boxes[0]}x{puzzle.boxes[1]}")
    if puzzle.regions:
        lines.append(f"regions: {write_map(puzzle.regions)}")
    limits: dict[str, list[str]] = {"odd": [], "even": [], "allowed": []}
    for cell, sign in puzzle.limits.signs.items() if puzzle.limits else ():
        name = puzzle.layout.cell_names[cell]
        if isinstance(sign, str):
            limits[sign].append(name)
        else:
            limits["allowed"].append(f"{name}={'/'.join(map(value_name, sign))}")
    lines += [f"{word}: {' '.join(cells)}" for word, cells in limits.items() if cells]
    if puzzle.stated_kind and "kind" in puzzle.to_dict():
        lines += [f"kind: {puzzle.kind}", f"size: {puzzle.size}"]
    return lines
