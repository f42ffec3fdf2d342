"""Draw a chain's links, each along the route that covers the fewest numbers and other links."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from math import dist, inf
from typing import TYPE_CHECKING, NamedTuple

from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.outlines import heavy_walls
from skyscrapers.render.vector import signs
from skyscrapers.render.vector.geometry import CELL, Geometry
from skyscrapers.render.vector.shapes import Path, Pen, Point, Shape

if TYPE_CHECKING:
    from skyscrapers.logic.step import Node

# The board is cut into small tiles, each with a price for passing through it.
_TILE = 4
_ON_A_MARK = 9.0
_ON_A_VALUE = 1.5
_ON_EVIDENCE = 20.0
_ON_A_LINK = 3.0
_ON_A_RULE = 0.7
_ON_A_HEAVY_RULE = 1.5
_OFF_THE_GRID = 3.0
_PER_UNIT_OF_BEND = 0.3

_BENDS = (0, *(side * bend for bend in (5, 8.7, 14, 20, 26, 36) for side in (1, -1)))
#: A link between marks that stand side by side must swing out this far to be seen at all.
_LEAST_BEND_WHEN_CLOSE = 14
_SHORT_TURN = 24
#: A group within one box of a 9x9 grid is never longer.
_LONGEST_TIE = 2.1 * CELL


class _Route(NamedTuple):
    """Swings `bend` to one side within `turn` of its start, runs straight, and swings back."""

    start: Point
    end: Point
    bend: float
    turn: float

    def _point(self, along: float, aside: float) -> Point:
        (x, y), length = self.start, dist(self.start, self.end)
        dx, dy = (self.end[0] - x) / length, (self.end[1] - y) / length
        return x + dx * along - dy * aside, y + dy * along + dx * aside

    def path(self, pen: Pen) -> Path:
        if not self.bend:
            return Path(self.start, ((self.end,),), pen)
        length, bend, turn, point = dist(self.start, self.end), self.bend, self.turn, self._point
        out = point(turn / 3, bend * 2 / 3), point(turn * 2 / 3, bend), point(turn, bend)
        back = point(length - turn * 2 / 3, bend), point(length - turn / 3, bend * 2 / 3), self.end
        return Path(self.start, (out, (point(length - turn, bend),), back), pen)

    def points(self, clear: float) -> Iterator[Point]:
        """Points along the path, but for those within `clear` of an end, under its badge."""
        length = dist(self.start, self.end)
        for along in range(2, int(length), _TILE):
            from_end = min(along, length - along)
            aside = self.bend * (1 - max(1 - from_end / self.turn, 0) ** 2)
            if from_end**2 + aside**2 > clear**2:
                yield self._point(along, aside)


class _Router:
    def __init__(self, scene: Scene, place: Geometry) -> None:
        self._place = place
        self._walls = heavy_walls(scene.puzzle.layout)
        self._prices: defaultdict[tuple[int, int], float] = defaultdict(float)
        for cell, square in enumerate(scene.squares):
            if square.value:
                self._charge(place.centre(cell), 7, 10, _ON_A_VALUE)
            for mark in square.marks:
                centre = place.mark(cell, mark.value)
                if mark.look or mark.fate or scene.one_digit:
                    self._charge(centre, place.mark_radius, place.mark_radius, _ON_EVIDENCE)
                else:
                    self._charge(centre, place.mark_size * 0.3, place.mark_size * 0.4, _ON_A_MARK)

    def route(self, start: Point, end: Point) -> _Route:
        length, radius = dist(start, end), self._place.mark_radius
        least_bend = _LEAST_BEND_WHEN_CLOSE if length < 3.4 * radius else 0
        turns = sorted({length / 2, min(_SHORT_TURN, length / 2)}, reverse=True)
        best, lowest = _Route(start, end, 0, length / 2), inf
        for bend, turn in product(_BENDS, turns):
            route = _Route(start, end, bend, turn)
            if abs(bend) >= least_bend and (price := self._price(route, lowest)) < lowest:
                best, lowest = route, price
        for point in best.points(radius):
            self._charge(point, 2.5, 2.5, _ON_A_LINK)
        return best

    def _price(self, route: _Route, limit: float) -> float:
        price = abs(route.bend) * _PER_UNIT_OF_BEND
        side = self._place.side
        for x, y in route.points(self._place.mark_radius * 1.5):
            if price >= limit:
                break
            price += self._prices.get((round(x / _TILE), round(y / _TILE)), 0)
            price += _ON_A_RULE * ((x + 3) % CELL < 6 or (y + 3) % CELL < 6)
            price += _ON_A_HEAVY_RULE * (
                self._by_wall("down", x, y) or self._by_wall("across", y, x)
            )
            price += _OFF_THE_GRID * (min(x, y) < 0 or max(x, y) > side)
        return price

    def _by_wall(self, runs: str, aside: float, along: float) -> bool:
        return (aside + 5) % CELL < 10 and (runs, (aside + 5) // CELL, along // CELL) in self._walls

    def _charge(self, centre: Point, half_width: float, half_height: float, price: float) -> None:
        across, down = (
            range(round((middle - half) / _TILE), round((middle + half) / _TILE) + 1)
            for middle, half in zip(centre, (half_width, half_height))
        )
        for tile in product(across, down):
            self._prices[tile] += price


def link_shapes(scene: Scene, place: Geometry) -> Iterator[Shape]:
    if not scene.links:
        return
    nodes = dict.fromkeys(node for link in scene.links for node in (link.start, link.end))
    members = {node: _joined(node, place) for node in nodes}
    for points in members.values():
        if len(points) > 1:
            yield from _ties(points, place.mark_radius + 2)
    router = _Router(scene, place)
    spans = [
        (min(product(members[link.start], members[link.end]), key=_length), link.strong)
        for link in scene.links
    ]
    # Short links have the least room to move, so they choose first.
    for ends, strong in sorted(spans, key=lambda span: _length(span[0])):
        if _length(ends) < inf:
            yield router.route(*ends).path(signs.STRONG if strong else signs.WEAK)


def _ties(points: list[Point], radius: float) -> Iterator[Shape]:
    """Between marks that are far apart the band is narrow, or it would take in others."""
    runs = [points[:1]]
    for before, point in pairwise(points):
        if dist(before, point) > _LONGEST_TIE:
            yield from signs.tie((before, point), 1)
            runs.append([])
        runs[-1].append(point)
    for run in runs:
        yield from signs.tie(run if len(run) > 1 else run * 2, radius)


def _length(ends: tuple[Point, Point]) -> float:
    """Two groups may share a cell, but a link cannot be drawn from a mark to itself."""
    return dist(*ends) or inf


def _joined(node: "Node", place: Geometry) -> list[Point]:
    """The marks of a node, each followed by the nearest of the rest."""
    left = [place.mark(cell, node.value) for cell in sorted(node.cells)]
    points = [left.pop(0)]
    while left:
        points.append(min(left, key=lambda point: dist(point, points[-1])))
        left.remove(points[-1])
    return points
