"""The sentences of a what-if.

A reader has the marks as they stood before the assumption, so each single starts from those and
says what became of the others.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import cannot_be, named, spoken, spoken_cells, spoken_values
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised, counted, listed
from skyscrapers.model.values import PARK, Candidate, Cell, cells_in, value_set, values_in

WHAT_IF = "what-if"
ASSUMPTION = "assumption"
_NAME = "What If"
#: Checking this many orders is about as much work as one more step.
ORDERS_A_STEP = 4
# The summary spells out this many placements, and counts any more.
_LONGEST_SUMMARY = 3


def length_of(step: Step) -> float:
    """A what-if's steps between assumption and contradiction, a list counting as several."""
    return length_of_all(step.substeps[1:-1])


def length_of_all(steps: Iterable[Step]) -> float:
    return sum(
        [
            2 + length_of(step) if step.substeps else 1 + len(step.orders) / ORDERS_A_STEP
            for step in steps
        ]
    )


def assumption(position: Position, assumed: Candidate) -> Step:
    layout, (cell, value) = position.layout, assumed
    return Step(
        position=position,
        technique=ASSUMPTION,
        name="Assumption",
        text=f"Suppose that {layout.cell_names[cell]} is {spoken(value)}.",
        notation=f"Assumption: {outcome(layout, [assumed])}",
        fills=(assumed,),
        parts=(Part("assumption", "extra", (cell,), (value,)),),
    )


def wide_assumption(
    position: Position, assumed: Sequence[Candidate], rest: Sequence[Candidate], house: House | None
) -> Step:
    """One of several values of a cell, or places in `house`, and so none of the `rest`."""
    layout = position.layout
    cells, values = ({*each} for each in zip(*assumed))
    claim = one_of(position, assumed, house)
    if house:
        excluded = spoken_cells(layout, [cell for cell, _ in rest], "or")
        excluded = f"in {excluded}"
    else:
        excluded = spoken_values(value_set([value for _, value in rest]), "or")
    houses = (house,) if house else ()
    return Step(
        position=position,
        technique=ASSUMPTION,
        name="Assumption",
        text=f"Suppose that {claim}, and so not {excluded}.",
        notation=f"Assumption: {outcome(layout, (), rest)}",
        strikes=tuple(rest),
        parts=(Part("assumption", "extra", tuple(sorted(cells)), tuple(sorted(values)), houses),),
    )


def one_of(position: Position, options: Sequence[Candidate], house: House | None) -> str:
    """`r1c2 is 3 or 4`, or `the 7 of column 2 is in r3c2 or r4c2`"""
    layout, (cell, value) = position.layout, options[0]
    if house:
        places = spoken_cells(layout, [at for at, _ in options], "or")
        return f"the {named(value)} of {house.name} is in {places}"
    values = spoken_values(value_set([each for _, each in options]), "or")
    return f"{layout.cell_names[cell]} is {values}"


def single(start: Position, position: Position, forced: Candidate, house: House | None) -> Step:
    """The last value of a cell, or the last place in `house`, of those that `start` had."""
    layout, (cell, value) = position.layout, forced
    if house:
        name, history = "Hidden Single", partial(house_history, start, position, house, value)
        parts = [Part("house", "key", (cell,), (value,), (house,))]
        lost = [Candidate(each, value) for each in _lost_places(start, position, house, value)]
    else:
        name, history = "Naked Single", partial(cell_history, start, position, cell)
        parts = [Part("cell", "key", (cell,), (value,))]
        lost = [Candidate(cell, each) for each in values_in(start.marks[cell]) if each != value]
    causes = {cause for each in lost if (cause := _cause(position, each)) is not None}
    if causes:
        parts.append(Part("cause", "support", tuple(sorted(causes))))
    return Step(
        position=position,
        technique=name.lower().replace(" ", "-"),
        name=name,
        text=lambda: f"{history()}. So {layout.cell_names[cell]} is {spoken(value)}.",
        notation=f"{name}: {outcome(layout, [forced])}",
        fills=(forced,),
        digit=value,
        parts=tuple(parts),
    )


