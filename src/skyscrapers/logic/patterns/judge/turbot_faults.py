"""Why some cells are no Turbot Fish, Skyscraper or kite, whether plain, grouped or dual."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from skyscrapers.logic.patterns.chain import Chain
from skyscrapers.logic.patterns.grouped import GROUPED_SHAPES, grouped_chains
from skyscrapers.logic.patterns.judge.attempt import Attempt
from skyscrapers.logic.patterns.turbots import (
    are_crossing,
    as_kite,
    is_skyscraper,
    kites,
    shared_block,
)
from skyscrapers.logic.patterns.wording import NAMES, block_word, named, with_article
from skyscrapers.model.house import House
from skyscrapers.model.layout import Layout
from skyscrapers.model.problem import Problem
from skyscrapers.model.values import CellSet, cell_set, cells_in


def turbot_fault(attempt: Attempt, technique: str) -> Problem:
    """The first condition to fail, in the reading of the cells that comes closest to working."""
    layout = attempt.layout
    chains = list(_readings(attempt))
    shaped = {
        "skyscraper": [chain for chain in chains if is_skyscraper(layout, chain)],
        "two-string-kite": [kite for chain in chains if (kite := as_kite(layout, chain))],
    }
    readings = shaped.get(technique, [*shaped["skyscraper"], *chains])
    if not readings:
        return _shape_fault(attempt, technique, chains)
    chain = min(readings, key=lambda chain: len(_crowdings(attempt, chain)))
    if crowdings := _crowdings(attempt, chain):
        return crowdings[0]
    # The two pairs' houses hold no other candidate, so a target has to lie outside them.
    if targets := chain.victims & ~chain.first.cell_set & ~chain.last.cell_set:
        return attempt.nothing_to_remove(targets)
    walls = f"{chain.first.name} and {chain.last.name}"
    if chain in shaped["skyscraper"] and _are_bands_apart(layout, chain):
        bands = "bands" if chain.first.kind == "column" else "stacks"
        reason = f"the roofs are in different {bands}, so no cell sees both"
    else:
        reason = f"no cell sees both {named(layout, chain.ends)}"
    return attempt.fault(f"{reason} from outside {walls}", *chain.ends)


_GROUPED_NEEDS = {
    "grouped-skyscraper": "two parallel lines, each with one cell on the base and a roof",
    "grouped-two-string-kite": "a row and a column, each with one end in the same {box}",
    "grouped-turbot-fish": "two links, where an end of one shares a house with an end of the other",
}


def grouped_readings(attempt: Attempt, technique: str) -> list[Chain]:
    """The chains of this shape that the cells would form if they were the digit's only places."""
    layout, shape = attempt.layout, GROUPED_SHAPES[technique]
    shaped = [shape(layout, chain) for chain in grouped_chains(layout, attempt.cells)]
    return [chain for chain in shaped if chain and chain.cells == attempt.cells]


def grouped_fault(attempt: Attempt, technique: str) -> Problem:
    """The first condition to fail, in the reading of the cells that comes closest to working."""
    layout, readings = attempt.layout, grouped_readings(attempt, technique)
    if not readings:
        box = block_word(layout)
        return attempt.fault(
            f"{with_article(NAMES[technique])} needs {_GROUPED_NEEDS[technique].format(box=box)}, "
            f"and at least one end must be a group: two or more cells of one {box} and one line"
        )
    chain = min(
        readings, key=lambda c: (len(_crowdings(attempt, c)), not c.victims & attempt.places)
    )
    if crowdings := _crowdings(attempt, chain):
        return crowdings[0]
    if targets := chain.victims & ~chain.first.cell_set & ~chain.last.cell_set:
        return attempt.nothing_to_remove(targets)
    return attempt.fault(f"no other cell sees all of {named(layout, chain.ends)}", *chain.ends)


def _are_bands_apart(layout: Layout, skyscraper: Chain) -> bool:
    roof, other = skyscraper.ends
    level = layout.houses_of[other][skyscraper.bridge.kind == "column"]
    return block_word(layout) == "box" and any(
        not box.cell_set & level.cell_set for box in layout.blocks_of[roof]
    )


