"""Walk through a text: hand each puzzle to its reader, and account for the lines between."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.format import Format
from skyscrapers.formats.other_lines import (
    DELIMITERS,
    NOT_TEXT,
    NoPuzzleError,
    is_caption,
    is_garbled,
    is_prose,
    refusal_of,
    says_nothing,
)
from skyscrapers.formats.outcomes import blaming, choices_of, noted, shared_choices, unused
from skyscrapers.formats.registry import FORMATS, recognise
from skyscrapers.formats.source import (
    LONGEST_TEXT,
    NumberedLine,
    Source,
    is_remark,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

if TYPE_CHECKING:
    from skyscrapers.formats.shared_line import SharedLine

#: The most lines of prose that may stand above or below a puzzle.
LONGEST_TITLE = 20

_WORD_BESIDE = r"(?i)(?<![^\s,;#(])(?:[a-z-]{3,15}\b|r\d+c\d)"
_MOST_HELD_ERRORS = 10_000


def choices_in(source: Source, chosen: Format | None) -> Iterator[Choice]:
    """What each puzzle comes to, in the `chosen` format or in whichever it has."""
    return _refusing_a_foreign_file_once(_Stream(source, chosen).choices())


def _refusing_a_foreign_file_once(found: Iterator[tuple[Choice, bool]]) -> Iterator[Choice]:
    """After a first line that is no puzzle, errors wait until a puzzle shows that it was a slip."""
    for first, may_be_foreign in found:
        yield first
        held: list[Choice] = []
        balance = 0
        for choice, is_vague in found if may_be_foreign else ():
            if not choice.is_refusal:
                yield from (*held, choice)
                break
            balance += -1 if is_vague else 1
            if len(held) < _MOST_HELD_ERRORS:
                held.append(choice)
        else:
            # Mostly broken puzzles, or a few broken grids, are a list after all.
            is_few_grids = len(held) < 3 and not isinstance(first.taken, NoPuzzleError)
            yield from held if balance > 0 or is_few_grids else ()
        break
    yield from (choice for choice, _ in found)


class _Stream:
    """Puzzles, and the lines between them. Each result says whether it may be of no puzzle."""

    def __init__(self, source: Source, chosen: Format | None) -> None:
        self._source = source
        self._chosen = chosen
        self._previous: Format | None = None
        #: The lines since the last puzzle.
        self._prose: list[NumberedLine] = []
        self._comments: list[NumberedLine] = []
        #: A puzzle of several lines waits for its caption, which starts at `_caption_line`.
        self._waiting: Choice | None = None
        self._caption_line = 0
        #: The puzzle of one line that is all that the text has held so far.
        self._only: Puzzle | None = None

    def choices(self) -> Iterator[tuple[Choice, bool]]:
        source = self._source
        while (line := source.peek()) is not None:
            if not self._previous and "\0" in line and is_garbled(source.peek(1) or line):
                yield Choice(PuzzleError(NOT_TEXT)), False
                return
            is_short = len(line) <= LONGEST_TEXT
            if is_short and says_nothing(line, source):
                self._take_comment()
            elif is_short and (parts := self._puzzles_here(line)):
                yield from self._read(*parts)
            elif is_remark(line.strip(DELIMITERS)):
                self._take_comment()
            else:
                self._prose.append((source.number, source.take()))
                if len(self._prose) > LONGEST_TITLE or not is_prose(line):
                    yield from self._end_of_puzzles()
        if self._ends_with_a_greeting():
            self._prose = []
        yield from self._end_of_puzzles()

    def _ends_with_a_greeting(self) -> bool:
        """Whether words follow the only puzzle after a blank line, as they do in a message."""
        if not self._only or not self._prose or self._prose[0][0] == self._caption_line:
            return False
        from skyscrapers.formats.skipped import notes_on

        are_words = all(is_caption(line) for _, line in self._prose)
        return are_words and not notes_on(self._prose, self._only)

    def _take_comment(self) -> None:
        number, line = self._source.number, self._source.take()
        if any(map(str.isalpha, line[:200])):
            self._comments = [*self._comments[-LONGEST_TITLE:], (number, line)]

    def _puzzles_here(self, line: str) -> tuple[Format, "SharedLine | None"] | None:
        found = _format_at(self._source, self._chosen)
        if not (found and _is_document(found)) and _may_be_shared(line):
            from skyscrapers.formats.shared_line import split_line

            if shared := split_line(line):
                return found or FORMATS["line"], shared
        return (found, None) if found else None

    def _read(self, found: Format, shared: "SharedLine | None") -> Iterator[tuple[Choice, bool]]:
        source = self._source
        if self._waiting and self._skips_answer():
            return
        if self._waiting:
            yield self._captioned(is_last=False), False
        if self._prose and not _may_have_title(found, self._previous):
            yield from self._refusals()
        title, skipped = self._prose, [*self._prose, *self._comments]
        is_first = not self._previous
        self._previous, self._prose, self._comments, self._only = found, [], [], None
        if shared:
            skipped.append((source.number, shared.remark))
            choices = shared_choices(shared, self._chosen, source)
        else:
            line = source.text()[:2000]
            if found.sudoku and not found.multiline and re.search(_WORD_BESIDE, line):
                skipped.append((source.number, re.sub(r"(?<![^\s,;])[^\s,;]{16,}", "", line)))
            choices = choices_of(found, source, skipped)
        for choice in choices:
            if isinstance(choice.taken, PuzzleError):
                yield (
                    blaming(title, choice),
                    found.guesses and found.multiline and not choice.readings,
                )
            elif found.multiline:
                self._waiting = noted(choice, [*skipped, *unused(source)], [])
            else:
                self._only = choice.taken if is_first and found.suffix != "json" else None
                comments = [] if shared or _is_document(found) else unused(source)
                yield noted(choice, [*skipped, *comments], title), False
                title, skipped = [], skipped if shared else []
        self._caption_line = source.number

    def _skips_answer(self) -> bool:
        """Pass over a full grid that stands under a puzzle as its "Solution"."""
        if not self._prose or not re.match(r"(?i)\W*(solution|answer)\W*$", self._prose[-1][1]):
            return False
        from skyscrapers.formats.typed.sheet import peek_sheet

        sheet = peek_sheet(self._source)
        inner = [token for row in sheet.rows[1:-1] for token in row.tokens[1:-1]] if sheet else []
        if not sheet or not self._waiting or not all(token.value for token in inner):
            return False
        number, _ = self._prose.pop()
        self._waiting = self._waiting.noting(f"The answer under line {number} was skipped.")
        self._source.skip(sheet.end)
        return True

    def _captioned(self, *, is_last: bool) -> Choice:
        """The waiting puzzle. Before another puzzle, only the lines that touch it are its own."""
        assert self._waiting
        lines = sorted([*self._prose, *self._comments])
        own = [line for k, line in enumerate(lines) if is_last or line[0] == self._caption_line + k]
        choice, self._waiting = noted(self._waiting, own, []), None
        return choice

    def _end_of_puzzles(self) -> Iterator[tuple[Choice, bool]]:
        if self._waiting:
            yield self._captioned(is_last=True), False
        yield from self._refusals()

    def _refusals(self) -> Iterator[tuple[Choice, bool]]:
        """An error for each line that is no title, and no caption under a grid."""
        is_under_grid = self._previous and self._previous.multiline
        for number, line in self._prose:
            if not (is_under_grid and is_caption(line)):
                error = refusal_of(number, line)
                yield Choice(error), isinstance(error, NoPuzzleError)
        self._prose = []


def _is_document(found: Format) -> bool:
    """Whether every word on its lines is its own."""
    return found.multiline or found.suffix in ("json", "xml")


def _may_be_shared(line: str) -> bool:
    """Whether it has a link or an ID among other words, or two long words."""
    text = line.strip()[:100_000]
    if len(text.split(maxsplit=1)) == 1 and text.count(":") == 1 and "(" not in text:
        # One ID or link, whose commas are its own.
        return len(text) > 160 or ",http" in text
    words = re.split(r"[\s,;|(]+", text, maxsplit=200)
    is_marked = ":" in text or "/" in text or "#v=" in text
    return len(words) > 1 and (is_marked or sum(len(word) > 15 for word in words) > 1)


def _format_at(source: Source, chosen: Format | None) -> Format | None:
    if not chosen:
        return recognise(source)
    if chosen.recognise and chosen.recognise(source):
        return chosen
    line = source.text()
    return None if is_prose(line) and not recognise(source) else chosen


def _may_have_title(found: Format, previous: Format | None) -> bool:
    """In a list of one-line puzzles only the top is a title: any other line is a broken puzzle."""
    return found.multiline or (previous is None and found.suffix != "json")
