"""What can be seen to be wrong with a puzzle without any search."""

from collections.abc import Container, Iterator, Sequence

from skyscrapers.logic.clues.at_fault import cannot_show, clues_at_fault
from skyscrapers.logic.wording import spoken
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import capitalised, counted, listed
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.values import Allowed, parity_values
from skyscrapers.model.values import PARK, flatten, value_bit, value_name


def visible_problems(puzzle: Puzzle) -> list[Problem]:
    """Facing clues that cannot both hold, misplaced givens, and givens that defeat their clues."""
    problems = list(_impossible_pairs(puzzle)) if puzzle.clues else []
    if puzzle.limits:
        problems += _overmarked_houses(puzzle, puzzle.limits)
    if any(map(any, puzzle.givens)):
        givens = flatten(puzzle.givens)
        problems += misplaced_values(puzzle, givens)
        if puzzle.clues:
            problems += defeated_clues(puzzle, givens, {problem.where for problem in problems})
    return problems


def misplaced_values(puzzle: Puzzle, values: Sequence[int]) -> Iterator[Problem]:
    """Values that repeat or that their cells may not take, given one value or 0 for each cell."""
    yield from repeats(puzzle, values)
    yield from barred_values(puzzle, values)


def barred_values(puzzle: Puzzle, values: Sequence[int]) -> Iterator[Problem]:
    if limits := puzzle.limits:
        for cell, name in enumerate(puzzle.layout.cell_names):
            if values[cell] and not value_bit(values[cell]) & puzzle.cell_values[cell]:
                message = f"{name} {limits.limit_of(cell)}, so it cannot be {spoken(values[cell])}."
                yield Problem(message, (name,))


def repeats(puzzle: Puzzle, values: Sequence[int]) -> Iterator[Problem]:
    layout = puzzle.layout
    for house in layout.houses:
        filled = [value for cell in house.cells if (value := values[cell])]
        if len(set(filled)) == len(filled):
            continue
        for value in sorted(set(filled)):
            cells = [layout.cell_names[cell] for cell in house.cells if values[cell] == value]
            if value == PARK and len(cells) > puzzle.parks:
                excess = f"{len(cells)} parks, but room for {counted(puzzle.parks, 'park')}"
            elif value != PARK and len(cells) > 1:
                excess = f"more than one {value}"
            else:
                continue
            yield Problem(capitalised(f"{house.name} has {excess}: {listed(cells)}."), tuple(cells))


def _overmarked_houses(puzzle: Puzzle, limits: Allowed) -> Iterator[Problem]:
    """Houses with more odd cells than odd values, or likewise for even."""
    signs, names = limits.signs, puzzle.layout.cell_names
    for house in puzzle.layout.houses:
        for parity, values in parity_values(puzzle.tallest).items():
            cells = tuple([names[cell] for cell in house.cells if signs.get(cell) == parity])
            if len(cells) > len(values):
                excess = (
                    f"{len(cells)} {parity} cells, but {counted(len(values), parity + ' value')}"
                )
                yield Problem(capitalised(f"{house.name} has {excess}: {listed(cells)}."), cells)


def _impossible_pairs(puzzle: Puzzle) -> Iterator[Problem]:
    size, tallest, clash = puzzle.size, puzzle.tallest, puzzle.meaning.clash
    rows, columns = puzzle.house_clues[:size], puzzle.house_clues[size : 2 * size]
    for line, near, far in (*columns, *rows):
        if near and far and (reason := clash(near, far, tallest)):
            ends = tuple(edge.name for edge in puzzle.layout.ends_of(line))
            yield Problem(capitalised(f"{line.name} has {reason}."), ends)


def defeated_clues(
    puzzle: Puzzle, givens: Sequence[int], named: Container[tuple[str, ...]]
) -> Iterator[Problem]:
    layout, everything = puzzle.layout, puzzle.all_values
    for line, near, far in puzzle.house_clues:
        if not (near or far) or not any(values := [givens[cell] for cell in line.cells]):
            continue
        options = tuple([value_bit(value) if value else everything for value in values])
        faults = clues_at_fault(puzzle, line, near, far, options)
        if faults and tuple(edge.name for edge in layout.ends_of(line)) not in named:
            cells = {layout.cell_names[cell]: givens[cell] for cell in line.cells if givens[cell]}
            held = listed(f"{value_name(value)} in {cell}" for cell, value in cells.items())
            yield Problem(
                capitalised(f"{cannot_show(puzzle, faults[0])} with {held}."),
                (*(edge.name for edge in faults[0]), *cells),
            )
