"""Run one puzzle's reader, and add what the lines around the puzzle say about its result."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skyscrapers.formats.ambiguous.choice import Choice, Reading
from skyscrapers.formats.format import Format
from skyscrapers.formats.registry import FORMATS, recognise
from skyscrapers.formats.source import (
    NumberedLine,
    Source,
    placed,
)
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import CLUE_KINDS, meaning_of

if TYPE_CHECKING:
    from skyscrapers.formats.shared_line import SharedLine


def shared_choices(shared: "SharedLine", chosen: Format | None, source: Source) -> Iterator[Choice]:
    for part in shared.sources(source):
        is_cells = part.text().replace(".", "0").isdigit() and len(part.text()) < 400
        found = chosen or (None if is_cells else recognise(part)) or FORMATS["line"]
        yield from map(shared.with_full_grids, choices_of(found, part, []))
    source.take()


def choices_of(found: Format, source: Source, skipped: list[NumberedLine]) -> Iterator[Choice]:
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
        choice = next(choices_of(found, again, []), refusal)
        puzzle = choice.taken
        if isinstance(puzzle, Puzzle) and max(puzzle.clues.values(), default=0) > puzzle.tallest:
            title = meaning_of(kind).title
            if mentions([*skipped, *unused(source)], kind):
                return choice.noting(f"Read as {title}, as the text says.")
            readings.append(Reading(puzzle, title, f"--clue-kind {kind}"))
    return refusal._replace(readings=tuple(each for each in readings if each.verdict != "none"))


def unused(source: Source) -> list[NumberedLine]:
    """The words among a puzzle's own lines: any that its reader passed over, and comments."""
    comments = (
        (n, re.search(r"(?:^\W*|\s)(?:#|// )(?!\d|v=).*", line))
        for n, line in source.taken
        if "#" in line or "//" in line
    )
    return [*source.unused, *((number, found[0]) for number, found in comments if found)]


def noted(choice: Choice, skipped: list[NumberedLine], title: list[NumberedLine]) -> Choice:
    """With a note for each line of the title, and for any other that may have mattered."""
    if not (title or any(line for _, line in skipped)) or isinstance(choice.taken, PuzzleError):
        return choice
    from skyscrapers.formats.skipped import notes_on, skipped_title

    notes = {number: skipped_title(number, line) for number, line in title}
    return choice.noting(*(notes | notes_on(skipped, choice.taken)).values())


def blaming(title: list[NumberedLine], refusal: Choice) -> Choice:
    """A slip in a grid's first row can make a title of it."""
    line = title[-1][1] if title else ""
    if any(map(str.isdigit, line)) and len(re.findall(r"[\d.,;\t]", line)) * 2 > len(line) > 2:
        from skyscrapers.formats.skipped import skipped_title

        error = refusal.taken
        assert isinstance(error, PuzzleError)
        error.args = (f"{error}. {skipped_title(*title[-1])[:-1]}",)
    return refusal
