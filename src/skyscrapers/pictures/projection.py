"""Perspective."""

from typing import NamedTuple, Self

import numpy as np

from skyscrapers.pictures.arrays import Floats


class Projection(NamedTuple):
    """A change of perspective, from points of one plane to points of another."""

    matrix: Floats

    @classmethod
    def through(cls, sources: Floats, targets: Floats) -> Self:
        """The one that best takes four or more `sources` to their `targets`."""
        ones = np.column_stack([sources, np.ones(len(sources))])
        zeros = np.zeros_like(ones)
        across = np.hstack([ones, zeros, -sources * targets[:, :1]])
        down = np.hstack([zeros, ones, -sources * targets[:, 1:]])
        terms = np.linalg.lstsq(np.vstack([across, down]), targets.T.ravel(), rcond=None)[0]
        return cls(np.append(terms, 1).reshape(3, 3))

    def __call__(self, points: Floats) -> Floats:
        x, y = points[..., 0], points[..., 1]
        across, down, depth = (a * x + b * y + c for a, b, c in self.matrix.tolist())
        return np.stack([across / depth, down / depth], -1)

    @property
    def inverse(self) -> "Projection":
        return Projection(np.linalg.pinv(self.matrix))
