"""Fish: locked sets of lines, for one value."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.logic.grid.subsets import locked_sets, small_unions
from skyscrapers.logic.marks import common_peers, marks_among, unrepeated_places
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.technique import Finder
from skyscrapers.logic.wording import (
    all_of,
    cannot_be,
    confines,
    named,
    number_word,
    peers_lose,
    spoken,
    spoken_cells,
    spoken_houses,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import CellSet, cells_in, value_bit, value_name
from skyscrapers.search.budget import Budget, remembered

FishKind: TypeAlias = Literal["", "Finned", "Sashimi"]

_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}
_MOST_LINES_ACROSS_A_BLOCK = 4


class _Fish(NamedTuple):
    kind: FishKind
    base: tuple[House, ...]
    cover: tuple[House, ...]
    fins: CellSet
    victims: CellSet


def fish(size: int, kind: FishKind = "") -> Finder:
    return partial(_fish, size, kind)


def _fish(size: int, kind: FishKind, position: Position, budget: Budget) -> Iterator[Step]:
    """k base rows that have a value only in k cover columns supply it to all those columns.

        . 5 . . 5 .     The columns' other cells (*) lose it. Rows and columns can swap roles.
        . * . . * .
        . 5 . . 5 .

    Base candidates outside the cover are fins. Either a fin is true or the plain fish holds, so a
    cover cell that sees every fin loses the value. The fish is Sashimi when, without its fins, a
    base line would have just one candidate.
    """
    layout = position.layout
    search = partial(_finned_fish, budget=budget) if kind else _plain_fish
    for value, places in unrepeated_places(position).items():
        if places.bit_count() > 2 * size:
            for found in search(layout, places, size):
                if found.kind == kind:
                    yield _step(position, value, found)


def _name(size: int, kind: FishKind) -> str:
    return f"{kind} {_NAMES[size]}".lstrip()


def _key(name: str) -> str:
    return name.lower().replace(" ", "-")


@lru_cache(maxsize=256)
def _crossings(
    layout: Layout, places: CellSet
) -> list[tuple[tuple[House, ...], tuple[House, ...], list[int]]]:
    """Rows then columns as the base: the base lines, the cover lines, and which ones meet."""
    by_row, by_column = [0] * layout.size, [0] * layout.size
    for cell in cells_in(places):
        row, column = divmod(cell, layout.size)
        by_row[row] |= 1 << column
        by_column[column] |= 1 << row
    return [(layout.rows, layout.columns, by_row), (layout.columns, layout.rows, by_column)]


def _pick(lines: tuple[House, ...], chosen: int) -> tuple[tuple[House, ...], CellSet]:
    picked = tuple([lines[number] for number in cells_in(chosen)])
    return picked, sum([line.cell_set for line in picked])


@lru_cache(maxsize=1024)
def _plain_fish(layout: Layout, places: CellSet, size: int) -> list[_Fish]:
    found: list[_Fish] = []
    for bases, covers, crossings in _crossings(layout, places):
        for chosen, crossed in locked_sets(crossings, size):
            base, base_cells = _pick(bases, chosen)
            cover, cover_cells = _pick(covers, crossed)
            found.append(_Fish("", base, cover, 0, places & cover_cells & ~base_cells))
    return found


@remembered(1024)
def _finned_fish(layout: Layout, places: CellSet, size: int, *, budget: Budget) -> list[_Fish]:
    fin_lines = _most_fin_lines(layout)
    found: list[_Fish] = []
    for bases, covers, crossings in _crossings(layout, places):
        for chosen, crossed in small_unions(crossings, size, size + fin_lines):
            if crossed.bit_count() > size:
                budget.check_clock()
                found += _with_fins(layout, places, _pick(bases, chosen), _pick(covers, crossed))
    return sorted(found, key=lambda each: each.fins.bit_count())


@lru_cache(maxsize=16)
def _most_fin_lines(layout: Layout) -> int:
    """A victim sees the fins across a block or along a diagonal, so they lie in only so many.

    A long region would allow more, but nobody could follow such a fish.
    """
    spans = [
        len({layout.houses_of[cell][axis] for cell in block.cells})
        for block in layout.blocks
        for axis in (0, 1)
    ]
    return min(max(spans, default=1), _MOST_LINES_ACROSS_A_BLOCK) - 1 + len(layout.extra_lines)


def _with_fins(
    layout: Layout,
    places: CellSet,
    bases: tuple[tuple[House, ...], CellSet],
    crossing: tuple[tuple[House, ...], CellSet],
) -> Iterator[_Fish]:
    """The fish that remain when some of the lines crossing a base are left out of the cover."""
    (base, base_cells), (lines, line_cells) = bases, crossing
    body, exposed = places & base_cells, places & line_cells & ~base_cells
    finned = [
        (line, reach)
        for line in lines
        if (reach := common_peers(layout, body & line.cell_set) & exposed & ~line.cell_set)
    ]
    for left_out in combinations(finned, len(lines) - len(base)):
        fins, victims = 0, exposed
        for line, reach in left_out:
            fins |= body & line.cell_set
            victims &= reach
        if victims and (fewest := min([(body & ~fins & b.cell_set).bit_count() for b in base])):
            cover = tuple([line for line in lines if not line.cell_set & fins])
            yield _Fish("Finned" if fewest > 1 else "Sashimi", base, cover, fins, victims)


def _step(position: Position, value: int, found: _Fish) -> Step:
    layout = position.layout
    kind, base, cover, fins, victims = found
    name = _name(len(base), kind)
    strikes = marks_among(position, victims, value_bit(value))
    body = position.places[value] & sum([line.cell_set for line in base]) & ~fins
    parts: tuple[Part, ...] = (
        Part("base", "key", tuple(cells_in(body)), (value,), base),
        Part("cover", "support", houses=cover),
    )
    shape = [_written(layout, base), _written(layout, cover)]
    if fins:
        parts += (Part("fin", "extra", tuple(cells_in(fins)), (value,)),)
        shape += [f"f{layout.cell_names[fin]}" for fin in cells_in(fins)]
    return Step(
        position=position,
        technique=_key(name),
        name=name,
        text=_text(position, value, found),
        notation=f"{name}: {value_name(value)} {' '.join(shape)} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        digit=value,
        parts=parts,
    )


def _written(layout: Layout, lines: tuple[House, ...]) -> str:
    separator = "," if layout.size > 9 else ""
    return lines[0].kind[0] + separator.join([str(line.number + 1) for line in lines])


def _text(position: Position, value: int, found: _Fish) -> str:
    layout = position.layout
    _, base, cover, fins, victims = found
    strikes = marks_among(position, victims, value_bit(value))
    size, covers = len(base), f"{cover[0].kind}s"
    confined = confines(base, spoken(value), spoken_houses(cover))
    supply = (
        f"these {number_word(size)} {base[0].kind}s supply the {named(value)} of "
        f"{all_of(size)} {covers}"
    )
    if not fins:
        return (
            f"{confined}. Each of these {base[0].kind}s needs its own {named(value)}, and no two "
            f"can share a {cover[0].kind}, so {supply}. Therefore {cannot_be(layout, strikes)}."
        )
    many = fins.bit_count() > 1
    return (
        f"{confined}, or in {spoken_cells(layout, cells_in(fins), 'or')} (the fin{'s' * many}). "
        f"If {'no fin is' if many else 'the fin is not'} {spoken(value)}, {supply}, and then "
        f"{cannot_be(layout, strikes)}. The same holds if {'a' if many else 'the'} fin is "
        f"{spoken(value)}: {peers_lose(layout, strikes, 'every fin' if many else 'the fin')}"
    )
