"""A lesson's example as a run of pictures, each of which adds one link or one part of the argument.

A frame is a step with only some of the evidence, so whatever draws a step draws a frame.
"""

from collections.abc import Iterator
from dataclasses import replace

from skyscrapers.logic.clues.view import view_from
from skyscrapers.logic.patterns.chain import Chain
from skyscrapers.logic.patterns.finding import all_instances
from skyscrapers.logic.patterns.telling import links_of, step_of
from skyscrapers.logic.patterns.wording import named, removal, seeing_both, walk, with_article
from skyscrapers.logic.step import Link, Part, Step
from skyscrapers.logic.wording import spoken_houses
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.prose import capitalised, listed


def example_frames(step: Step, comment: str) -> tuple[Step, ...]:
    """The frames of a clue rule's step or a pattern's. The last has all of its evidence."""
    return tuple(_clue_frames(step, comment) if step.clues else _pattern_frames(step, comment))


def near_miss_frames(miss: Step, title: str, comment: str) -> tuple[Step, ...]:
    """First the question, and then the answer."""
    if miss.clues:
        tempting = miss.parts
        question, _, answer = miss.text.partition(" No. ")
        question = f"Look along {miss.position.layout.sight_name(miss.clues[0])}. {question}"
        answer = f"No. {answer}"
    else:
        tempting, answer = miss.parts[:1], miss.text
        cells = named(miss.position.layout, tempting[0].cells)
        question = f"The {miss.digit}s in {cells} look like {with_article(title)}, but they are "
        question += "not one. Can you see why?"
    return (
        replace(miss, name="It is tempting", text=question, parts=tempting),
        replace(miss, name="Why it fails", text=f"{answer} {comment}"),
    )


def reason_of(step: Step) -> str:
    """What a clue rule's step says between stating its clue and drawing its conclusion."""
    return step.text.removeprefix(_demand(step)).rpartition(" So ")[0].strip()


def chains_of(step: Step) -> tuple[Chain, ...]:
    """The chain behind a pattern's step, or the two behind a dual's."""
    found = all_instances(step.position, True, step.digit, grouped=True)
    whole = replace(step, views=())
    return next(each.chains for each in found if step_of(step.position, each) == whole)


def _blank(step: Step) -> Step:
    """The step's position and clues, with no other evidence and no result."""
    return Step(
        position=step.position,
        technique=step.technique,
        name="",
        text="",
        notation="",
        digit=step.digit,
        clues=step.clues,
    )


def _demand(step: Step) -> str:
    return view_from(step.position, step.clues[0]).demand(both=len(step.clues) > 1)


def _clue_frames(step: Step, comment: str) -> Iterator[Step]:
    blank, reason = replace(_blank(step), digit=None), reason_of(step)
    yield replace(blank, name="Read the clue", text=_demand(step))
    yield replace(blank, name="Reason it out", text=reason, parts=step.parts, orders=step.orders)
    conclusion = step.text.partition(reason)[2].strip()
    yield replace(step, name="The result", text=f"{conclusion} {comment}")


def _pattern_frames(step: Step, comment: str) -> Iterator[Step]:
    layout, digit = step.position.layout, step.digit
    assert digit
    chain, *others = chains_of(step)
    frame = replace(
        _blank(step),
        name="One digit at a time",
        text=f"These are all the places where a {digit} may still go. The other marks do not "
        "matter here, so they are hidden.",
    )
    yield frame
    if any(part.weight == "empty" for part in step.parts):
        frame = _rectangle_frame(frame, step, chain)
        yield frame
    houses = chain.first, chain.bridge, chain.last
    for link, house in zip(links_of(chain, digit), houses):
        frame = _with_link(frame, step, link, house)
        yield frame
    near, far = (named(layout, group, "or") for group in (chain.groups[0], chain.groups[-1]))
    yield replace(
        frame,
        name="One end is true",
        text=f"The chain shows that if {near} is not {digit}, then {far} is. So one end or the "
        f"other holds a {digit}, and {seeing_both(layout, chain, digit)}.",
        strikes=removal(layout, chain.victims, digit).strikes,
    )
    for other in others:
        text = f"{walk(layout, other, digit)} So {seeing_both(layout, other, digit)}."
        yield replace(step, name="A second chain", text=text, notation="", eureka="", views=())
    names = "; ".join(f"the {part.role}: {_members(layout, part)}" for part in step.parts)
    yield replace(step, text=f"{capitalised(names)}. {comment}")


def _rectangle_frame(frame: Step, step: Step, chain: Chain) -> Step:
    arms, empty = (part for part in step.parts if part.weight != "key")
    text = (
        f"Every {step.digit} of {chain.last.name} lies on two arms, {spoken_houses(arms.houses)}. "
        f"The cells off the arms, {named(step.position.layout, empty.cells)}, have none."
    )
    return replace(frame, name="The empty rectangle", text=text, parts=(arms, empty))


def _with_link(frame: Step, step: Step, link: Link, house: House) -> Step:
    """The next frame: one more link, and as much of each part as has now been spoken of."""
    cells = {*link.start.cells, *link.end.cells}
    cells |= {cell for part in frame.parts for cell in part.cells}
    houses = {house, *(shown for part in frame.parts for shown in part.houses)}
    parts = (
        part._replace(
            cells=tuple(cell for cell in part.cells if cell in cells),
            houses=tuple(each for each in part.houses if each in houses),
        )
        for part in step.parts
    )
    kind = "strong link" if link.strong else "weak link"
    return replace(
        frame,
        name=f"{'Another' if link.strong and frame.links else 'A'} {kind}",
        text=link_in_words(step.position.layout, link, house),
        parts=tuple(part for part in parts if part.cells or part.houses),
        links=(*frame.links, link),
    )


def link_in_words(layout: Layout, link: Link, house: House) -> str:
    (start, digit), (end, _) = link.start, link.end
    both = named(layout, start + end)
    if link.strong:
        return (
            f"{capitalised(house.name)} can take its {digit} only in {both}. So if it is not in "
            f"{named(layout, start, 'or')}, it is in {named(layout, end, 'or')}."
        )
    return (
        f"{both} share {house.name}, which holds only one {digit}. So if {digit} is in "
        f"{named(layout, start, 'or')}, there is none in {named(layout, end, 'or')}."
    )


def _members(layout: Layout, part: Part) -> str:
    return named(layout, part.cells) if part.cells else listed(house.name for house in part.houses)
