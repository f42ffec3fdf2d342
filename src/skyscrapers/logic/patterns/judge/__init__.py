"""Say which patterns some cells form, or exactly which condition they fail.

That is the strict question, which lessons ask. `verdict` goes on to any reasoning about one digit.
"""

from collections.abc import Sequence

from skyscrapers.logic.patterns.chain import Pattern
from skyscrapers.logic.patterns.finding import all_instances
from skyscrapers.logic.patterns.grouped import GROUPED_SHAPES
from skyscrapers.logic.patterns.judge.attempt import Attempt
from skyscrapers.logic.patterns.judge.rectangle_faults import (
    dual_rectangle_fault,
    fullest_box,
    rectangle_fault,
)
from skyscrapers.logic.patterns.judge.turbot_faults import (
    dual_kite_fault,
    grouped_fault,
    grouped_readings,
    kite_halves,
    turbot_fault,
)
from skyscrapers.logic.patterns.wording import NAMES, named, with_article
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised, counted
from skyscrapers.model.values import CellSet, cells_in, value_name


def judge(
    attempt: Attempt, technique: str | None, two_candidate_er: bool, grouped: bool
) -> list[Pattern] | Problem:
    """The patterns on exactly these cells, most specific first, or else why there is none.

    The finders decide, so the judge cannot disagree with them. With a `technique`, that one must
    be among the patterns, and comes first.
    """
    known = all_instances(attempt.position, two_candidate_er, attempt.digit, grouped)
    formed = [pattern for pattern in known if pattern.cells == attempt.cells]
    if any(technique in (None, pattern.technique) for pattern in formed):
        return sorted(formed, key=lambda pattern: pattern.technique != technique)
    reason, where = fault_of(attempt, technique, two_candidate_er)
    remark = _remark(attempt, formed or [p for p in known if technique in (None, p.technique)])
    if not technique and remark.startswith(" With ") and not attempt.points_beyond(where):
        reason = "one cell is missing"
    return Problem(f"{capitalised(reason)}.{remark}", where)


def fault_of(attempt: Attempt, technique: str | None, two_candidate_er: bool) -> Problem:
    position, digit, cells = attempt
    for cell in cells_in(cells & ~attempt.places):
        name, value = attempt.layout.cell_names[cell], position.values[cell]
        lack = f"is already filled with {value_name(value)}" if value else f"has no {digit} left"
        return attempt.fault(f"{name} {lack}", cell)
    count = cells.bit_count()
    if technique and technique not in ("turbot-fish", "skyscraper") and not attempt.layout.blocks:
        return attempt.fault(f"{with_article(NAMES[technique])} needs boxes or regions")
    match likeliest := technique or _likeliest(attempt):
        case str() if likeliest in GROUPED_SHAPES:
            return grouped_fault(attempt, likeliest)
        case "dual-two-string-kite":
            return dual_kite_fault(attempt)
        case "dual-empty-rectangle":
            return dual_rectangle_fault(attempt, two_candidate_er)
        case "empty-rectangle" | "two-candidate-empty-rectangle":
            return rectangle_fault(attempt, wants_two=technique == "two-candidate-empty-rectangle")
    if count == 4:
        return turbot_fault(attempt, technique or "turbot-fish")
    if technique:
        return attempt.fault(f"{with_article(NAMES[technique])} has 4 cells, not {count}")
    return attempt.fault(
        f"there is no pattern of this shape on {counted(count, 'cell')}. Select every {digit} in "
        "each house that yours rests on: a Skyscraper, kite or Turbot Fish has 4 cells"
    )


def _likeliest(attempt: Attempt) -> str | None:
    """What more than four cells were meant to be, going by their shape."""
    count = attempt.cells.bit_count()
    if count <= 4 or not attempt.layout.blocks:
        return None
    if kite_halves(attempt):
        return "dual-two-string-kite"
    box = fullest_box(attempt)
    outside = attempt.cells & ~box.cell_set
    if outside.bit_count() == 2 and attempt.layout.houses_holding(outside):
        return "empty-rectangle"
    for technique in ("grouped-two-string-kite", "grouped-skyscraper"):
        if grouped_readings(attempt, technique):
            return technique
    if attempt.places & box.cell_set & ~attempt.cells:
        return None
    return {2: "empty-rectangle", 3: "dual-empty-rectangle"}.get(outside.bit_count())


def _remark(attempt: Attempt, patterns: Sequence[Pattern]) -> str:
    """A pattern that the cells do form, or would with one cell more or less."""
    for pattern in patterns:
        name, odd = with_article(NAMES[pattern.technique]), pattern.cells ^ attempt.cells
        if not odd:
            return f" They do form {name}."
        if odd.bit_count() == 1 and attempt.cells.bit_count() >= 4:
            change = "Without" if odd & attempt.cells else "With"
            return f" {change} {named(attempt.layout, cells_in(odd))}, they form {name}."
    return ""


def removal_fault(
    position: Position, patterns: Sequence[Pattern], cells: CellSet
) -> Problem | None:
    """What is wrong with the claim that one of `patterns` removes its digit from just `cells`."""
    pattern = min(patterns, key=lambda pattern: (pattern.victims ^ cells).bit_count())
    attempt = Attempt(position, pattern.digit, cells)
    layout, digit = attempt.layout, pattern.digit
    for cell in cells_in(cells & ~pattern.victims):
        name = layout.cell_names[cell]
        unseen = min(
            (
                [end for end in chain.ends if not layout.peer_sets[cell] >> end & 1]
                for chain in pattern.chains
            ),
            key=len,
        )
        if not attempt.places >> cell & 1:
            reason = f"{name} has no {digit} to remove"
        elif pattern.cells >> cell & 1:
            reason = f"{name} is part of the pattern, which does not rule it out"
        elif unseen:
            reason = f"{name} does not see {named(layout, unseen, 'or')}"
        else:
            reason = f"{name} is not the cell that {with_article(NAMES[pattern.technique])} aims at"
        return attempt.fault(f"The pattern is right, but {reason}.", cell)
    if missed := pattern.victims & ~cells:
        more = counted(missed.bit_count(), "more cell" if cells else "cell")
        return attempt.fault(
            f"The pattern is right, but it removes {digit} from {more}: "
            f"{named(layout, cells_in(missed))}.",
            *cells_in(missed),
        )
    return None
