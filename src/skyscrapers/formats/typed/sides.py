"""A puzzle out of the clues typed for each side, and any givens."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from skyscrapers.formats.ambiguous.evidence import is_proper, noting
from skyscrapers.formats.skyscrapers.clue_ring import with_ring
from skyscrapers.formats.source import error_at
from skyscrapers.formats.typed.cells import clues_of, grid_fields
from skyscrapers.formats.typed.rows import (
    EMPTY,
    Square,
    Token,
    characters,
    fields_of,
    words,
    wrong_width,
)
from skyscrapers.formats.typed.rule_lines import Rules, rule_fields
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES, layout_of
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import size_and_parks

_HYPHENATED = re.compile(r"\d(?:-\d){3,}")


def clue_tokens(text: str, line: int = 0, offset: int = 0) -> list[Token]:
    """The clues of one side: with spaces, with delimiters, or run together."""
    text = re.sub(r"""[\[\](){}"'/|]""", lambda sign: "," if sign[0] == "/" else " ", text)
    is_spaced = re.search(r"\w +\w", text)
    if not is_spaced and (fields := fields_of(text)):
        return [Token(cell.text, cell.column + 1, line) for cell in fields]
    tokens = [Token(w.text, w.column + offset, line) for w in words(re.sub("[,;]", " ", text))]
    if len(tokens) != 1:
        return tokens
    return [] if tokens[0].text.lower() == "none" else list(characters(tokens))


@dataclass
class Sides:
    """What was typed, not yet checked."""

    clues: dict[str, list[Token]] = field(default_factory=dict)
    #: Givens such as `r2c3=1`.
    named_givens: list[Token] = field(default_factory=list)
    #: Givens as a grid.
    rows: Square = field(default_factory=list)

    @property
    def size(self) -> int:
        """The length of most sides, so that the odd one out gets the blame."""
        lengths = [len(tokens) for tokens in self._typed().values()]
        return max(lengths, key=lambda length: (lengths.count(length), length), default=0)

    def _typed(self) -> dict[str, list[Token]]:
        return {side: row for side, row in self.clues.items() if any(token.text for token in row)}

    def puzzle(self, rules: Rules) -> Puzzle:
        typed = self._typed()
        if not typed:
            raise PuzzleError("there are no clues: expected some, as in 'top: 2 1 3 .'")
        if all(_HYPHENATED.fullmatch("".join(t.text for t in row)) for row in typed.values()):
            clues = {side: row[::2] for side, row in typed.items()}
            puzzle = replace(self, clues=clues).puzzle(rules)
            return noting(puzzle, "The dashes were read as parting the clues. A dot is a blank.")
        used = max(k for row in typed.values() for k, token in enumerate(row, 1) if token.text)
        if used >= self.size:
            return self._of_size(self.size, rules)
        # Every side ends in empty cells, which may be missing clues or just padding.
        readings = []
        for size in range(min(self.size, used + 2), used, -1):
            with suppress(PuzzleError):
                readings.append(self._of_size(size, rules))
        try:
            readings.append(self._of_size(used, rules))
        except PuzzleError:
            if not readings:
                raise
        if len(readings) > 1:
            readings = [reading for reading in readings if is_proper(reading)]
        if len(readings) != 1:
            raise PuzzleError("every side ends in an empty cell: expected a dot for each blank")
        return readings[0]

    def _of_size(self, size: int, rules: Rules) -> Puzzle:
        sides = {
            side: row if any(token.text for token in row[size:]) else row[:size]
            for side, row in self._typed().items()
        }
        for side, tokens in sides.items():
            if len(tokens) != size:
                found = f"{side} has {counted(len(tokens), 'clue')}"
                raise error_at(tokens[0].line, f"{found}: expected {size}, a dot for each blank")
        parks = rules.get("parks", 0)
        size_and_parks(size, parks)
        clues = (clues_of(side, sides.get(side, [EMPTY] * size), size - parks) for side in SIDES)
        return with_ring(
            [clue for side in clues for clue in side],
            **grid_fields(self._givens(size), parks),
            **rule_fields(rules, size),
        )

    def _givens(self, size: int) -> Square:
        for row in self.rows:
            if len(row) < size or any(token.text for token in row[size:]):
                raise wrong_width(row, size)
        if self.rows and len(self.rows) != size:
            found = f"the givens have {counted(len(self.rows), 'row')}"
            raise error_at(self.rows[0][0].line, f"{found}: expected {size}")
        square = [row[:size] for row in self.rows] or [[EMPTY] * size for _ in range(size)]
        names = layout_of(size).cell_names
        for given in self.named_givens:
            name, _, value = (part.strip() for part in given.text.lower().partition("="))
            if name not in names or not value:
                raise given.error("a given", f"a cell up to {names[-1]} and a height, as in r2c3=1")
            r, c = divmod(names.index(name), size)
            if square[r][c].value:
                raise given.error("a given", f"{name} only once")
            square[r][c] = given._replace(text=value)
        return square
