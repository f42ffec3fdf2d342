"""What comes before the puzzles: the title, the rules and an example."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.prose import counted
from skyscrapers.model.wording import kind_name
from skyscrapers.render.book.design import Design
from skyscrapers.render.book.entries import Entry
from skyscrapers.render.book.rules import Example, examples_for, rules_for
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.board import draw_board
from skyscrapers.render.vector.shapes import Drawing, Font, Pen, Rect, Shape, label, stacked
from skyscrapers.render.vector.typeface import Typeface

_LEADING = 1.42
_SKYLINE = (2, 4, 3, 7, 5, 6, 1)


class Front:
    def __init__(
        self, entries: Sequence[Entry], title: str, design: Design, typeface: Typeface
    ) -> None:
        self._entries = entries
        self._puzzles = [entry.puzzle for entry in entries]
        self._title = title
        self._design = design
        self._typeface = typeface
        self._body = Font(design.scale.text, anchor="start")

    def masthead(self) -> Drawing:
        """The title and the rules, for the top of a worksheet."""
        font = Font(self._body.size * 2, bold=True, anchor="start", is_title=True)
        rules = list(self._rules()) if self._design.rules else []
        return stacked([self._paragraph(self._title, font, after=0.3), *rules])

    def pages(self) -> Iterator[Drawing]:
        """The title page and the rules, for a book."""
        yield self._title_page()
        if not self._design.rules:
            return
        page = [self.heading("How to play")]
        for block in (*self._rules(), *map(self._example, examples_for(self._puzzles))):
            if stacked([*page, block]).height > self._design.height:
                yield stacked(page)
                page = []
            page.append(block)
        yield stacked(page)

    def heading(self, text: str) -> Drawing:
        font = self._body._replace(size=self._body.size + 10, bold=True)
        return self._paragraph(text, font, after=0.4)

    def _rules(self) -> Iterator[Drawing]:
        """The rule of the rows and columns leads into the next, if that is the only other."""
        rules = list(rules_for(self._puzzles))
        if len(rules) <= 2:
            yield self._paragraph(" ".join(rule.text for rule in rules), self._body, after=0.9)
            return
        for title, text in rules:
            name = self._paragraph(title, self._body._replace(bold=True))
            yield stacked([name, self._paragraph(text, self._body, after=0.9)])

    def _example(self, example: Example) -> Drawing:
        width = self._design.width
        side = min(width * 0.44, 6.6 * self._design.scale.smallest_cell)
        scenes = picture(example.puzzle), picture(example.puzzle, solution=example.answer)
        boards = [draw_board(scene, digit_size=self._design.scale.digit) for scene in scenes]
        placed = tuple(
            board.at((column + 0.5) * width / 2 - side / 2, 0, side / board.width)
            for column, board in enumerate(boards)
        )
        text = self._paragraph(example.text, self._body, after=0.9)
        name = self._paragraph(
            f"Example: {kind_name(example.puzzle)}", self._body._replace(bold=True)
        )
        return stacked([name, text, Drawing(placed, width, side + self._body.size)])

    def _title_page(self) -> Drawing:
        design = self._design
        font = Font(design.width / 11, bold=True, is_title=True)
        while (title := self._paragraph(self._title, font, after=0.4)).height > design.height / 3:
            font = font._replace(size=font.size * 0.9)
        levels = Counter(entry.level for entry in self._entries)
        shares = ", ".join(f"{levels[level]}\xa0{level}" for level in LEVELS if levels[level])
        centred = Font(self._body.size + 3)
        count = self._paragraph(counted(len(self._entries), "puzzle"), centred)
        space = Drawing((), 0, design.height * 0.14)
        summary = self._paragraph(shares, self._body._replace(anchor="middle"))
        return stacked([space, self._emblem(), title, count, summary])

    def _emblem(self) -> Drawing:
        """A skyline, with the buildings that are seen from its left in black."""
        unit = self._design.width / 26
        left = (self._design.width - len(_SKYLINE) * unit) / 2
        towers: list[Shape] = []
        for index, height in enumerate(_SKYLINE):
            pen = Pen("ink" if height == max(_SKYLINE[: index + 1]) else "rule")
            top = (len(_SKYLINE) - height) * unit * 0.8
            towers.append(
                Rect(left + (index + 0.08) * unit, top, unit * 0.84, height * unit * 0.8, pen)
            )
        return Drawing(tuple(towers), self._design.width, 7.5 * unit)

    def _paragraph(self, text: str, font: Font, after: float = 0) -> Drawing:
        """`after` is the space below it, in lines."""
        width, pitch = self._design.width, font.size * _LEADING
        x = width / 2 if font.anchor == "middle" else 0
        lines = self._typeface.wrapped(text, font, width)
        shapes = tuple(label(x, (row + 0.5) * pitch, line, font) for row, line in enumerate(lines))
        return Drawing(shapes, width, (len(lines) + after) * pitch)
