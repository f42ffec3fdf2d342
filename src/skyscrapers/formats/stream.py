"""Walk through a text: hand each puzzle to its reader, and account for the lines between."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skyscrapers.formats.ambiguous.choice import Choice, Reading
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
from skyscrapers.formats.registry import FORMATS, recognise
from skyscrapers.formats.source import (
    LONGEST_TEXT,
    NumberedLine,
    Source,
    is_remark,
    placed,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, meaning_of

if TYPE_CHECKING:
    from skyscrapers.formats.shared_line import SharedLine

#: The most lines of prose that may stand above or below a puzzle.
LONGEST_TITLE = 20

_MOST_HELD_ERRORS = 10_000
_SEVERAL_WORDS = re.compile(r"[\s,;|(:]")


def choices_in(source: Source, chosen: Format | None) -> Iterator[Choice]:
    """What each puzzle comes to, in the `chosen` format or in whichever it has."""
    return _refusing_a_foreign_file_once(_Stream(source, chosen).choices())


def _refusing_a_foreign_file_once(found: Iterator[tuple[Choice, bool]]) -> Iterator[Choice]:
    """After a first line that is no puzzle, errors wait until a puzzle shows that it was a slip."""
    for first, _ in found:
        yield first
        held: list[Choice] = []
        balance = 0
        for choice, is_vague in found if isinstance(first.taken, NoPuzzleError) else ():
            if not choice.is_refusal:
                yield from (*held, choice)
                break
            balance += -1 if is_vague else 1
            if len(held) < _MOST_HELD_ERRORS:
                held.append(choice)
        else:
            # Lines that are mostly broken puzzles are a list after all.
            yield from held if balance > 0 else ()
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
        yield from self._end_of_puzzles()

    def _take_comment(self) -> None:
        number, line = self._source.number, self._source.take()
        if any(map(str.isalpha, line[:200])):
            self._comments = [*self._comments[-LONGEST_TITLE:], (number, line)]

    def _puzzles_here(self, line: str) -> tuple[Format, "SharedLine | None"] | None:
        found = _format_at(self._source, self._chosen)
        is_document = found and (found.multiline or found.envelope or found is FORMATS["json"])
        if not is_document and _SEVERAL_WORDS.search(line.strip(), 11):
            from skyscrapers.formats.shared_line import split_line

            if shared := split_line(line):
                return found or FORMATS["line"], shared
        return (found, None) if found else None

    def _read(self, found: Format, shared: "SharedLine | None") -> Iterator[tuple[Choice, bool]]:
        source = self._source
        if self._waiting:
            yield self._captioned(is_last=False), False
        if self._prose and not _may_have_title(found, self._previous):
            yield from self._refusals()
        title, skipped = self._prose, [*self._prose, *self._comments]
        self._previous, self._prose, self._comments = found, [], []
        if shared:
            skipped.append((source.number, shared.remark))
            for part in shared.sources(source):
                for choice in _choices_of(self._chosen or recognise(part) or found, part, []):
                    yield _noted(shared.with_full_grids(choice), skipped, title), False
            source.take()
            return
        if found.sudoku and not found.multiline and " " in source.text().replace(",", " "):
            skipped.append((source.number, re.sub(r"\S*[\d.]{16}[^\s,;]*", "", source.text())))
        for choice in _choices_of(found, source, skipped):
            if found.multiline and not choice.is_refusal:
                self._waiting = _noted(choice, [*skipped, *_unused(source)], [])
                self._caption_line = source.number
            elif choice.is_refusal:
                yield _blaming(title, choice), found.guesses and not choice.readings
            else:
                yield _noted(choice, skipped, title), False
                title, skipped = [], []

    def _captioned(self, *, is_last: bool) -> Choice:
        """The waiting puzzle. Before another puzzle, only the lines that touch it are its own."""
        assert self._waiting
        lines = sorted([*self._prose, *self._comments])
        own = [line for k, line in enumerate(lines) if is_last or line[0] == self._caption_line + k]
        choice, self._waiting = _noted(self._waiting, own, []), None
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


def _choices_of(found: Format, source: Source, skipped: list[NumberedLine]) -> Iterator[Choice]:
    start = source.number
    source.taken.clear()
    source.unused.clear()
    try:
        for item in found.read(source):
            if isinstance(item, PuzzleError):
                yield Choice(item)
            elif isinstance(item, Puzzle):
                yield _of_asked_kind(Choice(item), source)
            elif isinstance(item.taken, PuzzleError):
                refusal = item._replace(taken=placed(item.taken, start))
                yield refusal if item.readings else _other_meanings(refusal, found, source, skipped)
            else:
                yield _of_asked_kind(item, source)
    except PuzzleError as error:
        yield _other_meanings(Choice(placed(error, start)), found, source, skipped)
    if source.number == start:
        source.take()


def _of_asked_kind(choice: Choice, source: Source) -> Choice:
    puzzle, asked = choice.taken, source.rules.get("clue_kind")
    if asked and isinstance(puzzle, Puzzle) and puzzle.clues and puzzle.clue_kind != asked:
        return choice.noting(
            f"The text has {puzzle.meaning.name}, so they were not read as {asked}."
        )
    return choice


def _other_meanings(
    refusal: Choice, found: Format, source: Source, skipped: list[NumberedLine]
) -> Choice:
    """Clues that are too large to be counts may mean something else, which a title may name."""
    if source.rules or not source.taken or len(source.taken) == source.taken.maxlen:
        return refusal
    from skyscrapers.formats.skipped import mentions

    readings = []
    for kind in CLUE_KINDS[1:]:
        lines = (line for _, line in source.taken)
        again = Source(lines, {"clue_kind": kind}, source.order, source.taken[0][0])
        choice = next(_choices_of(found, again, []), refusal)
        puzzle = choice.taken
        if isinstance(puzzle, Puzzle) and max(puzzle.clues.values(), default=0) > puzzle.tallest:
            title = meaning_of(kind).title
            if mentions([*skipped, *_unused(source)], kind):
                return choice.noting(f"Read as {title}, as the text says.")
            readings.append(Reading(puzzle, title, f"--clue-kind {kind}"))
    return refusal._replace(readings=tuple(each for each in readings if each.verdict != "none"))


def _unused(source: Source) -> list[NumberedLine]:
    """The words among a puzzle's own lines: any that its reader passed over, and comments."""
    comments = ((n, re.search(r"(?:^\W*|\s)(?:#|// )(?!\d).*", line)) for n, line in source.taken)
    return [*source.unused, *((number, found[0]) for number, found in comments if found)]


