"""Singles: a cell with one value left, or a value with one cell left."""

from collections.abc import Iterator
from functools import lru_cache

from skyscrapers.logic.grid.parks import with_placed_parks
from skyscrapers.logic.marks import cells_by_mark_count, parks_missing
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import (
    all_of,
    confines,
    named,
    number_word,
    spoken,
    spoken_cells,
    spoken_values,
)
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.position import Position
from skyscrapers.model.values import (
    PARK,
    Candidate,
    Cell,
    CellSet,
    cell_set,
    cells_in,
    value_bit,
    values_in,
)
from skyscrapers.search.budget import Budget


def full_houses(position: Position, budget: Budget) -> Iterator[Step]:
    """The last empty cell of a house takes the one value that the house lacks."""
    layout, values = position.layout, position.values
    lone, paired, others = cells_by_mark_count(position)
    marked = lone | paired | others
    for cell in cells_in(lone):
        for house in layout.houses_of[cell]:
            if house.cell_set & marked != 1 << cell:
                continue
            if [values[peer] for peer in house.cells].count(0) == 1:
                (value,) = values_in(position.marks[cell])
                text = (
                    f"{layout.cell_names[cell]} is the last empty cell in {house.name}, so it "
                    f"takes the missing {named(value)}."
                )
                parts = (Part("last empty cell", "key", (cell,), (value,), (house,)),)
                yield _step(position, "full-house", "Full House", [cell], value, text, parts)
                break


def naked_singles(position: Position, budget: Budget) -> Iterator[Step]:
    """Every cell holds something, so a cell with one mark left holds that."""
    for cell in cells_in(cells_by_mark_count(position)[0]):
        yield _naked_single(position, cell)


def hidden_singles(position: Position, budget: Budget) -> Iterator[Step]:
    """A house holds every value, so a value with one place left in it stands there.

    Likewise, a house that lacks k parks and has k places for them has a park in each.
    """
    layout = position.layout
    several_parks = position.puzzle.parks > 1
    found = set()
    # Boxes and regions come first, because that is where the eye finds them soonest.
    for in_blocks in (True, False) if layout.blocks else (False,):
        for value, places in position.places.items():
            repeats = several_parks and value == PARK
            most = position.puzzle.parks if repeats else 1
            for house, cells in _few_places(layout, places, most, in_blocks) if places else ():
                if repeats and cells.bit_count() != parks_missing(position, house):
                    continue
                if (cells, value) not in found:
                    found.add((cells, value))
                    step = _hidden_single(position, house, cells, value)
                    yield with_placed_parks(step, [house]) if repeats else step


@lru_cache(maxsize=256)
def _few_places(
    layout: Layout, places: CellSet, most: int, in_blocks: bool
) -> list[tuple[House, CellSet]]:
    """The houses with up to `most` of a value's places. Most values outlast a step untouched."""
    houses = layout.blocks if in_blocks else layout.lines + layout.extra_lines
    return [
        (house, cells)
        for house in houses
        if (cells := places & house.cell_set) and cells.bit_count() <= most
    ]


def _naked_single(position: Position, cell: Cell) -> Step:
    layout, values = position.layout, position.values
    (value,) = values_in(position.marks[cell])
    unexplained = position.puzzle.all_values ^ position.marks[cell]
    reasons, witnesses, houses = [], [], []
    if (limits := position.puzzle.limits) and cell in limits.signs:
        unexplained &= position.puzzle.cell_values[cell]
        reasons.append(f"it {limits.limit_of(cell)}")
    for house in layout.houses_of[cell]:
        held = 0
        for peer in house.cells:
            other = values[peer]
            if not other or (other == PARK and parks_missing(position, house)):
                continue
            if unexplained & (bit := value_bit(other)):
                held |= bit
                witnesses.append(peer)
        if held:
            unexplained ^= held
            has = spoken_values(held)
            if position.puzzle.parks > 1:
                has = has.replace(spoken(PARK), f"{all_of(position.puzzle.parks)} its parks")
            reasons.append(f"{house.name} has {has}")
            houses.append(house)
            if not unexplained:
                break
    if unexplained:
        verb = "have" if unexplained.bit_count() > 1 else "has"
        reasons.append(f"{spoken_values(unexplained)} {verb} already been ruled out")
    text = f"{layout.cell_names[cell]} can only be {spoken(value)}: {'; '.join(reasons)}."
    parts: tuple[Part, ...] = (Part("only mark", "key", (cell,), (value,)),)
    if witnesses:
        parts += (Part("already used", "support", tuple(witnesses), (), tuple(houses)),)
    return _step(position, "naked-single", "Naked Single", [cell], value, text, parts)


def _hidden_single(position: Position, house: House, places: CellSet, value: int) -> Step:
    layout, cells = position.layout, cells_in(places)
    where = spoken_cells(layout, cells)
    wanted = f"its {number_word(len(cells))} missing parks" if len(cells) > 1 else spoken(value)
    text = confines([house], wanted, where)
    others = cell_set([cell for cell in house.cells if not position.values[cell]]) ^ places
    blockers, unexplained = _blockers(position, others, value)
    reasons = []
    if blockers:
        many = len(blockers) > 1
        blocked = spoken_cells(layout, cells_in(others ^ unexplained))
        reasons.append(
            f"the {named(value)}{'s' * many} in {spoken_cells(layout, blockers)} "
            f"{'keep' if many else 'keeps'} it out of {blocked}"
        )
    if limits := position.puzzle.limits:
        for cell in cells_in(unexplained):
            if not position.puzzle.cell_values[cell] & value_bit(value):
                unexplained ^= 1 << cell
                reasons.append(f"{layout.cell_names[cell]} {limits.limit_of(cell)}")
    if unexplained:
        struck = spoken_cells(layout, cells_in(unexplained))
        reasons.append(f"{spoken(value)} has already been ruled out of {struck}")
    text += f": {', and '.join(reasons)}." if reasons else "."
    parts: tuple[Part, ...] = (Part("only place", "key", tuple(cells), (value,), (house,)),)
    if blockers:
        parts += (Part("rules out the rest", "support", tuple(blockers)),)
    return _step(position, "hidden-single", "Hidden Single", cells, value, text, parts)


def _blockers(position: Position, cells: CellSet, value: int) -> tuple[list[Cell], CellSet]:
    """A few filled cells that keep `value` out of `cells`, and the cells that none of them sees."""
    if value == PARK and position.puzzle.parks > 1:
        return [], cells
    peers = position.layout.peer_sets
    values = position.values
    holders = [cell for cell, held in enumerate(values) if held == value and peers[cell] & cells]
    holders.sort(key=lambda holder: -(peers[holder] & cells).bit_count())
    blockers = []
    for holder in holders:
        if peers[holder] & cells:
            blockers.append(holder)
            cells &= ~peers[holder]
    return sorted(blockers), cells


def _step(
    position: Position,
    key: str,
    name: str,
    cells: list[Cell],
    value: int,
    text: str,
    parts: tuple[Part, ...],
) -> Step:
    fills = tuple([Candidate(cell, value) for cell in cells])
    return Step(
        position=position,
        technique=key,
        name=name,
        text=text,
        notation=f"{name}: {outcome(position.layout, fills)}",
        fills=fills,
        digit=value,
        parts=parts,
    )
