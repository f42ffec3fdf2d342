"""Finds the clues round a grid, however far from it they stand."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from typing import NamedTuple

import numpy as np

from skyscrapers.model.layout import SIDES, Side
from skyscrapers.pictures import inputs
from skyscrapers.pictures.arrays import Floats
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.sightings import Sighting, glance, look

#: Distances from the grid, in cells. A glance sees digits up to 0.36 from where it is aimed.
_PROBES = (0.45, 0.85, 1.25)
_OFF_LINE = 0.24
_OTHER_HEIGHT = 1.4


class Ring(NamedTuple):
    #: Side by side, in the order of `Layout.edges`.
    sightings: list[Sighting]
    #: Where each was looked for, in cells.
    middles: Floats


class _Digit(NamedTuple):
    side: Side
    distance: float
    height: float


def ring_middles(size: int, side: Side, distance: float) -> Floats:
    along = np.arange(size) + 0.5
    across = np.full(size, -distance if side in ("top", "left") else size + distance)
    return np.stack([along, across] if side in ("top", "bottom") else [across, along], -1)


def read_ring(picture: Picture, frame: Frame) -> Ring:
    size = frame.size
    digits = _probe(picture, frame)
    height = median(digit.height for digit in digits) if digits else 0.5
    digits = [digit for digit in digits if _is_like(digit.height, height)]
    usual = median(digit.distance for digit in digits) if digits else 0.5
    distances = []
    for side in SIDES:
        found = [digit.distance for digit in digits if digit.side == side]
        nearest = min(found, key=lambda distance: abs(distance - usual), default=usual)
        distances.append(median([d for d in found if abs(d - nearest) < 0.25] or [usual]))
    middles = np.concatenate([ring_middles(size, *pair) for pair in zip(SIDES, distances)])
    sightings = look(picture, frame, middles)
    for index, (seen, middle) in enumerate(zip(sightings, middles)):
        astray = np.abs(seen.middle - middle).max() > 1.3 * _OFF_LINE
        if seen.digit and (astray or not _is_like(seen.height, height)):
            # More likely a part of a caption or a keypad, but the rules may yet ask for it.
            chances = 0.25 * seen.chances
            chances[inputs.EMPTY] += 0.75
            sightings[index] = replace(seen, chances=chances)
    return Ring(sightings, middles)


def _probe(picture: Picture, frame: Frame) -> list[_Digit]:
    """The digits that stand in line with a row or a column."""
    digits = []
    for side in SIDES:
        for distance in _PROBES:
            digits += (found := list(_digits_at(picture, frame, side, distance)))
            if any(digit.distance < distance + 0.15 for digit in found):
                break
    return digits


def _digits_at(picture: Picture, frame: Frame, side: Side, distance: float) -> Iterator[_Digit]:
    middles = ring_middles(frame.size, side, distance)
    along = 0 if side in ("top", "bottom") else 1
    for seen, middle in zip(glance(picture, frame, middles), middles):
        offset = np.abs(seen.middle - middle)
        in_view = offset[along] < _OFF_LINE and offset[1 - along] < 0.4
        if seen.chances[1:10].sum() > 0.8 and seen.confidence > 0.5 and in_view:
            across = float(seen.middle[1 - along])
            yield _Digit(side, max(-across, across - frame.size), seen.height)


def _is_like(height: float, usual: float) -> bool:
    return 1 / _OTHER_HEIGHT < height / usual < _OTHER_HEIGHT
