"""The lines being read, and errors that say where in them the fault is."""

import re
from collections import deque
from collections.abc import Iterable
from typing import Any, TypeAlias

from skyscrapers.model.errors import PuzzleError

#: The most characters in one line, in one puzzle's text, and in a link once it is inflated.
LONGEST_TEXT = 1_000_000
#: What a spreadsheet saves for a broken formula, such as #REF!. It starts no comment.
SPREADSHEET_ERROR = r"#(?:[A-Z/0]{3,5}[!?]|N/A)"

_MOST_KEPT_LINES, _LONGEST_KEPT_LINE = 200, 20_000

NumberedLine: TypeAlias = tuple[int, str]
#: What is known of a puzzle besides its numbers: `Puzzle`'s arguments, and limits by cell name.
Rules: TypeAlias = dict[str, Any]


class Source:
    """A stream of lines, in which a reader may look ahead before it takes what is its own."""

    def __init__(
        self,
        lines: Iterable[str],
        rules: Rules | None = None,
        order: str | None = None,
        number: int = 1,
    ) -> None:
        self._lines = iter(lines)
        self._ahead: deque[str] = deque()
        #: The number of the next line to be taken.
        self.number = number
        #: The rules that hold where the text states no others.
        self.rules = rules or {}
        #: The order of four sides that have no labels, if it is known.
        self.order = order
        #: The latest lines taken, for a second look at them.
        self.taken: deque[NumberedLine] = deque(maxlen=_MOST_KEPT_LINES)
        #: The lines that a reader has taken and made no use of.
        self.unused: list[NumberedLine] = []

    def peek(self, offset: int = 0) -> str | None:
        """A line that is still to be taken, without its ending, or None past the last."""
        while len(self._ahead) <= offset:
            line = next(self._lines, None)
            if line is None:
                return None
            # Files that were joined together have byte order marks in the middle too.
            self._ahead.append(line.rstrip("\r\n").removeprefix("\ufeff"))
        return self._ahead[offset]

    def text(self, offset: int = 0) -> str:
        """Like `peek`, but stripped, and empty past the last line."""
        return (self.peek(offset) or "").strip()

    def take(self) -> str:
        if self.peek() is None:
            return ""
        line = self._ahead.popleft()
        self.taken.append((self.number, line[:_LONGEST_KEPT_LINE]))
        self.number += 1
        return line

    def skip(self, count: int) -> None:
        for _ in range(count):
            self.take()


class PlacedError(PuzzleError):
    """An error whose message already starts with its place."""


class ColumnError(PuzzleError):
    """A fault at an offset in a one-line puzzle, whose reader does not know which line that is."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


def error_at(line: int, message: str, column: int | None = None) -> PuzzleError:
    """Line 0 stands for text that is on no line, such as an option's value."""
    if not line:
        return PuzzleError(message)
    place = f"line {line}" if column is None else f"line {line}, column {column}"
    return PlacedError(f"{place}: {message}")


def placed(error: PuzzleError, line: int) -> PuzzleError:
    """The error with a line number in front, unless it has one."""
    if isinstance(error, PlacedError):
        return error
    result = error_at(line, str(error))
    result.puzzle_id, result.json = error.puzzle_id, error.json
    return result


def too_long(what: str) -> PuzzleError:
    return PuzzleError(f"{what} is over the limit of {LONGEST_TEXT:,} characters")


def is_remark(text: str) -> bool:
    """Whether a stripped line is empty, a comment, or the fence of a Markdown code block."""
    is_marked = text.startswith(("#", "```", '"#', "// "))
    return not text or (is_marked and not re.match(f"#v=1&|{SPREADSHEET_ERROR}", text))
