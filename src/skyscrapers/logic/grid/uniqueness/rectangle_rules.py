"""Unique Rectangles: the ways in which a rectangle must avoid holding just its pair."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple, TypeAlias

from skyscrapers.logic.grid.subsets import small_unions
from skyscrapers.logic.grid.uniqueness.rectangles import Rectangle, rectangles
from skyscrapers.logic.marks import marks_among, repeating_cells
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import (
    all_of,
    cannot_be,
    confines,
    number_word,
    peers_lose,
    spoken,
    spoken_cells,
    spoken_houses,
    spoken_values,
)
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.values import (
    Candidate,
    ValueSet,
    cell_set,
    cells_in,
    value_bit,
    value_name,
    values_in,
)
from skyscrapers.search.budget import Budget


class _Finding(NamedTuple):
    strikes: tuple[Candidate, ...]
    reason: str
    parts: tuple[Part, ...] = ()


_Argument: TypeAlias = Callable[[Position, Rectangle], Iterator[_Finding]]


def _one_roof(position: Position, rectangle: Rectangle) -> Iterator[_Finding]:
    """Type 1. Only one corner has other marks, so it holds one of them."""
    if len(rectangle.roof) == 1:
        layout = position.layout
        strikes = marks_among(position, cell_set(rectangle.roof), rectangle.pair)
        roof = spoken_cells(layout, rectangle.roof)
        yield _Finding(strikes, f"Only {roof} has any other mark, so {cannot_be(layout, strikes)}.")


def _one_extra(position: Position, rectangle: Rectangle, side_by_side: bool) -> Iterator[_Finding]:
    """Types 2 (side by side) and 5. The only other mark is c, so one of the roof cells is c."""
    layout, roof = position.layout, rectangle.roof
    extras = _extras(position, rectangle)
    if len(roof) < 2 or extras.bit_count() != 1 or _is_side(rectangle) != side_by_side:
        return
    if cell_set(roof) & repeating_cells(position):
        return
    if strikes := marks_among(position, layout.seen_by_all(roof), extras):
        yield _Finding(
            strikes,
            f"Their only other mark is {spoken_values(extras)}, so at least one of "
            f"{spoken_cells(layout, roof)} is {spoken_values(extras)}. "
            + peers_lose(layout, strikes, all_of(len(roof))),
        )


def _roof_subset(position: Position, rectangle: Rectangle) -> Iterator[_Finding]:
    """Type 3. One of two roof cells holds an extra, so they act as one cell in a naked subset."""
    layout, marks, roof = position.layout, position.marks, cell_set(rectangle.roof)
    extras, avoided = _extras(position, rectangle), repeating_cells(position)
    if not _is_side(rectangle) or extras.bit_count() < 2 or roof & avoided:
        return
    for size in range(extras.bit_count() - 1, 5):
        for house in layout.houses_holding(roof):
            cells = [cell for cell in cells_in(house.cell_set & ~roof & ~avoided) if marks[cell]]
            for chosen, values in small_unions([marks[c] | extras for c in cells], size, size + 1):
                helpers = tuple([cells[index] for index in cells_in(chosen)])
                subset = roof | cell_set(helpers)
                houses = layout.houses_holding(subset)
                others = cell_set(cell for each in houses for cell in each.cells) ^ subset
                if strikes := marks_among(position, others, values):
                    yield _Finding(
                        strikes,
                        f"So {spoken_cells(layout, rectangle.roof, 'or')} is "
                        f"{spoken_values(extras, 'or')}. That cell and "
                        f"{spoken_cells(layout, helpers)} are {number_word(size + 1)} cells of "
                        f"{spoken_houses(houses)} that can only hold {spoken_values(values)}, and "
                        f"they use up {all_of(size + 1)}. So {cannot_be(layout, strikes)}.",
                        (Part("subset", "support", helpers, values_in(values), tuple(houses)),),
                    )


def _locked_roof(position: Position, rectangle: Rectangle) -> Iterator[_Finding]:
    """Type 4. A house has a only in two roof cells, so b in either would complete the rectangle."""
    if not _is_side(rectangle):
        return
    layout, roof = position.layout, cell_set(rectangle.roof)
    where = spoken_cells(layout, rectangle.roof, "or")
    for a, b in permutations(values_in(rectangle.pair)):
        strikes = marks_among(position, roof, value_bit(b))
        for house in layout.houses_holding(roof):
            if strikes and _only_in_corners(position, rectangle, [house], a):
                yield _Finding(
                    strikes,
                    f"{_floor(position, rectangle)} {confines([house], spoken(a), where)}, so "
                    f"{spoken(b)} in either of them would complete the forbidden filling. "
                    f"So {cannot_be(layout, strikes)}.",
                    (Part("only in the corners", "support", houses=(house,)),),
                )


def _locked_diagonal(position: Position, rectangle: Rectangle) -> Iterator[_Finding]:
    """Type 6. Both rows have a only in the corners, and the floor cells are opposite.

    An a in one roof cell would make both floor cells b, and so the other roof cell a.
    """
    if len(rectangle.roof) != 2 or _is_side(rectangle):
        return
    layout, (one, other) = position.layout, rectangle.roof
    for a, b in permutations(values_in(rectangle.pair)):
        strikes = marks_among(position, cell_set(rectangle.roof), value_bit(a))
        for lines in zip(layout.houses_of[one][:2], layout.houses_of[other][:2]):
            if strikes and _only_in_corners(position, rectangle, list(lines), a):
                yield _Finding(
                    strikes,
                    f"{_floor(position, rectangle)} "
                    f"{confines(sorted(lines), spoken(a), 'these corners')}. "
                    f"If {spoken_cells(layout, rectangle.roof, 'or')} "
                    f"were {spoken(a)}, {spoken_cells(layout, rectangle.floor)} would be "
                    f"{spoken(b)} and the last corner {spoken(a)}, which is the forbidden filling. "
                    f"So {cannot_be(layout, strikes)}.",
                    (Part("only in the corners", "support", houses=lines),),
                )


def _hidden(position: Position, rectangle: Rectangle) -> Iterator[_Finding]:
    """The row and column of the corner opposite a floor cell have a only in the corners.

    A b in that corner would make both its neighbours a, and so the floor cell b.
    """
    layout, names = position.layout, position.layout.cell_names
    for floor in rectangle.floor if len(rectangle.roof) > 1 else ():
        corner = rectangle.opposite(floor)
        lines = layout.houses_of[corner][:2]
        sides = [cell for cell in rectangle.corners if cell not in (floor, corner)]
        for a, b in permutations(values_in(rectangle.pair)):
            strikes = marks_among(position, 1 << corner, value_bit(b))
            if strikes and _only_in_corners(position, rectangle, list(lines), a):
                yield _Finding(
                    strikes,
                    f"{confines(lines, spoken(a), 'these corners')}. If "
                    f"{names[corner]} were {spoken(b)}, {spoken_cells(layout, sides)} would be "
                    f"{spoken(a)}, and {names[floor]} (only {spoken_values(rectangle.pair, 'or')}) "
                    f"would be {spoken(b)}, which is the forbidden filling. "
                    f"So {cannot_be(layout, strikes)}.",
                    (Part("only in the corners", "support", houses=lines),),
                )


def _is_side(rectangle: Rectangle) -> bool:
    """Whether the roof is two neighbouring corners."""
    return len(rectangle.roof) == 2 and rectangle.opposite(rectangle.roof[0]) != rectangle.roof[1]


def _extras(position: Position, rectangle: Rectangle) -> ValueSet:
    marks = 0
    for corner in rectangle.roof:
        marks |= position.marks[corner]
    return marks & ~rectangle.pair


def _only_in_corners(
    position: Position, rectangle: Rectangle, houses: list[House], value: int
) -> bool:
    outside = position.places[value] & ~cell_set(rectangle.corners)
    return not any(outside & house.cell_set for house in houses)


def _floor(position: Position, rectangle: Rectangle) -> str:
    return f"{spoken_cells(position.layout, rectangle.floor)} have no other marks."


def _steps(
    key: str, name: str, argue: _Argument, position: Position, budget: Budget
) -> Iterator[Step]:
    told = set()
    for rectangle in rectangles(position.layout, position.marks, position.puzzle.parks):
        budget.check_clock()
        for finding in argue(position, rectangle):
            if (rectangle, finding.strikes) not in told:
                told.add((rectangle, finding.strikes))
                yield _step(position, key, name, rectangle, finding)


def _step(position: Position, key: str, name: str, rectangle: Rectangle, finding: _Finding) -> Step:
    layout, pair = position.layout, values_in(rectangle.pair)
    title = name.replace("Unique Rectangle Type", "Uniqueness Test")
    return Step(
        position=position,
        technique=key,
        name=name,
        text=(
            f"The four corners {spoken_cells(layout, rectangle.corners)} cannot all be "
            f"{spoken_values(rectangle.pair, 'or')}: swapping the two would give a second "
            f"solution, and this puzzle has only one. {finding.reason}"
        ),
        notation=(
            f"{title}: {'/'.join(map(value_name, pair))} in {merged(layout, rectangle.corners)} "
            f"=> {outcome(layout, (), finding.strikes)}"
        ),
        strikes=finding.strikes,
        parts=(
            Part("rectangle", "key", rectangle.corners, pair),
            Part("other marks", "extra", rectangle.roof, values_in(_extras(position, rectangle))),
            *finding.parts,
        ),
    )


type_1 = partial(_steps, "unique-rectangle-1", "Unique Rectangle Type 1", _one_roof)
type_2 = partial(
    _steps, "unique-rectangle-2", "Unique Rectangle Type 2", partial(_one_extra, side_by_side=True)
)
type_3 = partial(_steps, "unique-rectangle-3", "Unique Rectangle Type 3", _roof_subset)
type_4 = partial(_steps, "unique-rectangle-4", "Unique Rectangle Type 4", _locked_roof)
type_5 = partial(
    _steps, "unique-rectangle-5", "Unique Rectangle Type 5", partial(_one_extra, side_by_side=False)
)
type_6 = partial(_steps, "unique-rectangle-6", "Unique Rectangle Type 6", _locked_diagonal)
hidden = partial(_steps, "hidden-rectangle", "Hidden Rectangle", _hidden)
