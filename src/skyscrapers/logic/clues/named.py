"""The named clue rules as rungs of a ladder."""

from collections.abc import Iterable, Iterator
from functools import partial

from skyscrapers.logic.clues.finding import Finding, Rule
from skyscrapers.logic.clues.rules import RULES, findings
from skyscrapers.logic.clues.view import View, open_views, views_along
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.technique import Technique
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.search.lines import Line


def rule_steps(rule: Rule, position: Position) -> Iterator[Step]:
    return _steps(rule, open_views(position))


def line_steps(position: Position, line: House) -> Iterator[Step]:
    """What every named rule finds in one row or column, easiest first."""
    views = [view for view in views_along(position, line) if view.sight.is_open]
    if views and views[0].sight.possible != views[0].sight.options:
        for rule in RULES.values():
            yield from _steps(rule, views)


def _steps(rule: Rule, views: Iterable[View]) -> Iterator[Step]:
    for view in views:
        found = findings(rule.key, view.sight)
        # A rule that reads both clues says the same from either end.
        if found and (view.is_forward or not rule.reads_both_clues):
            yield from view_steps(rule, view, found)


def view_steps(rule: Rule, view: View, found: Iterable[Finding]) -> Iterator[Step]:
    """A finding that shows its line to be lost makes no step: that is for `broken_clues` to say."""
    for finding in found:
        kept = finding.applied_to(view.sight.options)
        if view.sight.narrowed(kept).is_plausible:
            yield _step(rule, view, finding, kept)


def _step(rule: Rule, view: View, finding: Finding, kept: Line) -> Step:
    layout, both = view.position.layout, rule.reads_both_clues
    fills, strikes = view.moves(kept)
    conclusion = view.conclusion(kept, is_direct=finding.is_direct)
    return Step(
        position=view.position,
        technique=rule.key,
        name=rule.name,
        text=f"{view.demand(both)} {view.worded(finding.reason)} {conclusion}",
        notation=f"{rule.name}: {view.label(both)} => {outcome(layout, fills, strikes)}",
        fills=fills,
        strikes=strikes,
        parts=tuple(_parts(view, finding)),
        clues=view.edges(both),
    )


def _parts(view: View, finding: Finding) -> Iterator[Part]:
    yield view.line_part
    if finding.tried:
        spot, value = finding.tried
        yield Part("tried", "extra", (view.cells[spot],), (value,))
    if finding.seen:
        role = "would be seen" if finding.tried else "seen"
        yield Part(role, "key", tuple([view.cells[spot] for spot in finding.seen]))
    if finding.hidden:
        yield Part("hidden", "empty", tuple([view.cells[spot] for spot in finding.hidden]))


CLUE_RUNGS: tuple[Technique, ...] = tuple(
    Technique(rule.key, partial(rule_steps, rule), rule.level, rule.cost) for rule in RULES.values()
)
