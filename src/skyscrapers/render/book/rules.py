"""The rules, with examples, for just the kinds of puzzle that a book holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.values import parity_values
from skyscrapers.model.values import Grid, flatten
from skyscrapers.model.wording import Paragraph, rules_in_words
from skyscrapers.solving import solve

_CITY = (1, 2, 4, 3), (3, 1, 2, 4), (4, 3, 1, 2), (2, 4, 3, 1)
_CITY_REGIONS = (1, 1, 1, 2), (1, 2, 2, 2), (3, 3, 3, 4), (3, 4, 4, 4)


class Example(NamedTuple):
    puzzle: Puzzle
    answer: Grid
    text: str


_SUDOKU = Example(
    Puzzle(4, boxes=(2, 2), givens=[[2, 0, 0, 1], [0, 0, 0, 0], [0, 3, 0, 0], [0, 0, 4, 3]]),
    ((2, 4, 3, 1), (3, 1, 2, 4), (4, 3, 1, 2), (1, 2, 4, 3)),
    "This small example uses 1 to 4. Its top row lacks a 3 and a 4. The second column already "
    "has a 3, so the 4 goes there, and the 3 goes beside it.",
)
_JIGSAW = Example(
    Puzzle(4, regions=_CITY_REGIONS, givens=[[1, 2, 4, 0], [0] * 4, [0, 0, 0, 2], [0, 4, 0, 0]]),
    _CITY,
    "This small example uses 1 to 4. The region at the top left has a 1, a 2 and a 4, so its last "
    "cell, under the 1, takes the 3.",
)


def rules_for(puzzles: Sequence[Puzzle]) -> Iterator[Paragraph]:
    """Each rule once. One that puzzles word differently is told with all of their sentences."""
    noun = "height" if all(puzzle.has_ring for puzzle in puzzles) else "number"
    fillings = {rules_in_words(puzzle)[0] for puzzle in puzzles}
    if len(fillings) == 1:
        yield fillings.pop()
        noun = "height" if puzzles[0].has_ring else "digit"
    else:
        has_notes = any(puzzle.tallest < puzzle.size for puzzle in puzzles)
        unless = ", or as far as the note under the puzzle says" * has_notes
        yield fillings.pop()._replace(
            text=f"Fill the grid so that every row and column holds each {noun} once. "
            f"They run from 1 up to the number of cells in a row{unless}."
        )
    sentences: dict[str, dict[str, None]] = {}
    rules = (rule for puzzle in puzzles for rule in puzzle.rules)
    for rule in sorted(rules, key=lambda rule: rule.category):
        told = rule.words(noun).removesuffix(".").split(". ")
        sentences.setdefault(rule.title, {}).update(dict.fromkeys(told))
    yield from (Paragraph(title, ". ".join(told) + ".") for title, told in sentences.items())


def examples_for(puzzles: Sequence[Puzzle]) -> list[Example]:
    """One for each meaning of the clues, or if there are no clues, one for the first puzzle."""
    firsts = {puzzle.meaning.key: puzzle for puzzle in reversed(puzzles) if puzzle.has_ring}
    return [_example_like(puzzle) for _, puzzle in sorted(firsts.items()) or [("", puzzles[0])]]


def _example_like(puzzle: Puzzle) -> Example:
    example = _city(puzzle) if puzzle.has_ring else _JIGSAW if puzzle.regions else _SUDOKU
    if puzzle.limits and any(isinstance(sign, str) for sign in puzzle.limits.signs.values()):
        example = _with_parity(example)
    small, answer = example.puzzle, flatten(example.answer)
    # Clues of some meanings say too little to settle the example by themselves.
    while differences := solve(small).differences:
        small = small.with_numbers(
            {differences[0]: answer[small.layout.cell_named(differences[0])]}
        )
    return example._replace(puzzle=small)


def _city(puzzle: Puzzle) -> Example:
    blank = Puzzle(4, clue_kind=puzzle.clue_kind, regions=puzzle.regions and _CITY_REGIONS)
    heights, layout = flatten(_CITY), blank.layout
    clues = {
        edge.name: puzzle.meaning.read(heights[cell] for cell in layout.sight(edge))
        for edge in layout.edges
    }
    return Example(
        blank.with_numbers(clues),
        _CITY,
        "The top row of this example reads 1, 2, 4, 3. From the left you see the 1, the 2 and the "
        f"4, which hides the 3, so the clue is {clues['left 1']}. From the right you see only the "
        f"3 and the 4, which hides the 2 and the 1, so the clue is {clues['right 1']}.",
    )


def _with_parity(example: Example) -> Example:
    """Both answers have a 1 and a 2 in the middle of their second row."""
    free = (None,) * 4
    allowed = free, (None, *parity_values(4).values(), None), free, free
    return example._replace(
        puzzle=replace(example.puzzle, allowed=allowed),
        text=f"{example.text} The grey disc can take only 1 or 3, and the grey square only 2 or 4.",
    )
