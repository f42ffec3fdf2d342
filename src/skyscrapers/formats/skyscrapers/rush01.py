"""The clue list of 42's rush01 exercise: top, bottom, left, right, with nothing reversed."""

from functools import partial

from skyscrapers.formats.ambiguous.any_list import read_list
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers.clue_ring import ring_of
from skyscrapers.formats.skyscrapers.orders import RUSH01
from skyscrapers.model.puzzle import Puzzle


def _write(puzzle: Puzzle) -> str:
    return " ".join(map(str, ring_of(puzzle)))


FORMAT = Format(
    "Clue list: top, bottom, left, right",
    None,
    partial(read_list, usual_order=RUSH01),
    _write,
    ("count",),
    (),
)
