"""The argument that all the patterns share: strong link, weak link, strong link."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.values import Cell, CellSet, cell_set

#: Shapes depend only on where one digit may go, which most steps leave as it was. The finders
#: remember this many such sets.
REMEMBERED = 256

Group: TypeAlias = tuple[Cell, ...]


class Chain(NamedTuple):
    """Four groups of candidates for one digit: `a = b - c = d`.

    The `first` house has the digit only in a or b, the `last` only in c or d, and b and c lie in
    the `bridge`. If a is false then b is true, so c is false, so d is true. One end is therefore
    true, and a candidate that sees both ends is false.
    """

    groups: tuple[Group, Group, Group, Group]
    first: House
    bridge: House
    last: House
    #: The candidates that it removes.
    victims: CellSet

    @property
    def cells(self) -> CellSet:
        return cell_set(cell for group in self.groups for cell in group)

    @property
    def ends(self) -> Group:
        return self.groups[0] + self.groups[3]

    @property
    def middle(self) -> Group:
        return self.groups[1] + self.groups[2]

    @property
    def is_ungrouped(self) -> bool:
        """Whether it is four single cells, as an Empty Rectangle with two candidates is."""
        return sum(map(len, self.groups)) == 4


class Pattern(NamedTuple):
    """One instance, before it is put into words. A dual has two chains, and the rest have one."""

    technique: str
    digit: int
    chains: tuple[Chain, ...]

    @property
    def cells(self) -> CellSet:
        return self.chains[0].cells | self.chains[-1].cells

    @property
    def victims(self) -> CellSet:
        return self.chains[0].victims | self.chains[-1].victims


@lru_cache(maxsize=REMEMBERED)
def pairs_in(layout: Layout, places: CellSet) -> tuple[tuple[Cell, Cell, House], ...]:
    """The houses with just two of `places`. Two cells that pair in a line and a box count once."""
    pairs: dict[CellSet, tuple[Cell, Cell, House]] = {}
    for house in layout.houses:
        inside = places & house.cell_set
        if inside.bit_count() == 2 and inside not in pairs:
            pairs[inside] = (inside & -inside).bit_length() - 1, inside.bit_length() - 1, house
    return tuple(pairs.values())


@lru_cache(maxsize=REMEMBERED)
def strong_links(layout: Layout, places: CellSet) -> tuple[tuple[CellSet, CellSet, House], ...]:
    """The ways to split a house's places in two, where each half is one cell or a group."""
    links = {
        frozenset((1 << one, 1 << other)): (1 << one, 1 << other, house)
        for one, other, house in pairs_in(layout, places)
    }
    for house, overlaps in _overlaps(layout):
        inside = places & house.cell_set
        for overlap in overlaps if inside.bit_count() > 2 else ():
            group, rest = inside & overlap, inside & ~overlap
            if group.bit_count() > 1 and rest and any(rest & each == rest for each in overlaps):
                links.setdefault(frozenset((group, rest)), (group, rest, house))
    return tuple(links.values())


@lru_cache(maxsize=16)
def _overlaps(layout: Layout) -> list[tuple[House, list[CellSet]]]:
    """For each house, the cells that it shares with each block, or each line if it is a block."""
    lines = layout.lines + layout.extra_lines
    return [
        (
            house,
            [
                shared
                for other in (lines if house in layout.blocks else layout.blocks)
                if (shared := house.cell_set & other.cell_set)
            ],
        )
        for house in layout.houses
    ]
