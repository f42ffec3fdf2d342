"""A scene's board as shapes, painted from the back to the front."""

from collections.abc import Iterator

from skyscrapers.model.house import House
from skyscrapers.model.layout import Edge
from skyscrapers.model.values import value_name
from skyscrapers.render.scene.model import Scene, Square
from skyscrapers.render.vector import signs
from skyscrapers.render.vector.geometry import CELL, INWARDS, Geometry
from skyscrapers.render.vector.links import link_shapes
from skyscrapers.render.vector.shapes import (
    Circle,
    Drawing,
    Font,
    Pen,
    Rect,
    Shape,
    label,
    polyline,
    square_at,
)

_HALF = CELL / 2
_BAND_INSET = 2.4
_SHRUNK_IN_A_STEP = 0.84


def draw_board(scene: Scene, *, digit_size: float = 32, rule_width: float = 1) -> Drawing:
    """The grid, in a ring one cell wide if the puzzle is of a kind that has clues."""
    place = Geometry(scene)
    margin = CELL if scene.has_ring else 2
    layers = (
        _shading(scene, place),
        _rules(scene, place, rule_width),
        _frames(scene, place),
        _sights(scene, place),
        link_shapes(scene, place),
        _numbers(scene, place, digit_size),
        _marks(scene, place),
    )
    side = place.side + 2 * margin
    return Drawing(
        tuple(shape for layer in layers for shape in layer), side, side, -margin, -margin
    )


def _shading(scene: Scene, place: Geometry) -> Iterator[Shape]:
    layout = scene.puzzle.layout
    fills = {cell: "shade" for diagonal in layout.extra_lines for cell in diagonal.cells}
    washes = {cell: "sight" for edge in scene.sights for cell in layout.sight(edge)}
    for band in sorted(scene.bands, key=lambda band: band.look == "key"):
        washes |= dict.fromkeys(band.house.cells, band.look)
    fills |= {cell: f"{paint}-wash" for cell, paint in washes.items()}
    fills |= {cell: tint for cell, square in enumerate(scene.squares) if (tint := _tint(square))}
    for cell in sorted(fills, key=fills.__getitem__):
        yield square_at(place.centre(cell), _HALF, Pen(fills[cell]))


def _tint(square: Square) -> str:
    fates = {mark.fate for mark in square.marks}
    if square.look:
        return f"{square.look}-tint"
    return "placed-wash" if "placed" in fates else "struck-wash" if "struck" in fates else ""


def _rules(scene: Scene, place: Geometry, width: float) -> Iterator[Shape]:
    size, side = scene.puzzle.size, place.side
    if scene.puzzle.diagonals and scene.is_step:
        # A step's own shading covers the diagonals' shade.
        pen = Pen(stroke="rule", width=0.8, dash=(1, 4))
        yield polyline(((0, 0), (side, side)), pen)
        yield polyline(((0, side), (side, 0)), pen)
    box_rows, box_columns = scene.puzzle.boxes or (size, size)
    for pen, rows, columns in (
        (Pen(stroke="rule", width=width), 1, 1),
        (Pen(stroke="ink", width=width * 2.4), box_rows, box_columns),
    ):
        for y in range(rows * CELL, side, rows * CELL):
            yield polyline(((0, y), (side, y)), pen)
        for x in range(columns * CELL, side, columns * CELL):
            yield polyline(((x, 0), (x, side)), pen)
    yield Rect(0, 0, side, side, Pen(stroke="ink", width=width * 3))


def _frames(scene: Scene, place: Geometry) -> Iterator[Shape]:
    layout = scene.puzzle.layout
    for band in scene.bands:
        yield from _house_outline(band.house, place, signs.outline(band.look)._replace(width=1.3))
    for cell, square in enumerate(scene.squares):
        if layout.cell_names[cell] in scene.flagged:
            yield signs.flag(place.centre(cell), _HALF - 3.2)
        elif square.look and square.framed:
            yield from signs.cell_frame(place.centre(cell), _HALF, square.look)
    for edge in layout.edges:
        if edge.name in scene.flagged:
            yield signs.flag(place.clue(edge), _HALF - 8)


