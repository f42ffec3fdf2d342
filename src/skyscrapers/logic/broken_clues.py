"""Say why a clue can no longer be met."""

from collections.abc import Iterator
from itertools import islice

from skyscrapers.logic.catalogue import clue_rules_for
from skyscrapers.logic.clues.at_fault import clues_at_fault
from skyscrapers.logic.clues.clue_rule import findings
from skyscrapers.logic.clues.counting import names, possibly_seen, surely_seen
from skyscrapers.logic.clues.finding import Finding, cell
from skyscrapers.logic.clues.sight import Sight
from skyscrapers.logic.clues.sums import why_no_sum
from skyscrapers.logic.clues.view import View, view_from
from skyscrapers.logic.wording import spoken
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


def broken_clues(position: Position, line: House | None = None) -> Iterator[Problem]:
    """Every clue, or pair of facing clues, that no way of filling its line from the marks meets.

    A line that cannot be filled at all is not the fault of its clues, and is left out. Give `line`
    to look at one row or column only.
    """
    for view, both in _broken_views(position, line):
        filled = [cell for cell in sorted(view.cells) if position.values[cell]]
        where = [edge.name for edge in view.edges(both)]
        where += [position.layout.cell_names[cell] for cell in filled]
        yield Problem(_why(view, both) or _by_counts(view, both), tuple(where))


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


def _why(view: View, both: bool) -> str:
    """The plainest argument that holds, or nothing if none is short."""
    sight = view.sight
    if not both and (miscount := _miscount(sight)):
        return capitalised(f"{view.position.layout.sight_name(view.edge)} {view.worded(miscount)}")
    if both and (clash := sight.meaning.clash(sight.clue, sight.facing, sight.tallest)):
        return capitalised(f"{view.line.name} has {clash}.")
    argument = _argument(view, both, _DETOURS)
    return argument and f"{view.demand(both)} {argument}"


def _argument(view: View, both: bool, detours: int) -> str:
    """A rule or a short list that shows the line to be lost, if need be after other rules."""
    if view.sight.meaning.key == "sum" and (no_sum := why_no_sum(view.sight)):
        return view.worded(no_sum)
    if argument := _by_rules(view, both) or _by_list(view, both):
        return argument
    sight = view.sight
    for finding in islice(_findings(view, both), _DETOURS if detours else 0):
        kept = finding.applied_to(sight.options)
        if not (narrowed := sight.narrowed(kept)).is_plausible:
            continue
        if miscount := _miscount(narrowed):
            rest = view.worded(f"Then it {miscount}")
        else:
            rest = _argument(view._replace(sight=narrowed), both, detours - 1)
        if rest:
            result = view.conclusion(kept, is_direct=finding.is_direct)
            return f"{view.worded(finding.reason)} {result} {rest}"
    return ""


def _miscount(sight: Sight) -> str:
    if sight.meaning is not COUNT:
        return ""
    most, fewest = possibly_seen(sight), surely_seen(sight)
    if len(most) == len(fewest):
        return f"shows {len(fewest)}, needs {sight.clue}. In view: {names(fewest)}."
    if len(fewest) > sight.clue:
        return (
            f"shows at least {len(fewest)}, needs {sight.clue}. "
            f"Nothing can hide {names(fewest, 'or')}."
        )
    if len(most) < sight.clue:
        return (
            f"shows at most {len(most)}, needs {sight.clue}. Only {names(most)} can be seen: "
            "every other building is behind a taller one."
        )
    return ""


def _findings(view: View, both: bool) -> Iterator[Finding]:
    for rule in clue_rules_for(view.position.puzzle):
        if both or not rule.reads_both_clues:
            yield from findings(rule, view.sight)


def _by_rules(view: View, both: bool) -> str:
    """A named rule that leaves a cell with no mark, or a height with no cell."""
    for finding in _findings(view, both):
        if lack := _lack(view.sight, finding):
            return view.worded(f"{finding.reason} {lack}")
    return ""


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
            return f"That leaves no place for the {height}."
    return ""


def _by_list(view: View, both: bool) -> str:
    """The few orders that are left, each with what it shows, if they are few."""
    sight = view.sight
    # With two clues, list what meets the facing one and count each from this end.
    fitting = sight.orders(0, sight.facing if both else 0)
    orders = list(islice(fitting, _SHORT_LIST + 1))
    if not 0 < len(orders) <= _SHORT_LIST:
        return ""
    shown = listed(
        f"{view.written(order)} shows {sight.meaning.read(order) or 'none'}" for order in orders
    )
    ways = "the only way" if len(orders) == 1 else f"the only {len(orders)} ways"
    meets = f" that {'suits' if len(orders) == 1 else 'suit'} the {view.edge.opposite.side} clue"
    return (
        f"Take {ways} to fill it from its marks{meets if both else ''} "
        f"({view.reading_key}). From the {view.edge.side}, {shown}."
    )


def _by_counts(view: View, both: bool) -> str:
    """The last resort: what the line can still show."""
    sight = view.sight
    facing = sight.facing if both else 0
    meets = f" that suits the {view.edge.opposite.side} clue" if both else ""
    if sight.meaning is not COUNT:
        return f"{view.demand(both)} No way to fill it from its marks does that."
    counts = [n for n in sight.heights if sight.fitting(n, facing)]
    return (
        f"{view.demand(both)} Every way to fill it from its marks{meets} shows "
        f"{listed(counts, 'or')} from the {view.edge.side}."
    )
