"""Reads a grid that lies on its side, as in a photo that has lost its camera's tag."""

from collections.abc import Iterator

import numpy as np

from skyscrapers.pictures import inputs
from skyscrapers.pictures.arrays import Floats
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.grid import Reading, read_grid
from skyscrapers.pictures.kinds import OtherPuzzle
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.sightings import glance

#: Digits that are as clear as this stand upright.
_CLEAR = 0.9


def read_any_way_up(picture: Picture, frame: Frame) -> Reading:
    try:
        reading = read_grid(picture, frame)
    except OtherPuzzle:
        if (upright := _upright(picture, frame)) is frame:
            raise
    else:
        if reading.clarity > _CLEAR or (upright := _upright(picture, frame)) is frame:
            return reading
    return read_grid(picture, upright)


def _upright(picture: Picture, frame: Frame) -> Frame:
    """The frame turned so that its digits are easiest to read."""
    middles = frame.part(-1, -1, frame.size + 2).middles - 1
    middles = middles[np.abs(middles - frame.size / 2).max(1).argsort(kind="stable")]
    written = [seen.digit or seen.best == inputs.OTHER for seen in glance(picture, frame, middles)]
    if not any(written):
        return frame
    turns = list(_turns(frame, middles[np.flatnonzero(written)[:24]]))
    clarities = [
        np.mean([seen.chances[1:10].max() for seen in glance(picture, *turn)]) for turn in turns
    ]
    best = int(np.argmax(clarities))
    return turns[best][0] if clarities[best] > max(0.7, clarities[0] + 0.1) else frame


def _turns(frame: Frame, middles: Floats) -> Iterator[tuple[Frame, Floats]]:
    """The frame each way up, with the same points as it would name them."""
    for _ in range(4):
        yield frame, middles
        frame, middles = frame.turned(), np.stack([middles[:, 1], frame.size - middles[:, 0]], -1)
