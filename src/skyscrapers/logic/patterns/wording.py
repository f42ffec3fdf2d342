"""Sentences that the patterns, their other views and the judge share."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast

from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.patterns.chain import Chain, Group
from skyscrapers.logic.wording import spoken_cells
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import Layout
from skyscrapers.model.prose import listed
from skyscrapers.model.values import Candidate, Cell, CellSet, cells_in

PatternKey: TypeAlias = Literal[
    "skyscraper",
    "dual-two-string-kite",
    "two-string-kite",
    "dual-empty-rectangle",
    "empty-rectangle",
    "turbot-fish",
    "two-candidate-empty-rectangle",
    "grouped-skyscraper",
    "grouped-two-string-kite",
    "grouped-turbot-fish",
]
#: What players call each technique, the most specific first.
NAMES = {
    "skyscraper": "Skyscraper",
    "dual-two-string-kite": "Dual 2-String Kite",
    "two-string-kite": "2-String Kite",
    "dual-empty-rectangle": "Dual Empty Rectangle",
    "empty-rectangle": "Empty Rectangle",
    "turbot-fish": "Turbot Fish",
    "two-candidate-empty-rectangle": "Empty Rectangle",
    "grouped-skyscraper": "Grouped Skyscraper",
    "grouped-two-string-kite": "Grouped 2-String Kite",
    "grouped-turbot-fish": "Grouped Turbot Fish",
}


def pattern_key(technique: str) -> PatternKey:
    if technique not in NAMES:
        raise PuzzleError(f"{technique!r} is not a pattern: expected {listed(NAMES, 'or')}")
    return cast(PatternKey, technique)


def with_article(name: str) -> str:
    """
    >>> with_article("Empty Rectangle"), with_article("2-String Kite")
    ('an Empty Rectangle', 'a 2-String Kite')
    """
    if name.startswith("Locked") or name.endswith("Colouring"):
        return name
    return f"{'an' if name.startswith(('E', 'X')) else 'a'} {name}"


def also_known_as(names: Iterable[str]) -> str:
    """
    >>> also_known_as(["Skyscraper", "Turbot Fish"])
    'a Skyscraper that is also a Turbot Fish'
    """
    best, *others = map(with_article, dict.fromkeys(names))
    return f"{best} that is also {listed(others)}" if others else best


def block_word(layout: Layout) -> str:
    """`box`, `region`, or `box or region`."""
    return listed(dict.fromkeys(block.kind for block in layout.blocks), "or") or "box"


def named(layout: Layout, cells: Iterable[Cell], conjunction: str = "and") -> str:
    """Cells in a sentence, in reading order."""
    return _named(layout, tuple(cells), conjunction)


# Patterns overlap heavily, so the same few lists of cells are put into words again and again.
@lru_cache(maxsize=4096)
def _named(layout: Layout, cells: Group, conjunction: str) -> str:
    return spoken_cells(layout, sorted(cells), conjunction)


@lru_cache(maxsize=4096)
def written(layout: Layout, cells: Group) -> str:
    """Cells in notation."""
    return merged(layout, cells)


def walk(layout: Layout, chain: Chain, digit: int) -> str:
    """The chain from end to end, with the reason for each link."""
    a, b, c, d = chain.groups
    return (
        f"If {_are(layout, a)} not {digit}, then {_either(layout, b)} is, because "
        f"{chain.first.name} has no other place for it. Then {_are(layout, c)} not {digit}, "
        f"because {_are(layout, b)} in {chain.bridge.name} too, and that leaves only "
        f"{_either(layout, d)} for the {digit} of {chain.last.name}."
    )


def _are(layout: Layout, group: Group) -> str:
    return f"{named(layout, group)} are" if group[1:] else f"{layout.cell_names[group[0]]} is"


def _either(layout: Layout, group: Group) -> str:
    return named(layout, group, "or") if group[1:] else layout.cell_names[group[0]]


class Removal(NamedTuple):
    strikes: tuple[Candidate, ...]
    notation: str
    clause: str


@lru_cache(maxsize=4096)
def removal(layout: Layout, victims: CellSet, digit: int) -> Removal:
    cells = cells_in(victims)
    strikes = tuple([Candidate(cell, digit) for cell in cells])
    sees = "sees" if len(cells) == 1 else "see"
    clause = f"{spoken_cells(layout, cells)}, which {sees} both, cannot be {digit}"
    return Removal(strikes, outcome(layout, strikes=strikes), clause)


def seeing_both(layout: Layout, chain: Chain, digit: int) -> str:
    """The last clause of a chain's explanation, once its two ends have been named."""
    return removal(layout, chain.victims, digit).clause


def bare_chain(layout: Layout, chain: Chain, digit: int) -> str:
    """As HoDoKu writes a chain: `r2c6 =8= r7c6 -8- r7c9 =8= r9c8`."""
    a, b, c, d = [written(layout, group) for group in chain.groups]
    return f"{a} ={digit}= {b} -{digit}- {c} ={digit}= {d}"


def in_eureka(layout: Layout, chain: Chain, digit: int) -> str:
    """What `notation.eureka` gives, at a fraction of the cost for a chain of known shape."""
    a, b, c, d = [written(layout, group) for group in chain.groups]
    return f"({digit}){a} = {b} - {c} = {d} => {removal(layout, chain.victims, digit).notation}"
