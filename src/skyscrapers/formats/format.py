"""What every format provides."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.source import ColumnError, Source, error_at
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import LARGEST_SIZE, SMALLEST_SIZE

#: What a puzzle may have besides its rules and their clues.
Content: TypeAlias = Literal["givens", "kind", "entries", "candidates"]
Recogniser: TypeAlias = Callable[[Source], bool]
Reader: TypeAlias = Callable[[Source], Iterable[Puzzle | PuzzleError | Choice]]

PROGRESS: tuple[Content, ...] = ("entries", "candidates")
#: For a format that writes any meaning of clues, and has a line or a key for each other rule.
EVERY_RULE = ("clues", "boxes", "regions", "diagonals", "parks", "allowed")

_CLOSING_MARKS = ".,;:!?)]}>*\"'"


class Format(NamedTuple):
    """A way to write a puzzle down."""

    title: str
    #: Whether the next lines are meant to be in this format, sound or not. It takes none of them.
    #: None for a format that looks like another, and is told from it by a chooser in the table.
    recognise: Recogniser | None
    #: Takes the lines of a puzzle, or of a document that holds several, even if it then raises.
    read: Reader
    write: Callable[[Puzzle], str] | None = None
    #: The rules that `write` can say, by key or by category. A puzzle with any other is refused.
    rules: tuple[str, ...] = ()
    holds: tuple[Content, ...] = ("givens",)
    sizes: Collection[int] = range(SMALLEST_SIZE, LARGEST_SIZE + 1)
    #: Whether the format implies the boxes that are usual for the size.
    sudoku: bool = False
    #: Whether a puzzle takes several lines. Such a puzzle may have a title and a caption.
    multiline: bool = False
    #: Any further reason why it cannot hold a puzzle, as in "cannot hold both boxes and clues".
    obstacle: Callable[[Puzzle], str | None] | None = None
    #: What a person should know about the text that was written for a puzzle, if anything.
    caveat: Callable[[Puzzle], str | None] | None = None
    #: The text before the first puzzle of a file and after the last.
    envelope: tuple[str, str] | None = None
    #: Whether it takes on text that merely looks like a puzzle, and so may be no puzzle at all.
    guesses: bool = False
    #: How the name of its file ends.
    suffix: str = "txt"


def bare(line: str) -> str:
    """A one-line puzzle without what a shell, a mail or a spreadsheet puts around it.

    >>> bare(' "4:1///////////////";; ')
    '4:1///////////////'
    """
    return line.strip().removeprefix("Game ID:").strip("\"'`<>;, \t\u200b\u2018\u2019\u201c\u201d")


def line_matching(test: Callable[[str], object]) -> Recogniser:
    """The recogniser of a one-line format."""
    return lambda source: bool(test(bare(source.text())))


def one_line(decode: Callable[[str], Puzzle | Choice]) -> Reader:
    """The reader of a one-line format."""

    def read(source: Source) -> Iterator[Puzzle | Choice]:
        line = source.take()
        text = bare(line)
        try:
            yield _without_punctuation(decode, text)
        except ColumnError as error:
            column = line.find(text) + error.offset + 1
            raise error_at(source.number - 1, str(error), column) from None

    return read


def _without_punctuation(decode: Callable[[str], Puzzle | Choice], text: str) -> Puzzle | Choice:
    """The marks after a link or an ID end the sentence around it, unless the puzzle needs them."""
    try:
        return decode(text)
    except PuzzleError:
        marks = len(text) - len(text.rstrip(_CLOSING_MARKS)) if "/" in text or ":" in text else 0
        for cut in range(1, min(marks, 4) + 1):
            with suppress(PuzzleError):
                return decode(text[:-cut])
        raise
