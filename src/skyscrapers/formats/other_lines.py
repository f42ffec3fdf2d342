"""The lines between puzzles: empty rows, titles, captions, and the remains of a puzzle."""

import re

from skyscrapers.formats.source import (
    LONGEST_TEXT,
    PlacedError,
    Source,
    error_at,
    is_remark,
    placed,
    too_long,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.validation import LARGEST_SIZE

DELIMITERS = ',;" \t'
_NAMED_GIVENS = r"(?i)\s*(?:givens?\W+)?(?:r\d+c\d+ ?= ?\w+\b[\s,;.]*)+"
NOT_TEXT = "this is not UTF-8 text: save the file as UTF-8 text or CSV"


class NoPuzzleError(PlacedError):
    """The lines are in no known format."""


def is_garbled(line: str) -> bool:
    return "\ufffd" in line or "\0" in line


def says_nothing(line: str, source: Source) -> bool:
    """A spreadsheet's empty row may be part of a grid, but not if many more follow."""
    if line.strip(DELIMITERS) or len(line) < 3 or not line.strip(" "):
        return is_remark(line.strip())
    return not any(source.text(k).strip(DELIMITERS) for k in range(LARGEST_SIZE + 2))


def refusal_of(number: int, line: str) -> PuzzleError:
    if len(line) > LONGEST_TEXT:
        return placed(too_long("the line"), number)
    if is_garbled(line):
        return NoPuzzleError(f"line {number}: {NOT_TEXT}")
    if re.fullmatch(_NAMED_GIVENS, line):
        expected = "expected givens in the grid, or after 'givens:' among labelled lines"
        return error_at(number, f"{quoted(line.strip())} was not applied: {expected}")
    return NoPuzzleError(
        f"line {number}: {quoted(line.strip())} is not a puzzle in any known format: expected a "
        "grid, a link, a game ID, a list of clues, a line of 81 cells or JSON"
    )


def is_prose(line: str) -> bool:
    """Words, a date or a rule under a heading, as against the remains of a puzzle."""
    if len(line) > 500:
        # Only the header of a wide table is so long.
        return (
            len(line) < 20_000 and sum(map(str.isalpha, line)) * 2 > len(line) and _has_words(line)
        )
    if not _has_words(line) or re.fullmatch(_NAMED_GIVENS, line):
        return False
    # Numbers with tabs are what is left of a spreadsheet's row.
    is_number = "\t" not in line and re.fullmatch(r"\W*(\d+\W*){0,3}", line)
    return bool(is_number) or any(map(str.isalpha, line))


def _has_words(line: str) -> bool:
    return not re.search(r'[^\W_]{30}|[\d.]{16}|^\s*[{"].*":', line)


def is_caption(line: str) -> bool:
    """Bare numbers under a grid may be its clues."""
    return is_prose(line) and any(map(str.isalpha, line))
