"""Puzzles in, text out, and never a different puzzle."""

from skyscrapers.formats.format import PROGRESS, Content, Format
from skyscrapers.formats.registry import FORMATS, format_named
from skyscrapers.formats.sudoku.cells import USUAL_BOXES
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed
from skyscrapers.model.puzzle import Puzzle, require_puzzle


def write(puzzle: Puzzle, format: str) -> str:
    """The puzzle in the named format, with no line break at the end.

    A format that would lose a rule, a clue or a given is refused. See `dropped_progress` too.

    >>> write(Puzzle(3, top=[3, 0, 0]), "tatham")
    '3:3///////////'
    """
    entry = write_entry(puzzle, format)
    envelope = format_named(format).envelope
    return f"{envelope[0]}\n{entry}\n{envelope[1]}" if envelope else entry


def write_entry(puzzle: Puzzle, format: str) -> str:
    """The puzzle as one of many in a file, without the format's envelope."""
    require_puzzle(puzzle)
    target = format_named(format)
    obstacle = _obstacle(puzzle, target)
    if target.write and not obstacle:
        return target.write(puzzle)
    error = PuzzleError(f"{format} {obstacle}: use {listed(formats_for(puzzle), 'or')}")
    error.puzzle_id = puzzle.id
    raise error


def formats_for(puzzle: Puzzle) -> list[str]:
    """The names of the formats that can hold the puzzle."""
    return [name for name, target in FORMATS.items() if not _obstacle(puzzle, target)]


def dropped_progress(puzzle: Puzzle, format: str) -> str | None:
    """A note on what `write` leaves out of the player's work, if anything."""
    holds = format_named(format).holds
    dropped = [name for name in _contents(puzzle) if name in PROGRESS and name not in holds]
    if not dropped:
        return None
    return f"The player's {listed(dropped)} are not kept as such: {format} has no place for them."


def note_on_writing(puzzle: Puzzle, format: str) -> str | None:
    """All that a person should know about what `write` gave."""
    caveat = format_named(format).caveat
    notes = [dropped_progress(puzzle, format), caveat and caveat(puzzle)]
    return " ".join(filter(None, notes)) or None


def _obstacle(puzzle: Puzzle, target: Format) -> str | None:
    if not target.write:
        return "can be read but not written"
    if target.sudoku and not puzzle.layout.blocks and not puzzle.clues:
        return "is for Sudoku, and would add boxes to this puzzle"
    declared = (*target.rules, "boxes") if target.sudoku else target.rules
    lost = [
        rule.key if rule.name[0].isdigit() else rule.name
        for rule in puzzle.rules
        if not rule.is_among(declared)
    ]
    lost += [name for name in _contents(puzzle) if name not in (*target.holds, *PROGRESS)]
    if lost:
        return f"cannot hold this puzzle's {listed(lost)}"
    if puzzle.size not in target.sizes:
        return f"cannot hold a {puzzle.size}x{puzzle.size} grid"
    if target.sudoku and "boxes" not in target.rules and puzzle.boxes != USUAL_BOXES[puzzle.size]:
        return "cannot hold boxes of this shape"
    return target.obstacle(puzzle) if target.obstacle else None


def _contents(puzzle: Puzzle) -> list[Content]:
    present: dict[Content, object] = {
        "givens": any(map(any, puzzle.givens)),
        "kind": puzzle.stated_kind and "kind" in puzzle.to_dict(),
        "entries": any(map(any, puzzle.entries)),
        "candidates": puzzle.has_marks,
    }
    return [name for name, value in present.items() if value]