def _noted(choice: Choice, skipped: list[NumberedLine], title: list[NumberedLine]) -> Choice:
    """With a note for each line of the title, and for any other that may have mattered."""
    if not (title or any(line for _, line in skipped)) or isinstance(choice.taken, PuzzleError):
        return choice
    from skyscrapers.formats.skipped import notes_on, skipped_title

    notes = {number: skipped_title(number, line) for number, line in title}
    return choice.noting(*(notes | notes_on(skipped, choice.taken)).values())


def _blaming(title: list[NumberedLine], refusal: Choice) -> Choice:
    """A slip in a grid's first row can make a title of it."""
    line = title[-1][1] if title else ""
    if any(map(str.isdigit, line)) and len(re.findall(r"[\d.,;\t]", line)) * 2 > len(line) > 2:
        from skyscrapers.formats.skipped import skipped_title

        error = refusal.taken
        assert isinstance(error, PuzzleError)
        error.args = (f"{error}. {skipped_title(*title[-1])[:-1]}",)
    return refusal


def _format_at(source: Source, chosen: Format | None) -> Format | None:
    if not chosen:
        return recognise(source)
    if chosen.recognise and chosen.recognise(source):
        return chosen
    line = source.text()
    return None if is_prose(line) and not recognise(source) else chosen


def _may_have_title(found: Format, previous: Format | None) -> bool:
    """In a list of one-line puzzles only the top is a title: any other line is a broken puzzle."""
    return found.multiline or (previous is None and found is not FORMATS["json"])
