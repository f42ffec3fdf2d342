"""The few operations on pictures that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

#: Rows by columns by red, green and blue.
Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]

LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def brightness(colours: Pixels | Floats) -> Floats:
    red, green, blue = LUMA
    bright: Floats = colours[..., 0] * red + colours[..., 1] * green + colours[..., 2] * blue
    return bright


def shrunk(picture: Pixels | Floats, factor: int) -> Floats:
    """The mean of each square of `factor` by `factor` pixels."""
    height, width = (length // factor * factor for length in picture.shape[:2])
    rows = picture[:height:factor, :width].astype(np.float32)
    for row in range(1, factor):
        rows += picture[row:height:factor, :width]
    total = rows[:, ::factor].copy()
    for column in range(1, factor):
        total += rows[:, column::factor]
    total /= factor**2
    return total


def local_mean(picture: Floats, radius: int) -> Floats:
    """The mean of the square round each pixel."""
    span = 2 * radius + 1
    for _ in range(2):
        sums = np.pad(picture, ((radius + 1, radius), (0, 0)), "edge").cumsum(0, np.float64)
        picture = ((sums[span:] - sums[:-span]) / span).T
    return picture.astype(np.float32)


def sample(picture: Pixels | Floats, points: Floats) -> Floats:
    """The colours at `points`, which are (x, y) with the first pixel's middle at (0.5, 0.5).

    Past its edge the picture repeats its outermost pixels.
    """
    height, width = picture.shape[:2]
    x = np.clip(points[..., 0] - 0.5, 0, width - 1.001).astype(np.float32)
    y = np.clip(points[..., 1] - 0.5, 0, height - 1.001).astype(np.float32)
    left, top = np.floor(x), np.floor(y)
    across, down = x - left, y - top
    if picture.ndim == 3:
        across, down = across[..., None], down[..., None]
    flat = picture.reshape(height * width, *picture.shape[2:])
    first = top.astype(np.intp) * width + left.astype(np.intp)
    upper, lower = (
        flat.take(start, 0) * (1 - across) + flat.take(start + 1, 0) * across
        for start in (first, first + width)
    )
    colours: Floats = upper + (lower - upper) * down
    return colours


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    return chances
