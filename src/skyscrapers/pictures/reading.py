"""From pixels to the likeliest puzzle in them."""

from dataclasses import replace

import numpy as np

from skyscrapers.model.errors import PuzzleError
from skyscrapers.pictures import inputs
from skyscrapers.pictures.arrays import Floats
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.grid import Reading
from skyscrapers.pictures.kinds import LARGEST_SIZE, OtherPuzzle
from skyscrapers.pictures.lattice import find_lattices, is_same_lattice, squares
from skyscrapers.pictures.picture import SMALLEST_SIDE, Picture
from skyscrapers.pictures.sightings import glance
from skyscrapers.pictures.turning import read_any_way_up

NO_GRID = "no puzzle grid was found in the picture: show the whole grid, and little else"
SEVERAL_GRIDS = "The picture holds more than one grid. To read another, crop the picture to it."

_MOST_LATTICES = 3
#: A reading whose digits are less clear than this is more likely noise than a puzzle.
_LEAST_CLARITY = 0.75


def read_anywhere(picture: Picture) -> Reading:
    """Raises `PuzzleError` if the picture holds no puzzle of ours."""
    refusal: PuzzleError | None = None
    tried: list[Frame] = []
    seen: list[Frame] = []
    readings = []
    for frames in find_lattices(picture):
        fresh = [frame for frame in frames if not any(_covers(old, frame) for old in tried)]
        for rough in fresh[:_MOST_LATTICES]:
            tried.append(rough)
            try:
                reading = _read_lattice(picture, rough)
            except OtherPuzzle as error:
                refusal = refusal or error
                continue
            # After a refusal, a part of the same grid must not pass for a puzzle.
            if reading and (not refusal or _is_beyond_chance(reading)):
                readings.append(reading)
                if _is_beyond_chance(reading):
                    break
        seen += frames
        if any(_is_beyond_chance(reading) or reading.frame.size > 5 for reading in readings):
            break
    if not readings:
        raise refusal or PuzzleError(NO_GRID)
    return _with_note_on_others(max(readings, key=_merit), seen)


def read_between(picture: Picture, corners: Floats, size: int | None) -> Reading:
    """The puzzle whose cells lie between four corners that a person has set, clockwise."""
    sides = np.roll(corners, -1, 0) - corners
    following = np.roll(sides, -1, 0)
    if (sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]).min() < SMALLEST_SIDE**2 / 2:
        raise PuzzleError(
            "the corners cross or lie too close together: put one on each of the grid's"
        )
    for guess in [size] if size else (6, 9, 4):
        rough = Frame.from_corners(guess, corners)
        # A finger is less exact than the finder, so its grid is taken if it agrees.
        for frame, _ in squares(picture, rough):
            agrees = np.abs(frame.corners - corners).max() < 0.6 * frame.pitch
            if agrees and frame.size == (size or min(frame.size, LARGEST_SIZE)):
                return read_any_way_up(picture, frame)
    if not size:
        raise PuzzleError("the cells between these corners could not be counted: set the size")
    return read_any_way_up(picture, rough)


def _covers(old: Frame, new: Frame) -> bool:
    return is_same_lattice(old, new) and old.size >= new.size


def _merit(reading: Reading) -> tuple[bool, float]:
    return _is_beyond_chance(reading), reading.clarity * reading.frame.size * reading.frame.pitch


def _read_lattice(picture: Picture, rough: Frame) -> Reading | None:
    """The best reading of any square in one lattice."""
    readings: list[Reading] = []
    refusal = None
    for rank, (frame, left_out) in enumerate(squares(picture, rough)):
        try:
            if frame.size > LARGEST_SIZE:
                raise OtherPuzzle(f"it is larger than {LARGEST_SIZE}x{LARGEST_SIZE}")
            reading = read_any_way_up(picture, frame)
        except OtherPuzzle as error:
            refusal = refusal or error
            continue
        if reading.clarity < _LEAST_CLARITY or reading.plain < max(2, frame.size - 2):
            continue
        # What a square leaves out of its lattice must be its own clues, or next to nothing.
        is_whole = left_out < (0.2 if rank else 0.3)
        if reading.is_unique and (
            is_whole or (reading.puzzle.clues and _is_beyond_chance(reading))
        ):
            return reading
        if _has_empty_corners(picture, reading):
            readings.insert(0, reading)
        elif is_whole and not rank:
            readings.append(reading)
    if refusal and not readings:
        raise refusal
    return readings[0] if readings else None


def _is_beyond_chance(reading: Reading) -> bool:
    """A few stray digits can make a small puzzle with one solution."""
    return reading.is_unique and reading.plain >= 4 and reading.clarity > 0.9


def _has_empty_corners(picture: Picture, reading: Reading) -> bool:
    """Whether the grid stands in a well filled ring of clues, whose corners are empty."""
    size = reading.frame.size
    corners = np.array([[x, y] for x in (-0.5, size + 0.5) for y in (-0.5, size + 0.5)])
    return len(reading.puzzle.clues) >= 2 * size and all(
        seen.best == inputs.EMPTY for seen in glance(picture, reading.frame, corners)
    )


def _with_note_on_others(reading: Reading, frames: list[Frame]) -> Reading:
    own = reading.frame
    if not any(
        frame.size > 3
        and frame.size * frame.pitch / (own.size * own.pitch) > 0.75
        and np.hypot(*(frame.corners.mean(0) - own.corners.mean(0))) > own.size * own.pitch
        for frame in frames
    ):
        return reading
    notes = (*reading.puzzle.notes, SEVERAL_GRIDS)
    return replace(reading, puzzle=replace(reading.puzzle, notes=notes))
