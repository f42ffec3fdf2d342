"""Read the cells that a player types."""

import re
from collections.abc import Iterable
from itertools import product

from skyscrapers.model.layout import Layout
from skyscrapers.model.values import Cell, CellSet, cell_set

_WORD = re.compile(r"[^\s,;/]+")
_MERGED = re.compile(r"r([1-9]{1,9})c([1-9]{1,9})", re.IGNORECASE)


def cells_named(layout: Layout, names: str | Iterable[str]) -> CellSet:
    return cell_set(cells_in_order(layout, names))


def cells_in_order(layout: Layout, names: str | Iterable[str]) -> list[Cell]:
    """Cells in any order and either case. Up to 9x9 they may be run together, as in `r5c69`."""
    text = names if isinstance(names, str) else " ".join(map(str, names))
    cells = []
    for word in _WORD.findall(text):
        if layout.size <= 9 and (match := _MERGED.fullmatch(word)):
            cells += [layout.cell_named(f"r{r}c{c}") for r, c in product(*match.groups())]
        else:
            cells.append(layout.cell_named(word))
    return cells
