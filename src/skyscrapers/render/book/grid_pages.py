"""Pages of grids: the puzzles, and their answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skyscrapers.model.prose import capitalised, counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.meanings import COUNT
from skyscrapers.render.book.design import ARRANGEMENTS, Design
from skyscrapers.render.book.entries import FLAWS, Entry
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.board import draw_board
from skyscrapers.render.vector.geometry import CELL
from skyscrapers.render.vector.shapes import (
    Drawing,
    Font,
    Pen,
    Shape,
    Text,
    label,
    polyline,
    stacked,
)
from skyscrapers.render.vector.typeface import Typeface

_ANSWER_ARRANGEMENTS = (*ARRANGEMENTS.values(), (3, 3), (3, 4), (4, 5))
#: Wide enough that a clue plainly belongs to one grid and not to its neighbour.
_COLUMN_GAP = 28
_ROW_GAP = 18
#: The share of the ring that its clues fill, which is all the room that it is given.
_RING = 0.85
_THINNEST_RULE = 0.5
_NOTHING = Drawing((), 0, 0)


class _Slot(NamedTuple):
    width: float
    height: float


class GridPages:
    """Lays out either the puzzles or the answers, in equal slots."""

    def __init__(
        self, entries: Sequence[Entry], design: Design, typeface: Typeface, *, answers: bool
    ) -> None:
        self._entries = entries
        self._design = design
        self._typeface = typeface
        self._answers = answers
        self._text = design.scale.text * (0.85 if answers and not design.large_print else 1)
        self._above = 2 * self._text
        name_clues = any(entry.puzzle.meaning is not COUNT for entry in entries)
        self._captions = ["" if answers else _caption(e.puzzle, name_clues) for e in entries]
        self._below = 1.7 * self._text * any(self._captions)

    def arrangement(self, top: float = 0) -> tuple[int, int]:
        """The columns and rows asked for, or else the most whose cells are large enough."""
        design = self._design
        if design.per_page and not self._answers:
            return ARRANGEMENTS[design.per_page]
        widest = max((entry.puzzle for entry in self._entries), key=_cells_across)
        smallest = (
            design.scale.smallest_answer_cell if self._answers else design.scale.smallest_cell
        )
        choices = _ANSWER_ARRANGEMENTS if self._answers else tuple(ARRANGEMENTS.values())
        roomy = [c for c in choices if self._cell(widest, self._slot(c, top)) >= smallest] or [
            (1, 1)
        ]
        return next((c for c in roomy if c[0] * c[1] >= len(self._entries)), roomy[-1])

    def pages(self, head: Drawing = _NOTHING) -> Iterator[Drawing]:
        """Every page starts with `head`."""
        columns, rows = arrangement = self.arrangement(head.height)
        slot = self._slot(arrangement, head.height)
        for first in range(0, len(self._entries), columns * rows):
            placed = [
                self._captioned_grid(first + index + 1, entry, slot).at(
                    index % columns * (slot.width + _COLUMN_GAP),
                    index // columns * (slot.height + _ROW_GAP),
                )
                for index, entry in enumerate(self._entries[first : first + columns * rows])
            ]
            body = Drawing(tuple(placed), self._design.width, self._design.height - head.height)
            yield stacked([head, body])

    def _slot(self, arrangement: tuple[int, int], top: float) -> _Slot:
        columns, rows = arrangement
        width, height = self._design.width + _COLUMN_GAP, self._design.height - top + _ROW_GAP
        return _Slot(width / columns - _COLUMN_GAP, height / rows - _ROW_GAP)

    def _cell(self, puzzle: Puzzle, slot: _Slot) -> float:
        side = min(slot.width, slot.height - self._above - self._below)
        largest = self._design.scale.largest_cell * (0.55 if self._answers else 1)
        return min(side / _cells_across(puzzle), largest)

    def _captioned_grid(self, number: int, entry: Entry, slot: _Slot) -> Drawing:
        """A grid under its number and level, in the middle of its slot."""
        cell = self._cell(entry.puzzle, slot)
        side = cell * _cells_across(entry.puzzle)
        shapes = [*self._heading(number, entry, side), self._grid(entry, cell, side)]
        if caption := self._captions[number - 1]:
            font = self._typeface.fitted(caption, Font(self._text * 0.9), slot.width)
            shapes.append(Text(side / 2, side + self._below * 0.8, caption, font))
        spare = slot.height - self._above - side - self._below
        top = -self._above - (0 if self._answers else spare * 0.4)
        return Drawing(tuple(shapes), slot.width, slot.height, (side - slot.width) / 2, top)

    def _heading(self, number: int, entry: Entry, width: float) -> Iterator[Shape]:
        name = f"Puzzle {number}"
        remark = "" if self._answers else capitalised(FLAWS.get(entry.status) or entry.level or "")
        font = Font(self._text * 1.1, bold=True, anchor="start")
        if self._typeface.width(f"{name}  {remark}", font) > width:
            name = str(number)
        font = self._typeface.fitted(f"{name}  {remark}", font, width)
        baseline = -self._above + self._text
        yield Text(0, baseline, name, font)
        if remark:
            yield Text(width, baseline, remark, Font(font.size / 1.1, anchor="end"))
        if entry.puzzle.has_ring:
            # Without the rule, the puzzle's number could pass for one of the clues.
            y = baseline + self._text * 0.5
            yield polyline(((0, y), (width, y)), Pen(stroke="rule", width=_THINNEST_RULE))

    def _grid(self, entry: Entry, cell: float, side: float) -> Shape:
        if self._answers and not entry.solution:
            flaw = capitalised(FLAWS[entry.status])
            font = self._typeface.fitted(flaw, Font(self._text), side)
            return label(side / 2, side / 2, flaw, font)
        scene = picture(entry.puzzle, solution=entry.solution if self._answers else None)
        scale = cell / CELL
        digit = max(self._design.scale.digit, 38 if self._answers else 0)
        board = draw_board(scene, digit_size=digit, rule_width=max(1, _THINNEST_RULE / scale))
        inset = (side - board.width * scale) / 2
        return board.at(inset, inset, scale)


def _cells_across(puzzle: Puzzle) -> float:
    has_long_clues = any(clue >= 100 for clue in puzzle.clues.values())
    return puzzle.size + 2 * (1 if has_long_clues else _RING) * puzzle.has_ring


def _caption(puzzle: Puzzle, name_clues: bool) -> str:
    """The rules that a grid does not show."""
    parts = [puzzle.meaning.title] * (name_clues and puzzle.has_ring)
    if puzzle.tallest < puzzle.size:
        parts.append(f"Heights 1 to {puzzle.tallest}, {counted(puzzle.parks, 'park')} a line")
    return ". ".join(parts)
