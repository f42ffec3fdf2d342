"""Notice a puzzle that a batch has had before, in any disguise, in a fixed amount of memory."""

from hashlib import blake2b

from skyscrapers.generating.draft import board_of, images
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.region_maps import numbered_in_order
from skyscrapers.model.values import as_rows

# With 8 MB, one new puzzle in forty is skipped by the time that a batch has eight million.
_BITS = 1 << 26
_PROBES = 4


def fingerprint(puzzle: Puzzle) -> bytes:
    """The same for a puzzle's turns and flips, and in Sudoku for any renaming of its digits."""
    forms = [list(form) for form in images(board_of(puzzle))]
    if puzzle.kind == "sudoku" and not puzzle.limits:
        forms = list(map(numbered_in_order, forms))
    if puzzle.regions:
        forms = [a + numbered_in_order(b) for a, b in zip(forms, images(puzzle.regions))]
    if puzzle.limits:
        limits = images(as_rows(puzzle.cell_values, puzzle.size))
        forms = [a + list(b) for a, b in zip(forms, limits)]
    return blake2b(repr(tuple(min(forms))).encode(), digest_size=4 * _PROBES).digest()


class Seen:
    """A Bloom filter. It never misses a repeat, and what it wrongly takes for one is only skipped.

    Its size is the same for every count, so that a longer batch starts with the shorter one.
    """

    def __init__(self) -> None:
        self._bits = bytearray(_BITS // 8)

    def admit(self, fingerprint: bytes) -> bool:
        """Note a puzzle, and say whether it is new."""
        is_new = False
        for start in range(0, len(fingerprint), 4):
            byte, bit = divmod(int.from_bytes(fingerprint[start : start + 4]) % _BITS, 8)
            is_new |= not self._bits[byte] >> bit & 1
            self._bits[byte] |= 1 << bit
        return is_new
