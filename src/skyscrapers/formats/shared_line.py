"""A line that holds a link in a sentence, several puzzles, or a puzzle with its answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from skyscrapers.formats.ambiguous.choice import Choice, Reading, choose
from skyscrapers.formats.registry import recognise
from skyscrapers.formats.source import Source
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten

_LONGEST_LINE = 100_000
# A comma also stands inside an ID, so it parts only what plainly starts or ends a puzzle.
_GAP = re.compile(
    r"""[\s;|"'<>]+|[(\[](?=http)|\]\(|,(?=\w+:|[\d.]{30})|(?<=[\d.]{30})[,:](?![1-9]{3}\b)"""
)
_CELLS = re.compile(r"[\d.*_xX?-]+")
_FULL_GRID = re.compile(r"[1-9]{36}|[1-9]{81}|[1-9A-Ga-g]{256}")
_SHORTEST_PUZZLE = 12


class Word(NamedTuple):
    text: str
    offset: int


class SharedLine(NamedTuple):
    puzzles: list[Word]
    #: Grids with no blank, which are answers or regions.
    full_grids: list[Word]
    #: The rest of the line.
    remark: str

    def sources(self, source: Source) -> Iterator[Source]:
        """Each puzzle alone, in its place on the source's next line."""
        for text, offset in self.puzzles:
            yield Source([" " * offset + text], source.rules, source.order, source.number)

    def with_full_grids(self, choice: Choice) -> Choice:
        """A puzzle's own answer is dropped. Any other full grid is its regions, or gets a note."""
        puzzle = choice.taken
        if not isinstance(puzzle, Puzzle) or len(self.puzzles) > 1:
            return choice
        givens = flatten(puzzle.givens)
        for text, _ in self.full_grids:
            pairs = zip(givens, text)
            if len(text) == len(givens) and all(g in (0, int(c, 17)) for g, c in pairs):
                continue
            from skyscrapers.formats.typed.region_map import plain_map

            if puzzle.boxes and len(text) == len(givens) and (regions := plain_map(text)):
                jigsaw = replace(puzzle, boxes=None, regions=regions)
                label = "a Jigsaw Sudoku, with the second grid as its regions"
                return choose([Reading(puzzle), Reading(jigsaw, label)], puzzle)
            choice = choice.noting(f"{quoted(text)} was skipped: it is not this puzzle's answer.")
        return choice


def split_line(line: str) -> SharedLine | None:
    """None if the line is best left whole to the reader of its format."""
    if len(line) > _LONGEST_LINE:
        return None
    text, mark, comment = line.partition(" # ")
    edges = [0, *(at for gap in _GAP.finditer(text) for at in gap.span()), len(text)]
    words = [Word(text[a:b], a) for a, b in zip(edges[::2], edges[1::2]) if b > a]
    long = [word for word in words if len(word.text) >= _SHORTEST_PUZZLE]
    if len(long) < 2 and not (len(words) > 1 and any(map(_is_link, long))):
        return None
    longest = max((len(word.text) for word in long if _CELLS.fullmatch(word.text)), default=0)
    full_grids = [word for word in long if _FULL_GRID.fullmatch(word.text)]
    puzzles = [word for word in long if word not in full_grids and _is_puzzle(word, longest)]
    if not puzzles or (len(puzzles) + len(full_grids) < 2 and not any(map(_is_link, long))):
        return None
    rest = [word.text for word in words if word not in puzzles and word not in full_grids]
    return SharedLine(puzzles, full_grids, " ".join(rest) + mark + comment)


def _is_link(word: Word) -> bool:
    """A game ID counts as one."""
    return bool(re.search(r"://|#v=|^\d\w{0,8}:\w*[/_]", word.text))


def _is_puzzle(word: Word, longest_run: int) -> bool:
    if _CELLS.fullmatch(word.text):
        # A much shorter run of digits is a hash or a rating.
        return len(word.text) * 2 > max(longest_run, 60)
    found = recognise(Source([word.text]))
    if not found or found.multiline:
        return False
    # A link to an unknown site only says where the puzzle is from, unless its cells are in it.
    return not found.guesses or bool(re.search(r"[\d.]{81}", word.text))