def cell_history(start: Position, position: Position, cell: Cell) -> str:
    """`r1c2 could be 3, 5 or 7. Now r1c9 has the 3 and the 7 has been struck out`"""
    names, marks = position.layout.cell_names, start.marks[cell]
    events, struck = [], []
    for value in values_in(marks & ~position.marks[cell]):
        cause = _cause(position, Candidate(cell, value))
        if cause is None:
            struck.append(f"the {named(value)}")
        else:
            events.append(f"{names[cause]} has the {named(value)}")
    if struck:
        events.append(f"{listed(struck)} {'have' if struck[1:] else 'has'} been ruled out")
    could = "could be" if marks.bit_count() > 1 else "could only be"
    return _history(f"{names[cell]} {could} {spoken_values(marks, 'or')}", events)


def house_history(start: Position, position: Position, house: House, value: int) -> str:
    """`In row 1, 5 could go in r1c2 or r1c4. Now r1c2 is 3`"""
    layout = position.layout
    losers: dict[tuple[str, str], list[Cell]] = {}
    for cell in _lost_places(start, position, house, value):
        losers.setdefault(_how_lost(position, Candidate(cell, value)), []).append(cell)
    events = [
        (several if cells[1:] else one).format(spoken_cells(layout, cells))
        for (one, several), cells in losers.items()
    ]
    places = cells_in(start.places[value] & house.cell_set)
    could = "could go" if places[1:] else "could only go"
    opening = f"In {house.name}, {spoken(value)} {could} in {spoken_cells(layout, places, 'or')}"
    return _history(opening, events)


def what_if(steps: Sequence[Step], contradiction: Step, gist: str) -> Step:
    """The whole argument as one step, from its assumption and consequences and how they end."""
    first, *consequences = steps
    position, layout = first.position, first.position.layout
    supposed = first.parts[0]
    strikes = tuple([Candidate(at, each) for at in supposed.cells for each in supposed.values])
    fills = [fill for step in consequences for fill in step.fills]
    if not consequences:
        argument = f"Then {gist}."
    elif len(fills) <= _LONGEST_SUMMARY and all(step.fills for step in consequences):
        forced = listed(f"{layout.cell_names[at]} is {spoken(each)}" for at, each in fills)
        argument = f"Then {forced}, and {gist}."
    else:
        argument = f"After {counted(len(consequences), 'step')}, {gist}."
    claim = one_of(position, strikes, next(iter(supposed.houses), None))
    trail = " -> ".join([outcome(layout, step.fills, step.strikes) for step in steps])
    forced_parts = [
        Part("follows", "support", tuple([at for at, each in fills if each == held]), (held,))
        for held in sorted({each for _, each in fills})
    ]
    return Step(
        position=position,
        technique=WHAT_IF,
        name=_NAME,
        text=f"Suppose that {claim}. {argument} So {cannot_be(layout, strikes)}.",
        notation=f"{_NAME}: {trail} -> {gist} => {outcome(layout, (), strikes)}",
        strikes=strikes,
        parts=(supposed, *forced_parts, *contradiction.parts),
        clues=contradiction.clues,
        substeps=(*steps, contradiction),
    )


def _history(opening: str, events: list[str]) -> str:
    # The comma keeps "ruled out of r1c1, and r1c2 is 3" from reading as a list of cells.
    joined = ", and ".join(filter(None, [", ".join(events[:-1]), *events[-1:]]))
    return capitalised(f"{opening}. Now {joined}" if events else opening)


def _how_lost(position: Position, lost: Candidate) -> tuple[str, str]:
    """A clause with a gap for the cells that lost the value so: for one, and for several."""
    layout, cause = position.layout, _cause(position, lost)
    if cause is None:
        return (f"{spoken(lost.value)} has been ruled out of {{}}",) * 2
    if cause == lost.cell:
        held = spoken(position.values[cause])
        return f"{{}} is {held}", f"{{}} are each {held}"
    shared = layout.houses_holding(1 << cause | 1 << lost.cell)[0]
    rest = f"{shared.name} with the {named(lost.value)} in {layout.cell_names[cause]}"
    return f"{{}} shares {rest}", f"{{}} share {rest}"


def _lost_places(start: Position, position: Position, house: House, value: int) -> list[Cell]:
    return cells_in(house.cell_set & start.places[value] & ~position.places[value])


def _cause(position: Position, lost: Candidate) -> Cell | None:
    """The newly filled cell that took a mark away: its own, or a peer with the same value."""
    if position.values[lost.cell]:
        return lost.cell
    if lost.value == PARK and position.puzzle.parks > 1:
        return None
    peers = position.layout.peers[lost.cell]
    return next((peer for peer in peers if position.values[peer] == lost.value), None)
