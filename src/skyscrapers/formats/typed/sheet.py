"""The lines that make up one typed puzzle: its rows, and the rules above or below them."""

import re
from typing import NamedTuple

from skyscrapers.formats.source import NumberedLine, Source
from skyscrapers.formats.typed.extent import next_rows
from skyscrapers.formats.typed.headings import without_headings
from skyscrapers.formats.typed.region_map import peek_map, plain_map
from skyscrapers.formats.typed.rows import LONGEST_ROW, Row, row_of, without_code
from skyscrapers.formats.typed.rule_lines import is_rule, peek_rule
from skyscrapers.formats.typed.spreadsheet import first_grid_rows, trimmed_rows

_MOST_RULES = 40
_LONGEST_GAP = 12


class Sheet(NamedTuple):
    """The rows of a grid, less its frame."""

    rows: list[Row]
    rule_lines: list[NumberedLine]
    #: The offset in the source of the first line after it.
    end: int
    #: Whether rules follow that touch neither this grid nor the next.
    has_loose_rules: bool = False

    def take(self, source: Source) -> None:
        """Move the source past the sheet, noting the lines in it that were of no use."""
        used = {row.line for row in self.rows} | {number for number, _ in self.rule_lines}
        for _ in range(self.end):
            number, line = source.number, source.take()
            if number not in used and row_of(line).kind == "text":
                source.unused.append((number, line))

    @property
    def is_delimited(self) -> bool:
        return bool(self.rows) and self.rows[0].kind == "delimited"


def peek_sheet(source: Source, start: int = 0) -> Sheet | None:
    """The grid that starts at an offset, if any. It has no rows if there are only rules there."""
    above, start = rules_above(source, start)
    rows = _nested_rows(source, start) or trimmed_rows(source, start) or next_rows(source, start)
    if rows and rows[0].kind == "delimited":
        rows, last_line = first_grid_rows(rows)
    elif rows:
        last_line = rows[-1].line
    if not any(not row.is_empty for row in rows) or (len(rows) < 3 and not rows[0].bars):
        return Sheet([], above, start) if above else None
    end = last_line - source.number + 1
    end += row_of(source.peek(end)).kind == "frame"
    if (found := peek_map(source, end))[0] and plain_map(found[0]):
        above, end = [*above, (source.number + end, f"regions: {found[0]}")], found[1]
    below, end, is_in_doubt = _rules_below(source, end)
    return Sheet(without_headings(rows), above + below, end, is_in_doubt and not above)


def rules_above(
    source: Source, start: int, *, titles: bool = True
) -> tuple[list[NumberedLine], int]:
    """The rules that start at an offset, and the offset of what follows them and any titles."""
    passed = ("gap", "text") if titles else ("gap",)
    lines: list[NumberedLine] = []
    offset = start
    while offset < start + _LONGEST_GAP and len(lines) < _MOST_RULES:
        if is_rule(source.text(offset)):
            rule, start = peek_rule(source, offset)
            lines.append(rule)
            offset = start
        elif not lines or row_of(source.peek(offset)).kind not in passed:
            return lines, offset if _is_title(source, start, offset) else start
        else:
            offset += 1
    return lines, start


def _is_title(source: Source, start: int, end: int) -> bool:
    """Whether the lines between some rules and a grid are just words, and not another puzzle."""
    texts = [source.text(offset) for offset in range(start, end)]
    return all(len(word) < 15 for text in texts for word in text.strip(",;").split())


def _rules_below(source: Source, start: int) -> tuple[list[NumberedLine], int, bool]:
    """The rules under a grid, the offset after them, and whether they may be the next grid's.

    Rules belong to the grid that they touch, and to the lower if they touch two.
    """
    lines: list[NumberedLine] = []
    offset = end = start
    touches_grid = False
    while offset < end + _LONGEST_GAP and len(lines) < _MOST_RULES:
        text = source.text(offset).strip(",;")
        if is_rule(text):
            touches_grid |= offset == start
            rule, end = peek_rule(source, offset)
            lines.append(rule)
            offset = end
        elif not text and touches_grid:
            break
        elif row_of(text).tokens or (not lines and row_of(text).kind != "gap"):
            touches_next = all(source.text(k).strip(",;") for k in range(end, offset))
            return [], start, bool(lines) and not touches_next
        else:
            offset += 1
    return lines, end, False


def _nested_rows(source: Source, start: int) -> list[Row]:
    """The rows of a list of lists or of strings on one line, as a program prints it."""
    text = without_code(source.text(start)[: LONGEST_ROW + 1]).strip()
    if len(text) > LONGEST_ROW or not re.match(r"""[\[{]\s*[\[{"'].*[\]}"']\s*[\]}]""", text):
        return []
    lists = re.findall(r"[\[{][^][{}]*[\]}]", text[1:])
    strings = [row_of(part).spelt_out() for part in re.findall(r"""["'][^"']*["']""", text)]
    rows = list(map(row_of, lists)) or strings
    are_rows = all(row.kind == ("delimited" if lists else "spaced") for row in rows)
    return [row.on_line(source.number + start) for row in rows] if are_rows else []
