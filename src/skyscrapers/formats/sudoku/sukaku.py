"""Sukaku: 729 characters, nine a cell, with digit k in place k wherever it is a candidate."""

import re

from skyscrapers.formats.format import Format, line_matching, one_line
from skyscrapers.formats.source import ColumnError
from skyscrapers.formats.sudoku.cells import BLANKS, from_options, options_of
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle


def _decode(text: str) -> Puzzle:
    places = re.split(r"[\s,;#]", text, maxsplit=1)[0]
    if len(places) != 729:
        raise PuzzleError(f"the line has {len(places)} characters: expected 729, nine a cell")
    options: list[list[int]] = [[] for _ in range(81)]
    for at, symbol in enumerate(places):
        cell, digit = at // 9, at % 9 + 1
        if symbol == str(digit):
            options[cell].append(digit)
        elif symbol not in BLANKS:
            name = f"r{cell // 9 + 1}c{cell % 9 + 1}"
            raise ColumnError(f"{name} has {quoted(symbol)}: expected {digit} or . here", at)
    return from_options(9, options)


def _write(puzzle: Puzzle) -> str:
    return "".join(
        str(digit) if digit in digits else "."
        for digits in options_of(puzzle)
        for digit in range(1, 10)
    )


FORMAT = Format(
    "Sukaku, 729 characters",
    line_matching(re.compile(r"(?=[.*_]*\d)[0-9.*_][\w.*]{400}").match),
    one_line(_decode),
    _write,
    holds=("givens", "candidates"),
    sizes=(9,),
    sudoku=True,
)
