"""The sentences of a verdict."""

from collections.abc import Iterator, Sequence

from skyscrapers.logic.patterns.chain import Pattern
from skyscrapers.logic.patterns.judge import fault_of, removal_fault
from skyscrapers.logic.patterns.judge.attempt import Attempt
from skyscrapers.logic.patterns.judge.readings import Reading
from skyscrapers.logic.patterns.one_digit import cells_of
from skyscrapers.logic.patterns.wording import NAMES, also_known_as, named, with_article
from skyscrapers.logic.step import Step
from skyscrapers.logic.what_if import WHAT_IF
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import CellSet, cells_in


def yes(attempt: Attempt, missed: CellSet) -> str:
    return f"Yes, and {_subject(attempt, missed, 'goes', 'go')} too." if missed else "Yes."


def misnaming(attempt: Attempt, technique: str | None, kin: Sequence[Reading]) -> list[str]:
    if not technique or any(each.step.technique == technique for each in kin):
        return []
    fault = fault_of(attempt._replace(cells=kin[0].cells), technique, True)
    name = with_article(NAMES[technique])
    return [f"The reasoning holds, but it is not {name}: {fault.message}."]


def praise(attempt: Attempt, kin: Sequence[Reading]) -> list[str]:
    """What the cells form and what that removes. A name that does only part of it is left out."""
    best, digit, layout = kin[0], attempt.digit, attempt.layout
    names_by_victims: dict[CellSet, list[str]] = {}
    for each in kin:
        if each.victims == best.victims or each.victims & ~best.victims:
            names_by_victims.setdefault(each.victims, []).append(each.step.name)
    names = also_known_as(names_by_victims.pop(best.victims))
    victims, targets = named(layout, cells_in(best.victims)), attempt.cells & ~best.cells
    if best.step.technique == WHAT_IF:
        lead = f"That is no named pattern, but it holds, and it removes {digit} from {victims}."
    elif targets & best.victims:
        lead = f"That is {clearing(attempt, best)}."
    else:
        lead = f"These cells form {names}. It removes {digit} from {victims}."
    return [lead] + [
        f"Read another way, they form {also_known_as(others)}, which removes {digit} from "
        f"{named(layout, cells_in(cells))}."
        for cells, others in names_by_victims.items()
    ]


def also_follows(attempt: Attempt, reading: Reading, claimed: CellSet) -> str:
    cells = _subject(attempt, claimed & reading.victims, "goes", "go")
    return f"{cells} as you say, by {_by(reading.step)} on the same cells."


def clearing(attempt: Attempt, reading: Reading) -> str:
    clears = _subject(attempt, reading.victims, "is", "are")
    return f"{with_article(reading.step.name)}, and {clears} what it clears"


def asides(attempt: Attempt, spare: CellSet, gone: CellSet) -> Iterator[str]:
    """The selected cells and the removals that were not needed."""
    if spare:
        yield f"{_subject(attempt, spare, 'plays', 'play')} no part in it."
    if gone:
        yield f"{_subject(attempt, gone, 'has', 'have')} no {attempt.digit} to remove."


def overreach(
    attempt: Attempt, best: Reading, formed: Sequence[Pattern], unproved: CellSet
) -> Problem:
    meant = [pattern for pattern in formed if pattern.technique == best.step.technique]
    if meant and (fault := removal_fault(attempt.position, meant, unproved | best.victims)):
        return fault
    layout, cells = attempt.layout, cells_in(unproved)
    shape = "The reasoning holds" if best.step.substeps else f"The {best.step.name} is right"
    return attempt.fault(
        f"{shape}, but it clears {named(layout, cells_in(best.victims))}, and not "
        f"{named(layout, cells, 'or')}.",
        *cells,
    )


def _by(step: Step) -> str:
    return "a what-if" if step.technique == WHAT_IF else with_article(step.name)


def _on(attempt: Attempt, step: Step) -> str:
    cells = cells_in(cells_of(step))
    return f" on {named(attempt.layout, cells)}" if len(cells) < 7 and not step.substeps else ""


def _subject(attempt: Attempt, cells: CellSet, one: str, several: str) -> str:
    return f"{named(attempt.layout, cells_in(cells))} {several if cells & cells - 1 else one}"


def true_reason(attempt: Attempt, cells: CellSet, step: Step) -> str:
    lose = _subject(attempt, cells, "does", "do")
    return f"Still, {lose} lose the {attempt.digit}, by {_by(step)}{_on(attempt, step)}."
