"""One row with its clues, such as `3 | _ _ _ 5 _ 6`, as the first row of an empty grid."""

import re
from collections.abc import Iterator

from skyscrapers.formats.format import Format
from skyscrapers.formats.source import Source
from skyscrapers.formats.typed.cells import clues_of, grid_fields
from skyscrapers.formats.typed.rows import EMPTY, Token, characters, plain, row_of, words
from skyscrapers.formats.typed.rule_lines import is_rule, read_rules
from skyscrapers.formats.typed.sheet import rules_above
from skyscrapers.model.puzzle import Puzzle

_LINE = re.compile(
    r"""\s* (?:(?P<left>[\d._?]+)?\ *(?:\||-?>|\u2192|\[))? (?P<cells>[^][|<>\u2190\u2192]+?)
    (?:(?:\||<-?|\u2190|\])\ *(?P<right>[\d._?]+)?)? \s*""",
    re.VERBOSE,
)


def _line_at(source: Source, offset: int) -> dict[str, list[Token]] | None:
    text = (source.peek(offset) or "").strip("\"'")
    if len(text) > 200 or not (found := _LINE.fullmatch(text)):
        return None
    parts = {
        name: [
            Token(word.text, found.start(name) + word.column, source.number + offset)
            for word in words(plain(found[name] or "").replace(", ", "  "))
        ]
        for name in ("left", "cells", "right")
    }
    if len(parts["cells"]) == 1:
        parts["cells"] = list(characters(parts["cells"]))
    has_clue = any(token.value for token in (*parts["left"], *parts["right"]))
    return parts if has_clue and len(parts["cells"]) > 2 and row_of(found["cells"]).tokens else None


def _recognise(source: Source) -> bool:
    _, start = rules_above(source, 0, titles=False)
    if not _line_at(source, start):
        return False
    below = [source.text(start + k) for k in (1, 2)]
    return not any(row_of(line).tokens and not is_rule(line) for line in below)


def _read(source: Source) -> Iterator[Puzzle]:
    above, start = rules_above(source, 0, titles=False)
    parts = _line_at(source, start) or {}
    source.skip(start + 1)
    below, end = rules_above(source, 0, titles=False)
    source.skip(end if below else 0)
    rules = read_rules(above + below, source)
    size = len(parts["cells"])
    rest = [EMPTY] * (size - 1)
    yield Puzzle(
        size,
        left=clues_of("left", (parts["left"] or [EMPTY]) + rest, size, rules),
        right=clues_of("right", (parts["right"] or [EMPTY]) + rest, size, rules),
        **grid_fields([parts["cells"], *[[EMPTY] * size] * (size - 1)], rules),
    )


FORMAT = Format("One line with its clues", _recognise, _read, multiline=True, guesses=True)
