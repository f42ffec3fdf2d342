"""Say why a clue can no longer be met."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeAlias

from skyscrapers.logic.catalogue import clue_rules_for
from skyscrapers.logic.clues.at_fault import clues_at_fault
from skyscrapers.logic.clues.clue_rule import ClueRule, argument, findings
from skyscrapers.logic.clues.counting import (
    are_all_in_view,
    are_seen,
    names,
    possibly_seen,
    surely_seen,
)
from skyscrapers.logic.clues.finding import Finding
from skyscrapers.logic.clues.phrases import cell, cells
from skyscrapers.logic.clues.premises import with_premises
from skyscrapers.logic.clues.sight import Sight
from skyscrapers.logic.clues.sums import (
    MOST_SUMS,
    has_same_obstacles,
    sums_left,
    sums_left_in_words,
    sums_making,
)
from skyscrapers.logic.clues.view import View, view_from
from skyscrapers.logic.wording import spoken, spoken_clue
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised, listed
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.model.values import values_in

#: The most orders that a message spells out.
_SHORT_LIST = 6
#: The most rules that a message applies on its way to the contradiction.
_DETOURS = 2

#: An argument that is known to hold, and is put into words only if somebody is to read it.
_Words: TypeAlias = Callable[[], str]


def broken_clues(position: Position, line: House | None = None) -> Iterator[Problem]:
    """Every clue, or pair of facing clues, that no way of filling its line from the marks meets.

    A line that cannot be filled at all is not the fault of its clues, and is left out. Give `line`
    to look at one row or column only.
    """
    for view, both in _broken_views(position, line):
        filled = [cell for cell in sorted(view.cells) if position.values[cell]]
        where = [edge.name for edge in view.edges(both)]
        where += [position.layout.cell_names[cell] for cell in filled]
        words = _why(view, both)
        yield Problem(view.worded(words()) if words else _by_counts(view, both), tuple(where))


def is_plainly_broken(position: Position, line: House) -> bool:
    """Whether the line's first problem comes with an argument that can be checked on paper."""
    return any(_why(view, both) for view, both in islice(_broken_views(position, line), 1))


def _broken_views(position: Position, line: House | None) -> Iterator[tuple[View, bool]]:
    """Each broken clue's view, and whether the facing clue shares the blame."""
    for house, near, far in position.puzzle.house_clues:
        if not (near or far) or line not in (None, house):
            continue
        options = tuple([position.options[cell] for cell in house.cells])
        for edge, *facing in clues_at_fault(position.puzzle, house, near, far, options):
            yield view_from(position, edge), bool(facing)


def _why(view: View, both: bool) -> _Words | None:
    """The plainest argument that holds, or nothing if none is short."""
    sight = view.sight
    if not both and (miscount := _miscount(sight)):
        return lambda: capitalised(f"{view.position.layout.sight_name(view.edge)} {miscount()}")
    if both and (clash := sight.meaning.clash(sight.clue, sight.facing, sight.tallest)):
        return lambda: capitalised(f"{view.line.name} has {clash}.")
    words = _argument(view, both, _DETOURS) if both or sight.is_open else _as_it_stands(view)
    return (lambda: f"{view.demand(both)} {words()}") if words else None


def _as_it_stands(view: View) -> _Words:
    """What a line with no choice left shows."""
    sight = view.sight
    order = tuple([values_in(options)[0] for options in sight.options])
    return lambda: (
        f"{cells(sight.spots)} hold {listed(map(spoken, order))}, "
        f"which shows {sight.meaning.read(order) or 'none'}."
    )


def _argument(view: View, both: bool, detours: int) -> _Words | None:
    """A rule or a short list that shows the line to be lost, if need be after other rules."""
    sight = view.sight
    if words := _no_sum(sight) or _by_rules(view, both) or _by_list(view, both):
        return words
    for rule, finding in islice(_findings(view, both), _DETOURS if detours else 0):
        if not (narrowed := sight.narrowed(finding.applied_to(sight.options))).is_plausible:
            continue
        if miscount := _miscount(narrowed):
            return partial(_detour, view, rule, finding, "Then it ", miscount)
        if rest := _argument(view._replace(sight=narrowed), both, detours - 1):
            return partial(_detour, view, rule, finding, "", rest)
    return None


