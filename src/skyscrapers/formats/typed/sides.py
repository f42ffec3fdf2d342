"""A puzzle out of the clues typed for each side, and any givens."""

import re
from dataclasses import dataclass, field, replace

from skyscrapers.formats.ambiguous.choice import Choice, Reading, attempt, choose
from skyscrapers.formats.source import Rules, error_at
from skyscrapers.formats.typed.cells import ring_fields, typed_puzzle
from skyscrapers.formats.typed.rows import (
    EMPTY,
    Square,
    Token,
    characters,
    fields_of,
    words,
    wrong_width,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES, layout_of
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle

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

    def choice(self, rules: Rules) -> Choice:
        typed = self._typed()
        if not typed:
            raise PuzzleError("there are no clues: expected some, as in 'top: 2 1 3 .'")
        if all(_HYPHENATED.fullmatch("".join(t.text for t in row)) for row in typed.values()):
            clues = {side: row[::2] for side, row in typed.items()}
            choice = replace(self, clues=clues).choice(rules)
            return choice.noting("The dashes were read as parting the clues. A dot is a blank.")
        used = max(k for row in typed.values() for k, token in enumerate(row, 1) if token.text)
        if used >= self.size:
            return Choice(self.puzzle(self.size, rules))
        # Every side ends in empty cells, which may be missing clues or just padding.
        sizes = range(used, min(self.size, used + 2) + 1)
        choices = [attempt(self.puzzle, size, rules) for size in sizes]
        readings = [
            Reading(c.taken, f"the clues of a {size}x{size} grid")
            for size, c in zip(sizes, choices)
            if isinstance(c.taken, Puzzle)
        ]
        if len(readings) < 2:
            return Choice(readings[0].puzzle) if readings else choices[0]
        refusal = PuzzleError("every side ends in an empty cell")
        return choose(readings, refusal, "A dot for each blank leaves no doubt.")

    def puzzle(self, size: int, rules: Rules) -> Puzzle:
        sides = {
            side: row if any(token.text for token in row[size:]) else row[:size]
            for side, row in self._typed().items()
        }
        for side, tokens in sides.items():
            if len(tokens) != size:
                found = f"{side} has {counted(len(tokens), 'clue')}"
                raise error_at(tokens[0].line, f"{found}: expected {size}, a dot for each blank")
        ring = ring_fields([sides.get(side, [EMPTY] * size) for side in SIDES], rules)
        return typed_puzzle(self._givens(size), ring, rules)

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
            name, _, value = (
                part.strip() for part in given.text.lower().replace(":", "=").partition("=")
            )
            if name not in names or not value:
                raise given.error("a given", f"a cell up to {names[-1]} and a height, as in r2c3=1")
            r, c = divmod(names.index(name), size)
            if square[r][c].value:
                raise given.error("a given", f"{name} only once")
            square[r][c] = given._replace(text=value)
        return square
