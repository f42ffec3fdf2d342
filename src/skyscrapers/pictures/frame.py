"""Where a grid lies in a picture."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from skyscrapers.pictures.arrays import Floats
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.projection import Projection

#: Clockwise from the top left.
UNIT_CORNERS = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
_POWERS = [(across, down) for across in range(4) for down in range(4 - across)]


def mesh(across: Floats, down: Floats) -> Floats:
    """Every (x, y), as rows by columns by 2."""
    return np.stack(np.meshgrid(across, down), -1)


@dataclass(frozen=True)
class Bend:
    """The curve of a page: a cubic that moves points, in cells, before the perspective."""

    middle: Floats
    reach: Floats
    terms: Floats

    @classmethod
    def through(cls, points: Floats, shifts: Floats) -> Self:
        low, high = points.min(0), points.max(0)
        flat = cls((low + high) / 2, (high - low) / 2 + 0.5, np.zeros(0))
        powers = flat._powers(points)
        # The added diagonal keeps a few stray points from bending a flat page.
        normal = powers.T @ powers + 0.3 * np.eye(len(_POWERS))
        return replace(flat, terms=np.linalg.solve(normal, powers.T @ shifts))

    def _powers(self, points: Floats) -> Floats:
        scaled = np.clip((points - self.middle) / self.reach, -1, 1)
        xs, ys = ((1 + 0 * t, t, t * t, t * t * t) for t in (scaled[..., 0], scaled[..., 1]))
        return np.stack([xs[across] * ys[down] for across, down in _POWERS], -1)

    def __call__(self, points: Floats) -> Floats:
        return points + self._powers(points) @ self.terms


@dataclass(frozen=True)
class Frame:
    """Takes points in cells, from the grid's top left corner, to pixels."""

    size: int
    projection: Projection
    bend: Bend | None = None
    #: Applied first: it picks the grid out of the lattice that was fitted, and turns it upright.
    placing: Projection = field(default_factory=lambda: Projection(np.eye(3)))

    @classmethod
    def from_corners(cls, size: int, corners: Floats) -> Self:
        return cls(size, Projection.through(UNIT_CORNERS * size, corners))

    @classmethod
    def through(cls, points: Floats, pixels: Floats) -> Self:
        """A frame of no size yet, which takes `points` close to `pixels`.

        It is upright, or in perspective, or on a curved page too: the simplest that fits.
        """
        (wide, left), (tall, top) = (np.polyfit(points[:, at], pixels[:, at], 1) for at in (0, 1))
        projection = Projection.through(points, pixels)
        frames = [cls(0, Projection(np.array([[wide, 0, left], [0, tall, top], [0, 0, 1]])))]
        frames.append(cls(0, projection))
        if len(points) >= 16:
            bend = Bend.through(points, projection.inverse(pixels) - points)
            frames.append(cls(0, projection, bend))
        pitch = np.ptp(pixels, axis=0).mean() / np.ptp(points, axis=0).mean()
        errors = [np.sqrt(((frame(points) - pixels) ** 2).sum(1).mean()) for frame in frames]
        enough = 1.25 * min(errors) + 0.015 * pitch
        return next(frame for frame, error in zip(frames, errors) if error <= enough)

    def __call__(self, points: Floats) -> Floats:
        points = self.placing(points)
        return self.projection(self.bend(points) if self.bend else points)

    def part(self, left: int, top: int, size: int) -> Self:
        shift = np.array([[1, 0, left], [0, 1, top], [0, 0, 1]])
        return replace(self, size=size, placing=Projection(self.placing.matrix @ shift))

    def turned(self) -> Self:
        """The same grid, with its top right corner as the top left."""
        turn = np.array([[0, -1, self.size], [1, 0, 0], [0, 0, 1]])
        return replace(self, placing=Projection(self.placing.matrix @ turn))

    @property
    def corners(self) -> Floats:
        return self(UNIT_CORNERS * self.size)

    @property
    def middles(self) -> Floats:
        """Of the cells, row by row, in cells."""
        steps = np.arange(self.size) + 0.5
        return mesh(steps, steps).reshape(-1, 2)

    @property
    def pitch(self) -> float:
        """The width of a cell in pixels."""
        corners = self.corners
        return float(np.hypot(*(corners - np.roll(corners, 1, 0)).T).mean()) / self.size

    def straightened(self, picture: Picture, margin: float, pitch: int) -> Floats:
        """The grid and `margin` cells round it, at `pitch` pixels a cell."""
        steps = (np.arange(round((self.size + 2 * margin) * pitch)) + 0.5) / pitch - margin
        return picture.colours(self(mesh(steps, steps)), self.pitch / pitch)

    def patches(self, picture: Picture, middles: Floats, spans: Floats, width: int) -> Floats:
        """Squares of `spans` cells round `middles`, each `width` pixels wide."""
        across, down = (
            ((self(middles + half) - self(middles - half)) * spans[:, None])[:, None, None]
            for half in np.eye(2) / 2
        )
        steps = (np.arange(width, dtype=np.float32) + 0.5) / width - 0.5
        points = (
            self(middles)[:, None, None] + across * steps[:, None] + down * steps[:, None, None]
        )
        return picture.colours(points, self.pitch * float(spans.mean()) / width)
