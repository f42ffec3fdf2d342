"""Counting a house's odd and even cells."""

from collections.abc import Iterator

from skyscrapers.logic.marks import marks_among
from skyscrapers.logic.notation import merged, outcome
from skyscrapers.logic.step import Part, Step
from skyscrapers.logic.wording import cannot_be, spoken_cells, spoken_values
from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.rules.values import parity_values
from skyscrapers.model.values import cell_set, value_set, values_in
from skyscrapers.search.budget import Budget

_NAME = "Parity Count"


def parity_counts(position: Position, budget: Budget) -> Iterator[Step]:
    """A house with as many empty odd cells as it lacks odd values has all those values there.

    Its other cells lose them. The same goes for even cells.
    """
    layout, limits = position.layout, position.puzzle.limits
    signs = limits.signs if limits else {}
    for house in layout.houses:
        held = value_set(filter(None, [position.values[cell] for cell in house.cells]))
        for parity, values in parity_values(position.puzzle.tallest).items():
            missing = value_set(values) & ~held
            cells = [c for c in house.cells if signs.get(c) == parity and not position.values[c]]
            if len(cells) != missing.bit_count():
                continue
            if strikes := marks_among(position, house.cell_set ^ cell_set(cells), missing):
                yield Step(
                    position=position,
                    technique="parity-count",
                    name=_NAME,
                    text=(
                        f"{capitalised(house.name)} still needs the {parity} "
                        f"value{'s' * (len(cells) > 1)} {spoken_values(missing)}, and has just as "
                        f"many empty {parity} cells: {spoken_cells(layout, cells)}. None is left "
                        f"for another cell, so {cannot_be(layout, strikes)}."
                    ),
                    notation=(
                        f"{_NAME}: {parity} {merged(layout, cells)} in {house.short_name} "
                        f"=> {outcome(layout, (), strikes)}"
                    ),
                    strikes=strikes,
                    parts=(
                        Part(f"{parity} cells", "key", tuple(cells), values_in(missing), (house,)),
                    ),
                )
