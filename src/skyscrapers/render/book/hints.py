"""The hints: each puzzle's key step, beside a picture of all that the step relies on."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skyscrapers.logic.step import Step
from skyscrapers.model.values import value_name
from skyscrapers.render.book.entries import Entry
from skyscrapers.render.book.illustrations import cells_across, grid
from skyscrapers.render.book.typesetter import RULE, Typesetter, side_by_side, space
from skyscrapers.render.book.words import Words
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.shapes import Drawing, Shape, polyline, stacked

_GAP = 14
#: The narrowest text that may stand beside a picture, in type sizes.
_NARROWEST = 13
#: A longer argument is given only as its summary.
_LONGEST_ARGUMENT = 1400


def hint_blocks(setter: Typesetter, entries: Sequence[Entry]) -> Iterator[Drawing]:
    steps = {number: entry.key_step for number, entry in enumerate(entries, 1) if entry.key_step}
    guide = [setter.words.say("hints_introduction")]
    if any(step.links for step in steps.values()):
        guide.append(setter.words.say("hints_links"))
    yield from setter.lines(" ".join(guide), setter.body)
    yield space(_GAP)
    for number, step in steps.items():
        yield from _hint(setter, number, step)
        yield space(_GAP * 0.6)


def _hint(setter: Typesetter, number: int, step: Step) -> Iterator[Drawing]:
    """Text that is longer than the picture goes on underneath, and may turn the page."""
    design, words = setter.design, setter.words
    font = setter.sized(1 if design.large_print else 0.9)
    figure = _figure(setter, step)
    indent = figure.width + _GAP
    is_beside = design.width - indent >= _NARROWEST * font.size
    width = design.width - indent * is_beside
    name = setter.lines(words.say("puzzle", number=number), setter.sized(1.1, bold=True), width)
    lines = setter.lines(
        words.technique(step.technique, step.name), font._replace(bold=True), width
    )
    for paragraph in _told(words, step):
        lines += [space(font.size * 0.35), *setter.lines(paragraph, font, width)]
    rule = Drawing((polyline(((0, 0), (design.width, 0)), RULE),), design.width, _GAP / 2)
    if not is_beside:
        yield stacked([rule, *name, figure])
        yield from lines
        return
    beside = name
    while lines and stacked([*beside, lines[0]]).height <= max(figure.height, design.height / 2):
        beside.append(lines.pop(0))
    yield stacked([rule, side_by_side([figure, stacked(beside)], _GAP)])
    yield from (line._replace(left=-indent) for line in lines)


def _figure(setter: Typesetter, step: Step) -> Drawing:
    """The position with every mark, since the reader's own may be fewer, more, or none."""
    design, puzzle = setter.design, step.position.puzzle
    font = setter.sized(0.68)._replace(fill="found", anchor="middle")
    left, top, across = 2.2 * font.size, 1.5 * font.size, cells_across(puzzle)
    cell = min(design.scale.hint_cell, min(design.width - left, design.height * 0.68) / across)
    # A step's colours would all be greys, so the marks that it does not use must not fade too.
    board = grid(picture(step)._replace(digit=None), cell, design.scale.digit)
    shapes: list[Shape] = [board.at(left, top)]
    for number in range(1, puzzle.size + 1):
        along = ((across - puzzle.size) / 2 + number - 0.5) * cell
        row, column = (setter.words.say(key, number=number) for key in ("row", "column"))
        shapes.append(setter.fitted(left + along, font.size, column, font, cell * 0.9))
        shapes.append(setter.fitted(left * 0.4, top + along + font.size / 3, row, font, left * 0.8))
    return Drawing(tuple(shapes), left + board.width, top + board.height)


def _told(words: Words, step: Step) -> list[str]:
    """In English, the reasoning. In another language, where to look and what follows."""
    if words.is_english and words.say("hint_reason", reason=step.text):
        argument = [each.text for each in step.substeps]
        is_short = sum(map(len, argument)) <= _LONGEST_ARGUMENT
        told = [words.say("hint_reason", reason=step.text)]
        if is_short and argument:
            told.append(" ".join(f"({n})\xa0{text}" for n, text in enumerate(argument, 1)))
        return told
    return [" ".join(_lines_to_read(words, step)), *_results(words, step)]


def _lines_to_read(words: Words, step: Step) -> Iterator[str]:
    houses = [step.position.layout.line_at(edge) for edge in step.clues]
    houses = houses or [house for p in step.parts if p.weight == "key" for house in p.houses]
    for house in dict.fromkeys(houses):
        if house.kind in ("row", "column"):
            yield words.say(f"hint_{house.kind}", number=house.number + 1)


def _results(words: Words, step: Step) -> Iterator[str]:
    def named(cell: int) -> str:
        row, column = divmod(cell, step.position.puzzle.size)
        return words.say("row", number=row + 1) + words.say("column", number=column + 1)

    for cell, value in step.fills:
        yield words.say("hint_places", cell=named(cell), value=value_name(value))
    for cell, strikes in groupby(sorted(step.strikes), key=lambda strike: strike.cell):
        *others, last = (value_name(strike.value) for strike in strikes)
        values = f"{', '.join(others)} {words.say('or')} {last}" if others else last
        yield words.say("hint_removes", cell=named(cell), values=values)
