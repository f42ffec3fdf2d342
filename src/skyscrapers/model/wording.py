"""A puzzle's name and its rules, as a player is told them."""

from typing import NamedTuple

from skyscrapers.model.prose import counted, listed
from skyscrapers.model.puzzle import Puzzle


class Paragraph(NamedTuple):
    title: str
    text: str


def kind_name(puzzle: Puzzle) -> str:
    """What a publisher would call it.

    >>> kind_name(Puzzle(6, boxes=(2, 3), clue_kind="sum", diagonals=True, parks=1))
    'Sum Skyscrapers with boxes, diagonals and 1 park'
    """
    if puzzle.has_ring:
        name, implied = puzzle.meaning.title, "count"
        if name == "Skyscrapers" and puzzle.boxes:
            name, implied = "Skyscraper Sudoku", "boxes"
    else:
        name, implied = ("Jigsaw Sudoku", "regions") if not puzzle.boxes else ("Sudoku", "boxes")
        name = name if puzzle.layout.blocks else "Latin square"
    extras = [rule.name for rule in puzzle.rules if not rule.is_among((implied, "clues"))]
    return f"{name} with {listed(extras)}" if extras else name


def rules_in_words(puzzle: Puzzle) -> list[Paragraph]:
    """The rule of the rows and columns, and then each of the puzzle's own.

    >>> rules_in_words(Puzzle(5, parks=1))[0].text
    'Fill the grid so that every row and column holds each height from 1 to 4 once, and 1 park.'
    """
    noun = "height" if puzzle.has_ring else "digit"
    parks = f", and {counted(puzzle.parks, 'park')}" if puzzle.parks else ""
    filling = (
        f"Fill the grid so that every row and column holds each {noun} from 1 to {puzzle.tallest} "
        f"once{parks}."
    )
    own = [Paragraph(rule.title, rule.words(noun)) for rule in puzzle.rules]
    return [Paragraph("Rows and columns", filling), *own]
