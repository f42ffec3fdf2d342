"""List the ways to fill a line, and keep only the marks that some way uses."""

from collections.abc import Iterable, Iterator

from skyscrapers.logic.clues.view import View, open_views, views_along
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Step
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.prose import listed
from skyscrapers.search.budget import Budget
from skyscrapers.search.lines import Line
from skyscrapers.search.orders import count_orders

KEY = "line-orders"
NAME = "Line Orders"

#: Nobody checks a longer list on paper, so past this a line is argued by cases.
LONGEST_LIST = 12


def line_orders(position: Position, budget: Budget, longest: int = LONGEST_LIST) -> Iterator[Step]:
    """The true order is among those that fit the marks and clues, so a mark in none is false.

    The shortest lists come first, and of equal ones those that read a single clue.
    """
    return _steps(open_views(position), budget, longest)


def orders_steps(position: Position, line: House, budget: Budget) -> Iterator[Step]:
    """The useful lists of one row or column, shortest first."""
    return _steps(views_along(position, line), budget, LONGEST_LIST)


def _steps(views: Iterable[View], budget: Budget, longest: int) -> Iterator[Step]:
    useful = []
    for view in views:
        budget.check_clock()
        for count, both, kept in useful_lists(view):
            if view.is_forward or not both:
                useful.append((count, both, view, kept))
    useful.sort(key=lambda entry: entry[:2])
    for count, both, view, kept in useful:
        if count <= longest:
            yield _step(view, both, kept)


def useful_lists(view: View) -> Iterator[tuple[int, bool, Line]]:
    """The lists from a clue that strike something: length, whether of both clues, what is kept."""
    sight = view.sight
    if sight.possible in (None, sight.options):
        return
    for facing in {0, sight.facing}:
        kept = sight.fitting(sight.clue, facing)
        if kept and kept != sight.options:
            count = count_orders(kept, sight.clue, facing, sight.parks, sight.meaning, LONGEST_LIST)
            yield count, bool(facing), kept


def _step(view: View, both: bool, kept: Line) -> Step:
    sight, layout = view.sight, view.position.layout
    fitting = sight.orders(sight.clue, sight.facing if both else 0)
    orders = sorted(fitting, key=view.as_read)
    shown, key = [view.written(order) for order in orders], view.reading_key

    def text() -> str:
        ways = "one such order" if len(orders) == 1 else f"{len(orders)} such orders"
        reason = f"Its marks allow only {ways} ({key}): {listed(shown)}."
        return f"{view.demand(both)} {reason} {view.conclusion(kept, is_direct=True)}"

    fills, strikes = view.moves(kept)
    result = outcome(layout, fills, strikes)
    return Step(
        position=view.position,
        technique=KEY,
        name=NAME,
        text=text,
        notation=f"{NAME}: {view.label(both)} ({' '.join(shown)}) => {result}",
        fills=fills,
        strikes=strikes,
        parts=(view.line_part,),
        clues=view.edges(both),
        orders=tuple(map(view.as_read, orders)),
    )
