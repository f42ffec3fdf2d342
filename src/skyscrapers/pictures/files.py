"""Reads the puzzle in a picture file.

numpy and Pillow are imported only once a picture is to be read.
"""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten
from skyscrapers.model.wording import kind_name

#: No picture within the limit on pixels comes near this.
MOST_BYTES = 200_000_000


def read_picture(source: str | PathLike[str] | bytes) -> Puzzle:
    """The puzzle in a photo or a screenshot, given as a path or as the file's bytes.

    The result has the player's entries and pencil marks too. Its `doubtful` names the places that
    a person should compare with the picture, and its `notes` say what else to know.

    Raises `PuzzleError` if the file is no picture, or shows no Skyscrapers puzzle or Sudoku.
    """
    from skyscrapers.pictures.decoding import decode
    from skyscrapers.pictures.picture import Picture
    from skyscrapers.pictures.reading import read_anywhere

    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            source = file.read(MOST_BYTES + 1)
    if len(source) > MOST_BYTES:
        raise PuzzleError(f"the picture's file is over {MOST_BYTES // 10**6} MB")
    puzzle = read_anywhere(Picture(decode(bytes(source)))).puzzle
    notes = [_summary(puzzle), *puzzle.notes]
    if puzzle.doubtful:
        notes.append(f"Compare with the picture: {listed(puzzle.doubtful)}.")
    return replace(puzzle, notes=tuple(notes))


def _summary(puzzle: Puzzle) -> str:
    counts = (
        (len(puzzle.clues), "clue", "clues"),
        (sum(map(bool, flatten(puzzle.givens))), "given", "givens"),
        (sum(map(bool, flatten(puzzle.entries))), "entry", "entries"),
        (sum(bool(marks) for row in puzzle.candidates for marks in row), "marked cell", ""),
    )
    parts = [counted(*count) for count in counts if count[0]]
    size = puzzle.size
    return f"Read from the picture: {size}x{size} {kind_name(puzzle)}; {listed(parts)}."
