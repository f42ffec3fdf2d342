"""Reads the puzzle inside one frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.pictures import inputs
from skyscrapers.pictures.arrays import Floats
from skyscrapers.pictures.borders import read_borders
from skyscrapers.pictures.checksum import check
from skyscrapers.pictures.draft import Draft
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.kinds import FOREIGN_SIGNS, OtherPuzzle, choose_rules, foreign_share
from skyscrapers.pictures.marks import SURELY_A_MARK, marked_cells, read_marks
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.ring import read_ring
from skyscrapers.pictures.roles import find_roles
from skyscrapers.pictures.sightings import Sighting, look

_SIGNS_LEFT_OUT = "Some cells have lines or signs that were not read as rules."
_VERDICTS = {
    "none": "As read, the puzzle has no solution: compare it with the picture.",
    "multiple": "As read, the puzzle has several solutions: a number may have been missed, "
    "or the picture may show a rule that was not read.",
}


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    frame: Frame
    #: Where each place was read, in cells, by its name.
    middles: dict[str, tuple[float, float]]
    is_unique: bool
    #: The mean chance of the digits that were seen.
    clarity: float
    #: How many numbers were plain to see.
    plain: int


def read_grid(picture: Picture, frame: Frame) -> Reading:
    """Raises `OtherPuzzle` if the frame holds neither Skyscrapers nor Sudoku."""
    size = frame.size
    cells, ring = look(picture, frame, frame.middles), read_ring(picture, frame)
    clue_heights = [seen.height for seen in ring.sightings if seen.digit]
    marked, middling = marked_cells(cells, frame.middles, median(clue_heights or [0]))
    sightings = [*cells, *ring.sightings]
    shown = [0 if place in marked else seen.digit for place, seen in enumerate(sightings)]
    draft = choose_rules(size, shown, sightings, read_borders(picture, frame))
    # A Sudoku has no ring, so whatever stands round it does not matter.
    places = range(len(sightings) if any(draft.clues) else len(cells))
    chances = [_number_chances(sightings[place], size, place in marked) for place in places]

    roles = find_roles(picture, frame, draft, sightings, has_marks=len(marked) > 2)
    draft, doubtful = check(draft.with_entries(roles.entered), chances, roles.unsure)
    # A few such signs may be an app's highlights, if the puzzle has no need of them.
    has_signs = foreign_share(size, cells) > 0.04
    if has_signs and not draft.is_unique:
        raise OtherPuzzle(FOREIGN_SIGNS)
    marks = read_marks(picture, frame, cells, marked, set(draft.filled))
    unread = [place for place in places if _is_unread(sightings[place], size, place in marked)]
    middles = np.concatenate([frame.middles, ring.middles])
    cut_off = [place for place in places if not picture.holds(frame(middles[place]))]
    doubtful |= {*unread, *middling, *marks.doubtful}
    doubtful |= {place for place in cut_off if place < len(cells) or not draft.is_unique}
    doubtful |= _wrong_by_hand(draft, cells)

    names = draft.names
    notes = [
        _SIGNS_LEFT_OUT if has_signs else None,
        roles.note,
        marks.note,
        _VERDICTS.get(draft.found.status),
    ]
    notes += [
        f"{names[place]} shows {shown[place]}, which is too high for this grid and is left out."
        for place in unread
        if shown[place] > size and not draft.numbers[place]
    ]
    rows = draft.puzzle.layout.rows
    puzzle = replace(
        draft.puzzle,
        candidates=[[marks.digits.get(cell) for cell in row.cells] for row in rows],
        notes=tuple(filter(None, notes)),
        doubtful=tuple(names[place] for place in sorted(doubtful)),
    )
    seen = [sightings[place] for place in places if place not in marked]
    clarity = np.mean([each.chances[1:10].max() for each in seen if each.best != inputs.EMPTY] or 0)
    plain = sum(bool(draft.numbers[at]) and sightings[at].confidence > 0.95 for at in places)
    where = {name: (x, y) for name, (x, y) in zip(names, middles.tolist())}
    return Reading(puzzle, frame, where, draft.is_unique, float(clarity), plain)


def _number_chances(seen: Sighting, size: int, is_marked: bool) -> Floats:
    """The chance of nothing, and of each number that the grid allows."""
    chances = seen.chances[: size + 1].copy()
    if is_marked and (seen.digit or seen.height < SURELY_A_MARK):
        chances[:] = 0
        chances[0] = 1
    chances[0] += seen.chances[inputs.SEVERAL_MARKS :].sum()
    if seen.digit > size:
        chances[0] += seen.confidence
    return chances


def _is_unread(seen: Sighting, size: int, is_marked: bool) -> bool:
    """Whether something is there that is no number of this grid."""
    return not is_marked and bool(
        seen.chances[size + 1 : 10].sum() + seen.chances[inputs.OTHER] > 0.5
    )


def _wrong_by_hand(draft: Draft, cells: Sequence[Sighting]) -> set[int]:
    """Handwriting can look plain and still be misread, so the player is asked before being told."""
    if not draft.is_unique:
        return set(draft.clashes)
    solution = [number for row in draft.found.solutions[0] for number in row]
    return {
        cell
        for cell in draft.entered
        if draft.numbers[cell] != solution[cell] and cells[cell].handwritten > 0.5
    }
