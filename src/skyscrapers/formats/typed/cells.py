"""The numbers that typed cells stand for, with an error at any that stands for none."""

import re
from collections.abc import Sequence
from contextlib import suppress

from skyscrapers.formats.source import Rules
from skyscrapers.formats.typed.rows import EMPTY, Square, Token
from skyscrapers.formats.typed.rule_lines import rule_fields
from skyscrapers.model import validation
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, COUNT, meaning_of
from skyscrapers.model.values import PARK

_PARITIES = {"o": "odd", "e": "even"}
_MARKS = re.compile(r"[\[({]?[1-9x](?:[,/]?[1-9x])+[\])}]?|[({][1-9x][)}]")


def ring_fields(sides: Square, rules: Rules) -> Rules:
    """The top, bottom, left and right clues, as keywords for a `Puzzle`."""
    return {side: clues_of(side, row, len(row), rules) for side, row in zip(SIDES, sides)}


def clues_of(side: str, tokens: Sequence[Token], size: int, rules: Rules) -> list[int]:
    """No park stands outside the grid, so there an x is one more way to write a blank."""
    _, parks = validation.size_and_parks(size, rules.get("parks", 0))
    tallest = size - parks
    meaning = validation.meaning(rules.get("clue_kind", "count"), tallest)
    possible = meaning.clues(tallest)
    for number, token in enumerate(tokens, 1):
        if token.value is None or (token.value > 0 and token.value not in possible):
            expected = f"{meaning.expected(tallest)}, or a dot for no clue"
            advice = _other_meaning(token, tallest) if meaning is COUNT else ""
            raise token.error(f"{side} {number}", expected + advice)
    return [max(token.value or 0, 0) for token in tokens]


def _other_meaning(clue: Token, tallest: int) -> str:
    for kind in CLUE_KINDS:
        meaning = meaning_of(kind)
        if tallest <= meaning.most_heights and clue.value in meaning.clues(tallest):
            how = f"add the line 'clues: {kind}'" if clue.line else f"set the clue kind to {kind}"
            return f". If these are {meaning.name}, {how}"
    return ""


def typed_puzzle(square: Square, ring: Rules, rules: Rules, *, x_is_blank: bool = False) -> Puzzle:
    """A full grid with a number out of range is a wrong answer, which its error keeps to judge."""
    size = len(square)
    try:
        return Puzzle(size, **ring, **grid_fields(square, rules, x_is_blank=x_is_blank))
    except PuzzleError as error:
        values = [[token.value for token in row] for row in square]
        if all(map(all, values)):
            tallest = size - rules.get("parks", 0)
            rest = [[EMPTY if (t.value or 0) > tallest else t for t in row] for row in square]
            with suppress(PuzzleError):
                puzzle = Puzzle(size, **ring, **grid_fields(rest, rules))
                error.json = puzzle.to_dict() | {"entries": values}
        raise


def grid_fields(square: Square, rules: Rules, *, x_is_blank: bool = False) -> Rules:
    """The cells and the rules, as keywords for a `Puzzle`.

    Where brackets mark the givens, as we draw them, the other numbers are entries.
    """
    size, parks = len(square), rules.get("parks", 0)
    square, notes = _with_plain_blanks(square, parks, x_is_blank)
    has_entries = any(
        token.text.startswith("[") and (size > 9 or not _MARKS.fullmatch(token.text))
        for row in square
        for token in row
    )
    givens, entries = ([[0] * size for _ in square] for _ in range(2))
    marks: list[list[list[int] | None]] = [[None] * size for _ in square]
    parities = {}
    for r, row in enumerate(square):
        for c, token in enumerate(row):
            if token.value == 0:
                continue
            cell = f"r{r + 1}c{c + 1}"
            if parity := _PARITIES.get(token.text.lower()):
                parities[cell] = parity
            elif size <= 9 and _MARKS.fullmatch(token.text):
                marks[r][c] = _marks(token, cell, size, parks)
            else:
                numbers = entries if has_entries and not token.text.startswith("[") else givens
                numbers[r][c] = _value(token, cell, size, parks)
    if set(parities.values()) == {"odd"}:
        notes.append("Each letter O was read as an odd cell, not as a zero.")
    if any(map(any, marks)):
        notes.append("Cells with several digits were read as pencil marks.")
    cells = {"givens": givens, "entries": entries, "notes": tuple(notes)}
    candidates = {"candidates": marks} if any(map(any, marks)) else {}
    return cells | candidates | rule_fields(rules | parities, size)


def _with_plain_blanks(square: Square, parks: int, x_is_blank: bool) -> tuple[Square, list[str]]:
    """A letter is a blank if no other blank is used, and it cannot be what it usually means."""
    others = {token.text.lower() for row in square for token in row if (token.value or 0) <= 0}
    letter, notes = None, []
    if others == {"o"}:
        letter, notes = "o", ["Each letter O was read as a zero, for a blank."]
    elif "x" in others and not parks:
        # Parks are equally many in every row, and never fill it.
        counts = {sum(token.value == PARK for token in row) for row in square}
        may_be_parks = len(counts) == 1 and counts != {len(square)}
        is_only_blank = not any(token.value == 0 for row in square for token in row)
        letter = "x" if x_is_blank or (is_only_blank and not may_be_parks) else None
    if letter:
        square = [
            [token._replace(text=".") if token.text.lower() == letter else token for token in row]
            for row in square
        ]
    return square, notes


def _marks(token: Token, cell: str, size: int, parks: int) -> list[int]:
    symbols = re.findall("[1-9x]", token.text)
    if len(set(symbols)) < len(symbols) or set(symbols) - set("x123456789"[: size - parks + 1]):
        raise token.error(cell, f"1 to {size - parks}, or pencil marks that differ")
    return [_value(token._replace(text=symbol), cell, size, parks) for symbol in symbols]


def _value(token: Token, cell: str, size: int, parks: int) -> int:
    value = token.value
    if value == PARK and not parks:
        raise token.error(cell, "a dot for a blank; if it is a park, add a line such as 'parks: 1'")
    if value is None or value > size - parks:
        raise token.error(cell, f"1 to {size - parks}, {'x for a park, ' * bool(parks)}or a dot")
    return value
