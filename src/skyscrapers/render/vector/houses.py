"""The lines of a board: its rules, the borders and numbers of blocks, and a house's outline."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skyscrapers.model.house import House
from skyscrapers.model.values import Cell
from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.outlines import Wall, divisions, pieces_of, walls_between
from skyscrapers.render.vector import signs
from skyscrapers.render.vector.geometry import CELL, Geometry
from skyscrapers.render.vector.shapes import Pen, Point, Rect, Shape, polyline

#: From a cell's centre to the outline of a house that it is in.
_REACH = CELL / 2 - 2.4


def rule_shapes(scene: Scene, place: Geometry, width: float) -> Iterator[Shape]:
    """Where there are boxes as well as regions, the boxes' borders are broad and grey."""
    layout, side = scene.puzzle.layout, place.side
    if scene.is_step:
        # A step's own shading covers the shade of these lines.
        for line in layout.extra_lines:
            yield _through(line.cells, place, Pen(stroke="rule", width=0.8, dash=(1, 4)))
    thin, inner = Pen(stroke="rule", width=width), range(CELL, side, CELL)
    yield from (polyline(((0, y), (side, y)), thin) for y in inner)
    yield from (polyline(((x, 0), (x, side)), thin) for x in inner)
    kinds = divisions(layout)
    for blocks in kinds:
        # The eye expects boxes, but must be led round any other shape.
        weight = 2.4 if blocks[0].kind == "box" else 3
        pen = Pen("", "ink", width * weight) if blocks is kinds[-1] else Pen("", "rule", width * 6)
        yield from _joined(walls_between(blocks, layout.size), pen)
    yield Rect(0, 0, side, side, Pen(stroke="ink", width=width * 3))


def _through(cells: Sequence[Cell], place: Geometry, pen: Pen) -> Shape:
    """A straight line of cells, from the grid's edge to its edge."""
    (x1, y1), (x2, y2) = place.centre(cells[0]), place.centre(cells[-1])
    dx, dy = ((b - a) / max(len(cells) - 1, 1) / 2 for a, b in ((x1, x2), (y1, y2)))
    return polyline(sorted(((x1 - dx, y1 - dy), (x2 + dx, y2 + dy))), pen)


def _joined(walls: list[Wall], pen: Pen) -> Iterator[Shape]:
    """Walls that continue each other are one stroke."""
    runs = groupby(enumerate(walls), key=lambda pair: (*pair[1][:2], pair[1].place - pair[0]))
    for (direction, line, _), run in runs:
        places = [wall.place for _, wall in run]
        ends = [(along * CELL, line * CELL) for along in (places[0], places[-1] + 1)]
        yield polyline(ends if direction == "across" else [(y, x) for x, y in ends], pen)


def tag_shapes(scene: Scene, place: Geometry) -> Iterator[Shape]:
    """A region's number stands in a corner that no mark needs, if it has one."""

    def crowding(cell: Cell) -> tuple[bool, bool]:
        square = scene.squares[cell]
        is_taken = any(scene.mark_place(mark.value) == (0, 0) for mark in square.marks)
        return is_taken and not scene.one_digit, not (square.value and square.origin == "given")

    for block, piece in scene.tags:
        x, y = place.centre(min(piece, key=crowding))
        yield from signs.tag((x - CELL / 2, y - CELL / 2), str(block.number + 1))


def house_outline(house: House, place: Geometry, pen: Pen) -> Iterator[Shape]:
    """A line just inside each piece. A diagonal's pieces are its cells."""
    for piece in pieces_of(house.cells, place.size):
        for corners in _loops({divmod(cell, place.size) for cell in piece}):
            if len(corners) == 4:
                (left, top), (right, bottom) = min(corners), max(corners)
                yield Rect(left, top, right - left, bottom - top, pen, 4)
            else:
                yield polyline(corners, pen, closed=True)


def _loops(piece: set[tuple[int, int]]) -> Iterator[list[Point]]:
    """The corners met on a walk along the border with the outside to the left, and round holes."""
    # A stretch is a cell's row and column, and the direction taken along its side.
    stretches = {
        (r, c, dx, dy)
        for r, c in piece
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
        if (r - dx, c + dy) not in piece
    }
    while stretches:
        stretch, corners = min(stretches), []
        while stretch in stretches:
            stretches.remove(stretch)
            r, c, dx, dy = stretch
            if (r + dy, c + dx) not in piece:
                stretch, ahead = (r, c, -dy, dx), _REACH
            elif (r + dy - dx, c + dx + dy) in piece:
                stretch, ahead = (r + dy - dx, c + dx + dy, dy, -dx), CELL - _REACH
            else:
                stretch = r + dy, c + dx, dx, dy
                continue
            x, y = (c + 0.5) * CELL + dy * _REACH, (r + 0.5) * CELL - dx * _REACH
            corners.append((round(x + dx * ahead, 2), round(y + dy * ahead, 2)))
        yield corners