def _readings(attempt: Attempt) -> Iterator[Chain]:
    """Every way to string the cells together, with the cells that see both ends as victims."""
    layout = attempt.layout
    for a, b, c, d in permutations(cells_in(attempt.cells)):
        if a < d:
            shared = [layout.houses_holding(cell_set(link)) for link in ((a, b), (b, c), (c, d))]
            for first, bridge, last in product(*shared):
                if first != last:
                    targets = layout.seen_by_all((a, d))
                    yield Chain(((a,), (b,), (c,), (d,)), first, bridge, last, targets)


def _crowdings(attempt: Attempt, chain: Chain) -> list[Problem]:
    a, b, c, d = chain.groups
    links = ((chain.first, cell_set(a + b)), (chain.last, cell_set(c + d)))
    return [fault for link in links if (fault := attempt.crowding(*link))]


def _splits(attempt: Attempt) -> Iterator[tuple[House, House]]:
    """The ways for two houses to hold two of the cells each."""
    layout = attempt.layout
    first, *others = cells_in(attempt.cells)
    for other in others:
        pair = cell_set((first, other))
        yield from product(layout.houses_holding(pair), layout.houses_holding(attempt.cells ^ pair))


def _shape_fault(attempt: Attempt, technique: str, chains: list[Chain]) -> Problem:
    splits = [(one, other) for one, other in _splits(attempt) if one != other]
    if technique == "two-string-kite":
        for one, other in splits:
            if are_crossing(one, other):
                return attempt.fault(
                    f"the strings are not tied: no end in {one.name} shares a "
                    f"{block_word(attempt.layout)} with an end in {other.name}"
                )
        return attempt.fault("a kite needs two of its cells in a row and the other two in a column")
    if technique == "skyscraper":
        for one, other in splits:
            if one.kind == other.kind and one.kind in ("row", "column"):
                return attempt.fault(_wall_fault(one, other, chains))
        return attempt.fault("a Skyscraper needs two cells in each of two rows, or of two columns")
    if splits:
        one, other = splits[0]
        return attempt.fault(
            f"nothing joins the pairs: neither cell in {one.name} sees a cell in {other.name}"
        )
    return attempt.fault("the cells do not make two pairs, each in a house of its own")


def _wall_fault(one: House, other: House, chains: list[Chain]) -> str:
    across = "column" if one.kind == "row" else "row"
    if any({one, other} == {c.first, c.last} and c.bridge.kind == across for c in chains):
        return f"the roofs share a {across} as the base does, which is the shape of an X-Wing"
    return f"there is no base: no cell in {one.name} shares a {across} with a cell in {other.name}"


def kite_halves(attempt: Attempt) -> tuple[CellSet, CellSet] | None:
    """The two kites' cells, if two cells of a box each have another in their row and column."""
    layout, cells = attempt.layout, attempt.cells
    for b, c in combinations(cells_in(cells) if cells.bit_count() == 6 else (), 2):
        (row_b, column_b), (row_c, column_c) = (layout.houses_of[cell][:2] for cell in (b, c))
        strings = [cells & line.cell_set for line in (row_b, column_c, row_c, column_b)]
        one, other = strings[0] | strings[1], strings[2] | strings[3]
        is_in_pairs = all(string.bit_count() == 2 for string in strings)
        if shared_block(layout, b, c) and is_in_pairs and one | other == cells:
            return one, other
    return None


def dual_kite_fault(attempt: Attempt) -> Problem:
    if (count := attempt.cells.bit_count()) != 6:
        return attempt.fault(f"a Dual 2-String Kite has 6 cells, not {count}")
    halves = kite_halves(attempt)
    if not halves:
        return attempt.fault(
            f"a Dual 2-String Kite needs two cells in one {block_word(attempt.layout)}, each with "
            "a string along its row and another along its column"
        )
    victims = {kite.cells: kite.victims for kite in kites(attempt.layout, attempt.places)}
    for half in halves:
        if half not in victims:
            reason, where = turbot_fault(attempt._replace(cells=half), "two-string-kite")
            return Problem(f"one of the two kites fails: {reason}", where)
    shared = cells_in(victims[halves[0]])
    return attempt.fault(
        f"both kites remove {attempt.digit} from {named(attempt.layout, shared)}, and a dual "
        "needs two different eliminations",
        *shared,
    )
