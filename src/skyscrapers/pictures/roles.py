"""Tells the givens from the player's entries."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from skyscrapers.pictures.draft import Draft
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.lettering import Lettering, backgrounds, measure, splits
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.sightings import Sighting

ALL_GIVENS = "Givens and entries look alike in this picture, so every number is read as a given."
ALL_ENTRIES = (
    "The numbers in the grid all look alike and the clues suffice, so they are read as entries."
)


class Roles(NamedTuple):
    entered: frozenset[int] = frozenset()
    #: The cells that could be either.
    unsure: frozenset[int] = frozenset()
    note: str | None = None


def find_roles(
    picture: Picture, frame: Frame, draft: Draft, sightings: Sequence[Sighting], has_marks: bool
) -> Roles:
    filled = np.array(draft.filled)
    if not len(filled):
        return Roles()
    lettering = measure(picture, frame, [sightings[cell] for cell in filled])
    blanks = np.delete(backgrounds(picture, frame, frame.middles), filled, 0)
    for split in splits(lettering, [draft.numbers[cell] for cell in filled], blanks):
        unsure = frozenset(filled[split.unsure].tolist())
        orders = [split.first, ~split.first] if split.reversible else [split.first]
        choices = [Roles(frozenset(filled[~given].tolist()), unsure) for given in orders]
        if sound := [roles for roles in choices if _is_sound(draft, roles)]:
            # Late in a game the entries alone may fix the solution too.
            return max(sound, key=lambda roles: _is_symmetric(draft, roles))
        if split.plain:
            return choices[0]
    clues = [sightings[len(draft.cells) + at] for at, clue in enumerate(draft.clues) if clue]
    if clues:
        return _beside_clues(draft, lettering, measure(picture, frame, clues))
    share = len(filled) / len(draft.cells)
    is_fresh = share < 0.45 or (share < 0.6 and _is_symmetric(draft, Roles()))
    return Roles(note=None if is_fresh and not has_marks and draft.found.solutions else ALL_GIVENS)


def _is_sound(draft: Draft, roles: Roles) -> bool:
    """Whether the givens have one solution, with or without the unsure cells."""
    choices = {roles.entered, roles.entered - roles.unsure, roles.entered | roles.unsure}
    return any(draft.with_entries(entered).is_unique for entered in choices)


def _is_symmetric(draft: Draft, roles: Roles) -> bool:
    givens = set(draft.filled) - roles.entered
    return len(givens) > 8 and all(len(draft.cells) - 1 - cell in givens for cell in givens)


def _beside_clues(draft: Draft, lettering: Lettering, clues: Lettering) -> Roles:
    """All the numbers in the grid look alike, so they are compared with the clues."""
    share = len(draft.filled) / len(draft.cells)
    everything = frozenset(draft.filled)
    if np.median(lettering.handwritten) > 0.7 > np.median(clues.handwritten):
        return Roles(everything)
    tints = np.median(lettering.tint, 0) - np.median(clues.tint, 0)
    heights = np.median(lettering.height) / np.median(clues.height)
    unlike_clues = np.hypot(*tints) > 30 or not 0.8 < heights < 1.25
    in_doubt = unlike_clues or share > 0.4 or not draft.is_unique
    if in_doubt and draft.with_entries(everything).is_unique:
        return Roles(everything, note=ALL_ENTRIES)
    return Roles(note=ALL_GIVENS if share > 0.4 or not draft.found.solutions else None)
