"""The puzzles that a command's INPUT arguments name."""

# An argument may be a whole puzzle, for which `Path` raises "name too long" and `os.path` says no.
# ruff: noqa: PTH110, PTH111, PTH112, PTH113, PTH202, PTH207

import os.path
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BufferedReader
from itertools import chain, islice
from typing import IO

import click

from skyscrapers.formats.reading import read_puzzles
from skyscrapers.formats.source import LONGEST_TEXT
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import ClueKind
from skyscrapers.pictures.files import MOST_BYTES, read_picture
from skyscrapers.pictures.signatures import SIGNATURE_BYTES, is_picture

# One past the readers' limit, so that they refuse a longer line without our holding all of it.
_LONGEST_LINE = LONGEST_TEXT + 1
_FILE_NAME = re.compile(r"[^:?#\n{]*\.[A-Za-z]\w{0,7}|[A-Za-z~./\\_-]*[A-Za-z][\w./\\-]{0,24}")
_NUMBERS = re.compile(r"[\[(]?(?:[\d.]{1,2}[ ,]+){8,256}[\d.]{1,2}[\])]?")


class PuzzleStream:
    """A stream of puzzles, read once. An unreadable one comes as its error, and the rest follow."""

    def __init__(
        self,
        inputs: Sequence[str],
        format: str | None,
        sides: Mapping[str, str | None],
        order: str | None = None,
        clue_kind: ClueKind | None = None,
        *,
        may_be_empty: bool = False,
    ) -> None:
        if sys.platform == "win32":
            inputs = [name for argument in inputs for name in _expanded(argument)]
        # A solver's two arguments, the clues and the givens, are two lines of one text.
        are_lists = len(inputs) == 2 and all(map(_NUMBERS.fullmatch, inputs))
        self._inputs = ["\n".join(inputs)] if are_lists else inputs
        self._may_be_empty = may_be_empty
        self._order = order
        self._clue_kind = clue_kind
        self._format = format
        self._sides = sides
        self._characters_read = 0
        self._size = sum(os.path.getsize(name) for name in inputs if os.path.isfile(name))
        self._items = self._read_all()

    def __iter__(self) -> Iterator[Puzzle | PuzzleError]:
        return self._items

    def apply(self, change: Callable[[Puzzle | PuzzleError], Puzzle | PuzzleError]) -> None:
        """Pass each item through a function as it is read."""
        self._items = map(change, self._items)

    def holds_several(self) -> bool:
        """Looks two puzzles ahead, so on a pipe it waits for the second."""
        ahead = list(islice(self._items, 2))
        self._items = chain(ahead, self._items)
        return len(ahead) > 1

    def only_puzzle(self, option: str) -> Puzzle:
        """The puzzle for an `option` that can serve just one."""
        if self.holds_several():
            raise PuzzleError(f"{option} takes one puzzle, but the input holds several")
        item = next(self._items)
        if isinstance(item, PuzzleError):
            raise item
        return item

    def share_read(self) -> float | None:
        """How far through its files the stream is, or None if its length is unknown."""
        if not self._size or "-" in self._inputs:
            return None
        return min(self._characters_read / self._size, 1.0)

    def _read_all(self) -> Iterator[Puzzle | PuzzleError]:
        if any(clues is not None for clues in self._sides.values()):
            from skyscrapers.formats.skyscrapers.labelled import from_sides

            try:
                yield from_sides(*map(self._sides.get, SIDES), clue_kind=self._clue_kind)
            except PuzzleError as error:
                yield error
        for argument in self._inputs:
            is_file = argument == "-" or os.path.exists(argument)
            yield from self._read_file(argument) if is_file else self._read_text(argument)

    def _read_text(self, text: str) -> Iterator[Puzzle | PuzzleError]:
        for item in self._read_lines(text.splitlines(keepends=True)):
            if isinstance(item, PuzzleError) and _FILE_NAME.fullmatch(text):
                yield PuzzleError(f"{text}: no such file, and the name is not a puzzle either")
            else:
                yield item

    def _read_file(self, path: str) -> Iterator[Puzzle | PuzzleError]:
        name = "standard input" if path == "-" else click.format_filename(path)
        try:
            with click.open_file(path, encoding="utf-8-sig", errors="replace") as file:
                for item in _picture_in(path, file) or self._read_lines(self._lines_of(file)):
                    if isinstance(item, PuzzleError):
                        item.args = (f"{name}: {item}",)
                    yield item
        except OSError as error:
            reason = "a folder, not a file" if os.path.isdir(path) else error.strerror
            yield PuzzleError(f"{name}: {reason}")

    def _read_lines(self, lines: Iterable[str]) -> Iterator[Puzzle | PuzzleError]:
        items = read_puzzles(lines, self._format, order=self._order, clue_kind=self._clue_kind)
        if not self._may_be_empty:
            yield next(items, PuzzleError("the input is empty: expected a puzzle"))
        yield from items

    def _lines_of(self, file: IO[str]) -> Iterator[str]:
        starts_a_line = True
        while piece := file.readline(_LONGEST_LINE):
            self._characters_read += len(piece)
            if starts_a_line:
                yield piece
            starts_a_line = piece.endswith("\n")


def _picture_in(path: str, file: IO[str]) -> list[Puzzle | PuzzleError]:
    """What a picture file shows. A file of text gives nothing, and is left unread."""
    raw = getattr(sys.stdin if path == "-" else file, "buffer", None)
    if not isinstance(raw, BufferedReader) or not is_picture(raw.peek(SIGNATURE_BYTES)):
        return []
    try:
        return [read_picture(raw.read(MOST_BYTES + 1))]
    except PuzzleError as error:
        return [error]


def _expanded(argument: str) -> list[str]:
    """The files that a pattern names, as the shells of other systems would have listed them."""
    from glob import glob

    # Among clues and cells, * and ? are blanks.
    if not re.search("[A-Za-z]", argument) or not re.fullmatch(r"[^\n|<>\"]{1,260}", argument):
        return [argument]
    pattern = os.path.expandvars(os.path.expanduser(argument))
    return sorted(glob(pattern, recursive=True)) or [argument]
