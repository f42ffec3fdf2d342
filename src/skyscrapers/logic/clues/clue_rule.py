"""A named clue rule: an argument about one line, and the finder of steps that it makes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from skyscrapers.logic.clues.finding import Finding, Unmet
from skyscrapers.logic.clues.sight import Sight
from skyscrapers.logic.clues.view import View, open_views, views_along
from skyscrapers.logic.notation import outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.model.house import House
from skyscrapers.model.position import Position
from skyscrapers.search.budget import Budget
from skyscrapers.search.lines import Line

Deduction: TypeAlias = Callable[[Sight], Iterator[Finding]]


@dataclass(frozen=True, eq=False)
class ClueRule:
    key: str
    name: str
    #: Yields the findings that change the line, or raises `Unmet`.
    deduce: Deduction
    reads_both_clues: bool
    #: Whether it takes longer than the line filter, which can tell that it will find nothing.
    is_slow: bool

    def __call__(self, position: Position, budget: Budget) -> Iterator[Step]:
        return self.steps(open_views(position), budget)

    def steps(self, views: Iterable[View], budget: Budget) -> Iterator[Step]:
        for view in views:
            if self.is_slow:
                budget.check_clock()
            found = findings(self, view.sight)
            # A rule that reads both clues says the same from either end.
            if found and (view.is_forward or not self.reads_both_clues):
                yield from view_steps(self, view, found)


def clue_rule(
    key: str, name: str, *, reads_both_clues: bool = False, is_slow: bool = False
) -> Callable[[Deduction], ClueRule]:
    return lambda deduce: ClueRule(key, name, deduce, reads_both_clues, is_slow)


@lru_cache(maxsize=1 << 15)
def findings(rule: ClueRule, sight: Sight) -> tuple[Finding, ...]:
    """What a rule finds in a plausible line. Most lines outlast many steps, hence the cache."""
    if rule.is_slow and sight.possible == sight.options:
        return ()
    try:
        return tuple(rule.deduce(sight))
    except Unmet:
        return ()


def line_steps(
    rules: Iterable[ClueRule], position: Position, line: House, budget: Budget
) -> Iterator[Step]:
    """What some rules find in one row or column, rule by rule."""
    views = [view for view in views_along(position, line) if view.sight.is_open]
    if views and views[0].sight.possible != views[0].sight.options:
        for rule in rules:
            yield from rule.steps(views, budget)


def view_steps(rule: ClueRule, view: View, found: Iterable[Finding]) -> Iterator[Step]:
    """A finding that shows its line to be lost makes no step: that is for `broken_clues` to say."""
    for finding in found:
        kept = finding.applied_to(view.sight.options)
        if view.sight.narrowed(kept).is_plausible:
            yield _step(rule, view, finding, kept)


def _step(rule: ClueRule, view: View, finding: Finding, kept: Line) -> Step:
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
