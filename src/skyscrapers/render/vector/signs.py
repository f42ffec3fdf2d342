"""The sign for each thing that a picture can say. No two differ by colour alone."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from skyscrapers.render.scene.model import Look, Mark
from skyscrapers.render.vector.shapes import (
    Circle,
    Font,
    Pen,
    Point,
    Rect,
    Shape,
    label,
    polyline,
    square_at,
)

STRONG = Pen(stroke="link", width=2.4)
WEAK = Pen(stroke="link", width=1.7, dash=(3.5, 4.5))

_DASHES: dict[Look, tuple[float, ...]] = {
    "key": (),
    "support": (1.6, 2.4),
    "extra": (10, 3),
    "other": (9, 2.5, 2, 2.5),
    "empty": (1, 3),
}


def outline(look: Look) -> Pen:
    """The line round a cell or a house."""
    return Pen(stroke=look, width=1.8, dash=_DASHES[look])


def badge(centre: Point, radius: float, look: Look) -> Shape:
    """The shape behind a mark that plays a role."""
    pen = Pen("paper", look, 1.4)
    if look == "key":
        return Circle(*centre, radius, Pen("key"))
    if look == "extra":
        return _polygon(centre, radius * 1.25, 4, pen)
    if look == "other":
        return _polygon(centre, radius * 1.08, 6, pen)
    return square_at(centre, radius * 0.88, pen, 1.5)


def mark_sign(centre: Point, radius: float, text: str, mark: Mark, font: Font) -> Iterator[Shape]:
    """A mark with its role and its fate."""
    x, y = centre
    is_on_disc = mark.look == "key"
    if mark.fate == "placed":
        yield Circle(x, y, radius * (1.36 if mark.look else 1.12), Pen("paper", "placed", 2.2))
    if mark.look:
        yield badge(centre, radius, mark.look)
    if mark.fate == "struck" and is_on_disc:
        yield Circle(x, y, radius, Pen("paper", "key", 1.4))
        is_on_disc = False
    yield label(x, y, text, font._replace(fill="paper" if is_on_disc else mark.fate or "ink"))
    if mark.fate == "struck":
        # A rising stroke would merge with the stem of a 7, a 2 or a 4.
        ends = (x - radius * 0.85, y - radius * 0.7), (x + radius * 0.85, y + radius * 0.7)
        yield polyline(ends, Pen(stroke="struck", width=max(radius / 8, 0.9)))


def lone_mark(centre: Point, radius: float, text: str) -> Iterator[Shape]:
    """In the middle of its cell, a mark without a disc would pass for a value."""
    yield Circle(*centre, radius, Pen("shade"))
    yield label(*centre, text, Font(radius * 1.25, "mark"))


def cell_frame(centre: Point, half: float, look: Look) -> Iterator[Shape]:
    """The sign of a cell that matters as a whole: a frame, or hatching if it is empty."""
    if look != "empty":
        yield square_at(centre, half * 0.92, outline(look), half / 8)
        return
    x, y = centre
    pen = Pen(stroke="empty", width=0.7)
    strokes = max(2, round(half / 7))
    for step in range(1 - strokes, strokes):
        shift = 2 * half * step / strokes
        early, late = min(shift, 0), max(shift, 0)
        ends = (x - half + late, y + half + early), (x + half + early, y - half + late)
        yield polyline(ends, pen)


def flag(centre: Point, half: float) -> Rect:
    return square_at(centre, half, Pen("flag-wash", "flag", min(half / 7, 2.4)), half / 5)


def tie(points: Sequence[Point], radius: float) -> Iterator[Shape]:
    """The band that joins the marks of a group."""
    yield polyline(points, Pen(stroke="link", width=2 * radius + 2))
    yield polyline(points, Pen(stroke="placed-wash", width=2 * radius))


def arrowhead(tip: Point, direction: Point, length: float) -> Shape:
    (x, y), (dx, dy) = tip, direction
    back_x, back_y, half = x - dx * length, y - dy * length, length * 0.62
    corners = (
        tip,
        (back_x + dy * half, back_y + dx * half),
        (back_x - dy * half, back_y - dx * half),
    )
    return polyline(corners, Pen("sight"), closed=True)


def _polygon(centre: Point, radius: float, corners: int, pen: Pen) -> Shape:
    angles = [2 * pi * corner / corners for corner in range(corners)]
    points = [(centre[0] + radius * sin(a), centre[1] - radius * cos(a)) for a in angles]
    return polyline(points, pen, closed=True)
