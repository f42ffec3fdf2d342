"""Irregular regions, typed as a grid in which the cells of a region share a letter or a number."""

import re
from collections import Counter
from contextlib import suppress
from math import isqrt

from skyscrapers.formats.source import Source
from skyscrapers.formats.typed.rows import WIDEST, plain, row_of
from skyscrapers.model import validation
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.values import Grid, as_rows

_ROW = re.compile(r"""[\w\s,;|"'\[\]]{3,200}""")


def _labels(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.upper())
    return list("".join(words)) if any(len(word) > 2 for word in words) else words


def peek_map(source: Source, start: int) -> tuple[str, int]:
    """The rows that start at an offset, joined by slashes, and the offset after them."""
    rows: list[str] = []
    end = start
    for offset in range(start, start + 3 * WIDEST):
        text = plain(source.text(offset))
        if _ROW.fullmatch(text) and _labels(text):
            rows.append(text)
            end = offset + 1
            if len(rows) >= len(_labels(rows[0])):
                break
        elif offset > end + 1 or (text.strip(",;") and row_of(text).kind != "frame"):
            break
    return "/".join(rows), end


def read_map(text: str) -> Grid:
    """
    >>> read_map("AAB ABB CCC")
    ((1, 1, 2), (1, 2, 2), (3, 3, 3))
    """
    rows = [_labels(row) for row in text.split("/")]
    labels = [label for row in rows for label in row]
    size = max(map(len, rows)) if len(rows) > 1 else isqrt(len(labels))
    if len(rows) > 1 and (len(rows) != size or len(labels) != size * size):
        lengths = listed(dict.fromkeys(map(len, rows)))
        raise PuzzleError(
            f"the regions have {counted(len(rows), 'row')} of {lengths} cells: expected a square"
        )
    if len(labels) != size * size or size < validation.SMALLEST_SIZE:
        raise PuzzleError(
            f"the regions cover {counted(len(labels), 'cell')}: "
            "expected a letter or a number for each cell of the grid"
        )
    wrong = [
        f"region {label} has {counted(count, 'cell')} (from r{at // size + 1}c{at % size + 1})"
        for label, count in Counter(labels).items()
        if count != size and (at := labels.index(label)) >= 0
    ]
    if wrong:
        raise PuzzleError(f"{listed(wrong[:5])}: expected {size} in each, as many as in a row")
    names = sorted(set(labels), key=lambda label: (len(label), label))
    return as_rows([names.index(label) + 1 for label in labels], size)


def plain_map(text: str) -> Grid | None:
    """The regions, if the text is plainly a map of them even without a label."""
    with suppress(PuzzleError):
        regions = read_map(text)
        from skyscrapers.formats.encodings.walls import is_connected

        if len(regions) > 3 and is_connected(regions):
            return regions
    return None


def write_map(regions: Grid) -> str:
    return " ".join("".join(chr(ord("A") + number - 1) for number in row) for row in regions)