def _house_outline(house: House, place: Geometry, pen: Pen) -> Iterator[Shape]:
    """A diagonal is outlined cell by cell, since one line round it would cut its neighbours."""
    reach = _HALF - _BAND_INSET
    cells = house.cells
    for first, last in zip(cells, cells) if house.kind == "diagonal" else [(cells[0], cells[-1])]:
        (left, top), (right, bottom) = place.centre(first), place.centre(last)
        width, height = right - left + 2 * reach, bottom - top + 2 * reach
        yield Rect(left - reach, top - reach, width, height, pen, 4)


def _sights(scene: Scene, place: Geometry) -> Iterator[Shape]:
    lines = dict.fromkeys(map(scene.puzzle.layout.line_at, scene.sights))
    for line in lines:
        if all(band.house != line for band in scene.bands):
            yield from _house_outline(line, place, Pen(stroke="sight"))
    for edge in scene.sights:
        yield from _sight(edge, scene, place)


def _sight(edge: Edge, scene: Scene, place: Geometry) -> Iterator[Shape]:
    """A ringed clue, and arrowheads on the rules that it looks across, clear of the marks."""
    x, y = place.clue(edge)
    dx, dy = direction = INWARDS[edge.side]
    if edge.name not in scene.flagged:
        yield Circle(x, y, 19, Pen("sight-wash", "sight", 2))
    yield signs.arrowhead((x + dx * 33, y + dy * 33), direction, 13)
    size = scene.puzzle.size
    for crossed in range(1, (size + 1) // 2 if edge.opposite in scene.sights else size):
        distance = _HALF + crossed * CELL + 4.5
        yield signs.arrowhead((x + dx * distance, y + dy * distance), direction, 8)


def _numbers(scene: Scene, place: Geometry, size: float) -> Iterator[Shape]:
    size *= 1 if scene.puzzle.tallest < 10 else 0.9
    for edge, clue in scene.puzzle.clues.items():
        yield label(*place.clue(edge), str(clue), Font(size * 0.88, bold=True))
    values = [
        label(*place.centre(cell), value_name(square.value), _font_of(square, scene, size))
        for cell, square in enumerate(scene.squares)
        if square.value
    ]
    yield from sorted(values, key=lambda text: text.style)


def _font_of(square: Square, scene: Scene, size: float) -> Font:
    is_given = square.origin == "given"
    if not scene.is_step and not scene.one_digit:
        return Font(size, "ink" if is_given else square.origin, is_given)
    is_beside_the_point = scene.one_digit and square.value != scene.digit and not scene.sights
    fill = "rule" if is_beside_the_point else "ink" if is_given or square.look else "found"
    return Font(size * _SHRUNK_IN_A_STEP, fill, is_given)


def _marks(scene: Scene, place: Geometry) -> Iterator[Shape]:
    """Marks of one kind follow each other, which lets a writer state their style once."""
    plain, faint = Font(place.mark_size, "mark"), Font(place.mark_size, "faint")
    bold = Font(place.mark_size, bold=True)
    faded: list[Shape] = []
    special: list[Shape] = []
    for cell, square in enumerate(scene.squares):
        for mark in square.marks:
            centre, text = place.mark(cell, mark.value), value_name(mark.value)
            if mark.look or mark.fate:
                special += signs.mark_sign(centre, place.mark_radius, text, mark, bold)
            elif scene.digit is None:
                yield label(*centre, text, plain)
            elif scene.one_digit:
                special += signs.lone_mark(centre, place.mark_radius, text)
            elif scene.digit == mark.value:
                yield label(*centre, text, bold)
            else:
                faded.append(label(*centre, text, faint))
    yield from faded + special