def _detour(view: View, rule: ClueRule, finding: Finding, link: str, rest: _Words) -> str:
    result = view.conclusion(finding.applied_to(view.sight.options), is_direct=finding.is_direct)
    return f"{argument(rule, view.sight, finding)} {result} {link}{rest()}"


def _miscount(sight: Sight) -> _Words | None:
    if sight.meaning is not COUNT:
        return None
    most, fewest = possibly_seen(sight), surely_seen(sight)
    if len(fewest) > sight.clue:
        count, claim = f"at least {len(fewest)}", partial(are_seen, fewest)
        words = f"Nothing can hide {names(fewest, 'or')}."
    elif len(most) < sight.clue:
        count, claim = f"at most {len(most)}", partial(are_all_in_view, most)
        words = f"Taller buildings hide all but {names(most)}."
    else:
        return None
    if len(most) == len(fewest):
        count = str(len(most))
    return lambda: f"shows {count}, but needs {sight.clue}. {with_premises(sight, claim, words)}"


def _no_sum(sight: Sight) -> _Words | None:
    if sight.meaning.key != "sum" or len(sums_making(sight.clue, sight.tallest)) > MOST_SUMS:
        return None
    if sums_left(sight):
        return None
    claim = partial(has_same_obstacles, sight)
    return lambda: with_premises(sight, claim, sums_left_in_words(sight))


def _findings(view: View, both: bool) -> Iterator[tuple[ClueRule, Finding]]:
    for rule in clue_rules_for(view.position.puzzle):
        if both or not rule.reads_both_clues:
            for finding in findings(rule, view.sight):
                yield rule, finding


def _by_rules(view: View, both: bool) -> _Words | None:
    """A named rule that leaves a cell with no mark, or a height with no cell."""
    for rule, finding in _findings(view, both):
        if lack := _lack(view.sight, finding):
            return partial(_ending_in, rule, view.sight, finding, lack)
    return None


def _ending_in(rule: ClueRule, sight: Sight, finding: Finding, lack: str) -> str:
    return f"{argument(rule, sight, finding)} {lack}"


def _lack(sight: Sight, finding: Finding) -> str:
    kept = finding.applied_to(sight.options)
    if 0 in kept:
        spot = kept.index(0)
        held = values_in(sight.options[spot])
        if len(held) > 1 and (limit := finding.limits[spot]) > 0 and limit.bit_count() == 1:
            return f"But {cell(spot)} cannot be {spoken(values_in(limit)[0])}."
        verb = "is" if len(held) == 1 else "can only be"
        return f"But {cell(spot)} {verb} {listed(map(spoken, held), 'or')}."
    for height in sight.heights:
        if not any(options >> height & 1 for options in kept):
            return f"But the {height} can only be in {cells(sight.places(height), 'or')}."
    return ""


def _by_list(view: View, both: bool) -> _Words | None:
    """The few orders that are left, each with what it shows, if they are few."""
    sight = view.sight
    # With two clues, list what meets the facing one and count each from this end.
    fitting = sight.orders(0, sight.facing if both else 0)
    orders = list(islice(fitting, _SHORT_LIST + 1))
    return partial(_listed, view, both, orders) if 0 < len(orders) <= _SHORT_LIST else None


def _listed(view: View, both: bool, orders: list[tuple[int, ...]]) -> str:
    sight = view.sight
    shown = listed(
        f"{view.written(order)} shows {sight.meaning.read(order) or 'none'}" for order in orders
    )
    ways = "the only way" if len(orders) == 1 else f"the only {len(orders)} ways"
    meets = f" that {'suits' if len(orders) == 1 else 'suit'} {_facing(view)}" if both else ""
    return (
        f"Take {ways} to fill it from its marks{meets} "
        f"({view.reading_key}). From the {view.edge.side}, {shown}."
    )


def _by_counts(view: View, both: bool) -> str:
    """The last resort: what the line can still show."""
    sight = view.sight
    facing = sight.facing if both else 0
    meets = f" that suits {_facing(view)}" if both else ""
    if sight.meaning is not COUNT:
        return f"{view.demand(both)} No way to fill it from its marks does that."
    counts = [n for n in sight.heights if sight.fitting(n, facing)]
    return (
        f"{view.demand(both)} Every way to fill it from its marks{meets} shows "
        f"{listed(counts, 'or')} from the {view.edge.side}."
    )


def _facing(view: View) -> str:
    return spoken_clue(view.position.puzzle, view.edge.opposite)
