"""Why some cells are no Empty Rectangle, or no dual one."""

from skyscrapers.logic.patterns.judge.attempt import Attempt
from skyscrapers.logic.patterns.rectangles import aim, crosses, rectangles
from skyscrapers.logic.patterns.turbots import corner
from skyscrapers.logic.patterns.wording import named
from skyscrapers.model.house import House
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.values import CellSet, cells_in


def with_arms_for_empty_cells(attempt: Attempt) -> Attempt:
    """Players mark either a box's candidates or its empty rectangle. Read the one as the other."""
    for box in attempt.layout.blocks:
        inside = attempt.places & box.cell_set
        for row, column, _, _ in crosses(attempt.layout, inside):
            empty = box.cell_set & ~row.cell_set & ~column.cell_set
            if empty and attempt.cells & box.cell_set in (empty, empty | inside):
                return attempt._replace(cells=attempt.cells & ~empty | inside)
    return attempt


def fullest_box(attempt: Attempt) -> House:
    """The box with most of the cells, and of two such, one whose candidates form a cross."""
    return max(
        attempt.layout.blocks,
        key=lambda box: (
            (attempt.cells & box.cell_set).bit_count(),
            bool(crosses(attempt.layout, attempt.places & box.cell_set)),
        ),
    )


def rectangle_fault(attempt: Attempt, wants_two: bool) -> Problem:
    box = fullest_box(attempt)
    return (
        _count_fault(attempt, box, 2, "an Empty Rectangle has the two cells of its conjugate pair")
        or _box_fault(attempt, box)
        or _size_fault(attempt, box, wants_two)
        or _pair_fault(attempt, box, attempt.cells & ~box.cell_set)
    )


def dual_rectangle_fault(attempt: Attempt, two_candidate_er: bool) -> Problem:
    layout, box = attempt.layout, fullest_box(attempt)
    if fault := (
        _count_fault(attempt, box, 3, "a Dual Empty Rectangle has the three cells of its two pairs")
        or _box_fault(attempt, box)
        or (None if two_candidate_er else _size_fault(attempt, box, wants_two=False))
    ):
        return fault
    outside = attempt.cells & ~box.cell_set
    cells = cells_in(outside)
    sound = {chain.cells for chain in rectangles(layout, attempt.places) if chain.last == box}
    for place, far in enumerate(cells):
        one, other = cells[:place] + cells[place + 1 :]
        if far in (corner(layout, one, other), corner(layout, other, one)):
            for left_out in (one, other):
                if attempt.cells ^ 1 << left_out not in sound:
                    reason, where = _pair_fault(attempt, box, outside ^ 1 << left_out)
                    return Problem(f"one of the two pairs fails: {reason}", where)
            return attempt.fault("the two pairs do not remove each other's near end", one, other)
    return attempt.fault(
        f"{named(layout, cells)} are not a row pair and a column pair that share their far end",
        *cells,
    )


def _count_fault(attempt: Attempt, box: House, expected: int, rule: str) -> Problem | None:
    outside = cells_in(attempt.cells & ~box.cell_set)
    if len(outside) == expected:
        return None
    found = f"{counted(len(outside), 'cell lies', 'cells lie')} outside {box.name}"
    return attempt.fault(f"{rule} outside its {box.kind}, but {found}", *outside)


def _box_fault(attempt: Attempt, box: House) -> Problem | None:
    layout, digit = attempt.layout, attempt.digit
    inside = attempt.places & box.cell_set
    cells, unmarked = cells_in(inside), cells_in(inside & ~attempt.cells)
    if crosses(layout, inside):
        reason = f"{box.name} also has {digit} in {named(layout, unmarked)}, and its arms take all"
        return attempt.fault(f"{reason} of its {digit}s", *unmarked) if unmarked else None
    line = layout.houses_holding(inside)[0] if inside else box
    if line.kind in ("row", "column"):
        reason = f"every {digit} of {box.name} is in {line.name}, so there is no second arm"
        return attempt.fault(reason, *cells)
    reason = f"the {digit}s of {box.name} do not fit in one row and one column"
    if unmarked:
        return attempt.fault(f"{reason}: it also has {named(layout, unmarked)}", *unmarked)
    return attempt.fault(reason, *cells)


def _size_fault(attempt: Attempt, box: House, wants_two: bool) -> Problem | None:
    cells = cells_in(attempt.places & box.cell_set)
    if (len(cells) == 2) == wants_two:
        return None
    kind = "a plain" if wants_two else "the optional two-candidate"
    return attempt.fault(
        f"{box.name} has {len(cells)} places for {attempt.digit}, which is the box of {kind} "
        "Empty Rectangle",
        *cells,
    )


def _pair_fault(attempt: Attempt, box: House, pair: CellSet) -> Problem:
    """Why `pair` removes nothing with a box that is in order."""
    layout, cells = attempt.layout, cells_in(pair)
    lines = [house for house in layout.houses_holding(pair) if house.kind in ("row", "column")]
    if not lines:
        reason = f"{named(layout, cells)} share no row or column, so they are no conjugate pair"
        return attempt.fault(reason, *cells)
    line = lines[0]
    if fault := attempt.crowding(line, pair):
        return fault
    arms = [
        cross
        for cross in crosses(layout, attempt.places & box.cell_set)
        if cross.arm.kind == line.kind
    ]
    for bridge, arm, _, _ in arms:
        if pair & bridge.cell_set:
            (far,) = cells_in(pair & ~bridge.cell_set)
            target = aim(layout, far, bridge, arm)
            if not target & box.cell_set:
                return attempt.nothing_to_remove(target)
            return attempt.fault(
                f"the far end {layout.cell_names[far]} is level with {box.name}, so it aims at "
                f"{named(layout, cells_in(target))}, inside the {box.kind}",
                far,
            )
    bridges = listed([cross.bridge.name for cross in arms], "or")
    return attempt.fault(
        f"the pair in {line.name} has no end in {bridges}, so it does not meet an arm", *cells
    )
