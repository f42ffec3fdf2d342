"""A picture at every scale."""

from math import ceil, log2

import numpy as np

from skyscrapers.model.errors import PuzzleError
from skyscrapers.pictures.arrays import Floats, Pixels, sample, shrunk

#: No grid fits in fewer pixels than this, from side to side.
SMALLEST_SIDE = 24
#: A larger picture is scaled down to this by whoever decodes it.
WORKING_PIXELS = 3_200_000


class Picture:
    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        if min(self.height, self.width) < SMALLEST_SIDE:
            raise PuzzleError(f"the picture is only {self.width} by {self.height} pixels")
        #: Each level is half as wide as the one before.
        self.levels: list[Pixels | Floats] = [np.ascontiguousarray(pixels)]
        while min(self.levels[-1].shape[:2]) >= 2 * SMALLEST_SIDE:
            self.levels.append(shrunk(self.levels[-1], 2))

    def colours(self, points: Floats, step: float) -> Floats:
        """The colours at `points`, which lie `step` pixels apart, with no thin line lost."""
        level = min(max(ceil(log2(step / 1.6)), 0), len(self.levels) - 1)
        return sample(self.levels[level], points / 2**level)

    def holds(self, point: Floats) -> bool:
        return bool(0 <= point[0] <= self.width and 0 <= point[1] <= self.height)
