"""Text in, puzzles out."""

import io
from collections.abc import Iterable, Iterator

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.registry import format_named
from skyscrapers.formats.source import (
    LONGEST_TEXT,
    Source,
    too_long,
)
from skyscrapers.formats.stream import choices_in
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, COUNT, ClueKind
from skyscrapers.model.validation import one_of


def parse(
    text: str,
    format: str | None = None,
    *,
    order: str | None = None,
    clue_kind: ClueKind | None = None,
) -> Puzzle:
    """Read the one puzzle in a text. Its format is recognised, unless `format` names it.

    `order` is that of four sides without labels: `clockwise`, or such as `top,left,right,bottom`.
    `clue_kind` is for a text that does not state its own.

    >>> parse("3:3///////////").top
    (3, 0, 0)
    """
    if not isinstance(text, str):
        raise PuzzleError(f"found {type(text).__name__}: expected a puzzle's text, as a str")
    if len(text) > LONGEST_TEXT:
        raise too_long("the text")
    found = None
    for item in read_puzzles(text, format, order=order, clue_kind=clue_kind):
        if isinstance(item, PuzzleError):
            raise item
        if found:
            raise PuzzleError("the text holds more than one puzzle: expected just one")
        found = item
    if not found:
        raise PuzzleError("the text holds no puzzle")
    return found


def read_puzzles(
    lines: Iterable[str],
    format: str | None = None,
    *,
    order: str | None = None,
    clue_kind: ClueKind | None = None,
) -> Iterator[Puzzle | PuzzleError]:
    """Every puzzle in a stream of lines, with an error in the place of each that is unreadable."""
    for choice in read_choices(lines, format, order=order, clue_kind=clue_kind):
        yield choice.told()


def read_choices(
    lines: Iterable[str],
    format: str | None = None,
    *,
    order: str | None = None,
    clue_kind: ClueKind | None = None,
) -> Iterator[Choice]:
    """Like `read_puzzles`, for a caller that offers the other readings of an ambiguous text."""
    chosen = None if format is None else format_named(format)
    if order is not None:
        from skyscrapers.formats.skyscrapers.orders import order_named

        order = order_named(order)
    kind = one_of("clue_kind", clue_kind, CLUE_KINDS)
    rules = {"clue_kind": kind} if kind not in (None, COUNT.key) else {}
    lines = io.StringIO(lines, newline=None) if isinstance(lines, str) else lines
    return choices_in(Source(lines, rules, order), chosen)
