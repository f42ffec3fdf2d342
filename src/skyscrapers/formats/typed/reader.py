"""Read a typed or saved grid, leaving what its cells mean to the format."""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from skyscrapers.formats.ambiguous.choice import Choice, attempt
from skyscrapers.formats.source import Rules, Source
from skyscrapers.formats.typed.extent import is_clues_only
from skyscrapers.formats.typed.rows import row_of
from skyscrapers.formats.typed.rule_lines import is_rule, read_rules
from skyscrapers.formats.typed.sheet import Sheet, peek_sheet
from skyscrapers.formats.typed.square import Typed, square_of
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

Interpreter: TypeAlias = Callable[[Typed, Rules], Puzzle | Choice]


def starts_sheet(source: Source) -> bool:
    line = source.peek() or ""
    if row_of(line).kind == "text" and not is_rule(line) and not re.search(r"[\[{]", line[:100]):
        return False
    sheet = peek_sheet(source)
    return sheet is not None and not (sheet.rows and _has_number_above(sheet))


def _has_number_above(sheet: Sheet) -> bool:
    """Whether the first row is no row but a title, such as the puzzle's number or size."""
    first, *rest = sheet.rows
    if sheet.is_delimited or sheet.rule_lines or len(rest) < 3 or rest[0].bars or not first.tokens:
        return False
    return first.tokens[0].column == 1 and len(first.tokens) * 2 < len(rest[1].tokens)


def read_sheet(source: Source, interpret: Interpreter) -> Iterator[Choice]:
    sheet, rules = take_sheet(source)
    yield choice_in(sheet, rules, interpret)


def take_sheet(source: Source) -> tuple[Sheet, Rules]:
    sheet = peek_sheet(source)
    if not sheet:
        raise PuzzleError(f"found {quoted(source.take().strip())}: expected a grid, a row a line")
    sheet.take(source)
    rules = read_rules(sheet.rule_lines, source)
    if not sheet.rows:
        raise PuzzleError(
            f"{quoted(sheet.rule_lines[0][1])} stands alone: "
            "expected a grid, labelled lines or a list of clues under it"
        )
    if sheet.has_loose_rules:
        raise PuzzleError(
            "the rule under this grid may be its own or the next one's: "
            "expected it right above its grid, with no blank line between"
        )
    return sheet, rules


def choice_in(sheet: Sheet, rules: Rules, interpret: Interpreter) -> Choice:
    rows = [row.trimmed() for row in sheet.rows if not row.is_empty]
    if sheet.is_delimited and not (is_clues_only(rows) and all(row.is_full for row in rows)):
        from skyscrapers.formats.typed.placing import read_spreadsheet

        return read_spreadsheet(sheet.rows, lambda cells: attempt(interpret, Typed(cells), rules))
    return attempt(lambda: interpret(square_of(rows if sheet.is_delimited else sheet.rows), rules))
