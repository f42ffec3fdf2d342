"""Text in, puzzles out."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from skyscrapers.formats.format import Format
from skyscrapers.formats.registry import FORMATS, format_named, recognise
from skyscrapers.formats.source import (
    LONGEST_TEXT,
    Source,
    error_at,
    is_remark,
    placed,
    too_long,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import LARGEST_SIZE

#: The most lines of prose that may stand above or below a puzzle.
LONGEST_TITLE = 20

_DELIMITERS = ',;" \t'
_NAMED_GIVENS = re.compile(r"(?i)\s*(?:givens?\W+)?(?:r\d+c\d+ ?= ?\w+\b[\s,;.]*)+")
_NOT_TEXT = "this is not UTF-8 text: save the file as UTF-8 text or CSV"
_NumberedLine = tuple[int, str]


def parse(text: str, format: str | None = None) -> Puzzle:
    """Read the one puzzle in a text. Its format is recognised, unless `format` names it.

    >>> parse("3:3///////////").top
    (3, 0, 0)
    """
    if not isinstance(text, str):
        raise PuzzleError(f"found {type(text).__name__}: expected a puzzle's text, as a str")
    if len(text) > LONGEST_TEXT:
        raise too_long("the text")
    found = None
    for item in read_puzzles(io.StringIO(text, newline=None), format):
        if isinstance(item, PuzzleError):
            raise item
        if found:
            raise PuzzleError("the text holds more than one puzzle: expected just one")
        found = item
    if not found:
        raise PuzzleError("the text holds no puzzle")
    return found


def read_puzzles(lines: Iterable[str], format: str | None = None) -> Iterator[Puzzle | PuzzleError]:
    """Every puzzle in a stream of lines, with an error in the place of each that is unreadable."""
    chosen = None if format is None else format_named(format)
    source = Source(io.StringIO(lines, newline=None) if isinstance(lines, str) else lines)
    previous: Format | None = None
    prose: list[_NumberedLine] = []
    while (line := source.peek()) is not None:
        number = source.number
        found = None
        if not previous and "\0" in line and _is_garbled(source.peek(1) or line):
            yield PuzzleError(_NOT_TEXT)
            return
        if len(line) <= LONGEST_TEXT:
            if _says_nothing(line, source):
                source.take()
                continue
            found = _format_at(source, chosen)
        if found:
            if prose and not _may_have_title(found, previous):
                yield from _refuse(prose, previous)
            yield from _read(found, source, prose)
            previous = found
            prose.clear()
        elif not is_remark(line.strip(_DELIMITERS)):
            prose.append((number, source.take()))
            if len(prose) > LONGEST_TITLE or not _is_prose(line):
                yield from _refuse(prose, previous)
        else:
            source.take()
    yield from _refuse(prose, previous)


def _is_garbled(line: str) -> bool:
    return "\ufffd" in line or "\0" in line


def _says_nothing(line: str, source: Source) -> bool:
    """A spreadsheet's empty row may be part of a grid, but not if many more follow."""
    if line.strip(_DELIMITERS) or len(line) < 3 or not line.strip(" "):
        return is_remark(line.strip())
    return not any(source.text(k).strip(_DELIMITERS) for k in range(LARGEST_SIZE + 2))


def _format_at(source: Source, chosen: Format | None) -> Format | None:
    if not chosen:
        return recognise(source)
    if chosen.recognise and chosen.recognise(source):
        return chosen
    line = source.text()
    return None if _is_prose(line) and not recognise(source) else chosen


def _read(
    found: Format, source: Source, title: list[_NumberedLine]
) -> Iterator[Puzzle | PuzzleError]:
    start = source.number
    beside = source.text() if found.sudoku and not found.multiline else ""
    try:
        for item in found.read(source):
            yield _noted(item, title, beside, found) if isinstance(item, Puzzle) else item
    except PuzzleError as error:
        fault = placed(error, start)
        if title and _may_be_a_row(title[-1][1]):
            fault.args = (f"{fault}. {_skipped(*title[-1])}",)
        yield fault
    if source.number == start:
        source.take()


def _may_be_a_row(title: str) -> bool:
    """A slip in a grid's first row can make a title of it."""
    return any(map(str.isdigit, title)) and len(re.findall(r"[\d.,;\t]", title)) * 2 > len(title)


def _skipped(number: int, title: str) -> str:
    return f"Line {number}, {quoted(title.strip())}, was skipped as a title."


def _may_have_title(found: Format, previous: Format | None) -> bool:
    """In a list of one-line puzzles only the top is a title: any other line is a broken puzzle."""
    return found.multiline or (previous is None and found is not FORMATS["json"])


def _noted(puzzle: Puzzle, title: list[_NumberedLine], beside: str, found: Format) -> Puzzle:
    """With a note for what was skipped: a title, or a rule on a one-line puzzle's own line."""
    notes = []
    if _ignores_rule(puzzle, beside):
        notes.append("The rule that is mentioned beside the puzzle is not applied.")
    for number, line in title:
        skipped = _skipped(number, line)
        if _ignores_rule(puzzle, line):
            notes.append(f"{skipped} The rule that it mentions is not applied.")
        elif not found.multiline:
            notes.append(skipped)
    return replace(puzzle, notes=(*notes, *puzzle.notes)) if notes else puzzle


def _ignores_rule(puzzle: Puzzle, line: str) -> bool:
    rule = _rule_named_in(line)
    return rule is not None and not getattr(puzzle, rule, None)


def _refuse(prose: list[_NumberedLine], previous: Format | None) -> Iterator[PuzzleError]:
    """An error for each line that is no title, and no caption under a grid. Empties the list."""
    for number, line in prose:
        if len(line) > LONGEST_TEXT:
            yield placed(too_long("the line"), number)
        elif _is_garbled(line):
            yield error_at(number, _NOT_TEXT)
        elif _NAMED_GIVENS.fullmatch(line):
            expected = "expected givens in the grid, or after 'givens:' among labelled lines"
            yield error_at(number, f"{quoted(line.strip())} was not applied: {expected}")
        elif not (previous and previous.multiline and _is_caption(line)):
            yield error_at(
                number,
                f"{quoted(line.strip())} is not a puzzle in any known format: expected a grid, "
                "a link, a game ID, a list of clues, a line of 81 cells or JSON",
            )
    prose.clear()


def _is_prose(line: str) -> bool:
    """Words, a date or a rule under a heading, as against the remains of a puzzle."""
    if len(line) > 500 or re.search(r'\w{30}|[\d.]{16}|^\s*[{"].*":', line):
        return False
    if _NAMED_GIVENS.fullmatch(line):
        return False
    # Numbers with tabs are what is left of a spreadsheet's row.
    is_number = "\t" not in line and re.fullmatch(r"\W*(\d+\W*){0,3}", line)
    return bool(is_number) or any(map(str.isalpha, line))


def _is_caption(line: str) -> bool:
    """Bare numbers under a grid may be its clues, and a rule there would go unapplied."""
    return _is_prose(line) and any(map(str.isalpha, line)) and not _rule_named_in(line)


def _rule_named_in(line: str) -> str | None:
    """The field of `Puzzle` that a title hints at, or else its word for a rule that we lack."""
    words = r"\b(?:(park|diagonal)(?:s|ly)?|killer|jigsaw|thermo|windoku|anti-?knight)\b"
    match = re.search(words, re.sub(r"sudoku[ -]x\b|\bx[ -]sudoku", "diagonal", line.lower()))
    return match and (f"{match[1]}s" if match[1] else match[0])
