"""Full grids, drawn evenly from all that the rules allow."""

from dataclasses import replace

from skyscrapers.generating.chance import Dice, Effort
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, Grid, as_rows, flatten, value_bit, values_in
from skyscrapers.search.engine import find_solutions, given_options

_NODES_A_SEARCH = 600
_MOST_COMPLETIONS = 200


def random_grid(blank: Puzzle, dice: Dice, effort: Effort, known: Grid | None = None) -> Grid:
    """A grid that keeps the rules of `blank`, a puzzle with no numbers.

    Where grids are hard to come by, a `known` one with no parks is the one to start from.
    """
    has_more_houses = bool(blank.layout.rules)
    if known:
        grid = known
    elif has_more_houses:
        grid = _pinned(replace(blank, parks=0, clue_kind="count"), dice, effort)
    else:
        grid = latin_square(blank.size, dice)
    names = [0, *dice.shuffled([*range(1, blank.tallest + 1), *[PARK] * blank.parks])]
    grid = as_rows([names[value] for value in flatten(grid)], blank.size)
    # Pinning favours some grids a little, and so does merging several heights into parks.
    if has_more_houses or blank.parks > 1:
        for _ in range(blank.size):
            grid = stirred(blank, grid, dice, effort)
    return grid


def themed_grid(theme: Puzzle, dice: Dice, effort: Effort) -> Grid:
    """One of the solutions of a puzzle that has some."""
    (witness,) = find_solutions(theme, 1, effort.budget()).solutions
    return _pinned(theme, dice, effort, flatten(witness))


def latin_square(size: int, dice: Dice) -> Grid:
    """The walk of Jacobson and Matthews, whose limit is the even spread over all Latin squares.

    A square is a cube of 0s and 1s with a sum of 1 along every row, column and pillar. A move
    adds +1 and -1 in turn to the corners of a box, which keeps the sums and may leave one -1 for
    the next move to start from. Only true squares are counted: stopping at the first one after so
    many moves would favour the squares that are hard to get back to.
    """
    span, strides = range(size), (size * size, size, 1)
    cube = [int((r + c) % size == v) for r in span for c in span for v in span]
    for _ in range(size * size):
        while cube[corner := dice.below(len(cube))]:
            pass
        while True:
            a, b, c = (_way_to_a_one(cube, corner, stride, size, dice) for stride in strides)
            for offset in (0, a + b, a + c, b + c):
                cube[corner + offset] += 1
            for offset in (a, b, c, a + b + c):
                cube[corner + offset] -= 1
            corner += a + b + c
            if not cube[corner]:
                break
    rows = as_rows([index % size + 1 for index, one in enumerate(cube) if one], size)
    return tuple(dice.shuffled(zip(*dice.shuffled(rows))))


def _way_to_a_one(cube: list[int], corner: int, stride: int, size: int, dice: Dice) -> int:
    """The offset from `corner` to a 1 along one axis. A line through the -1 has two."""
    own = corner // stride % size
    line = cube[corner - own * stride : corner + (size - own) * stride : stride]
    found = line.index(1)
    if cube[corner] and dice.below(2):
        found = line.index(1, found + 1)
    return (found - own) * stride


def stirred(blank: Puzzle, grid: Grid, dice: Dice, effort: Effort) -> Grid:
    """Clear some rows, columns or values, and pick evenly among the ways to fill them again.

    Every one of those ways could lead back with the same chance, so stirring can only even out.
    """
    layout, values = blank.layout, flatten(grid)
    by_value = [
        tuple([cell for cell in layout.cells if values[cell] == value])
        for value in values_in(blank.all_values)
    ]
    by_row, by_column = ([line.cells for line in lines] for lines in (layout.rows, layout.columns))
    groups = dice.shuffled(dice.pick([by_value, by_row, by_column]))
    options, cleared = list(map(value_bit, values)), given_options(blank)
    for cell in flatten(groups[: 3 if blank.size < 7 else 2]):
        options[cell] = cleared[cell]
    ways = find_solutions(
        blank, _MOST_COMPLETIONS, effort.budget(), options, with_sat=False
    ).solutions
    return dice.pick(ways) if len(ways) < _MOST_COMPLETIONS else grid


def _pinned(blank: Puzzle, dice: Dice, effort: Effort, witness: tuple[int, ...] = ()) -> Grid:
    """Give each cell in turn a random value among those that leave the grid a solution."""
    layout = blank.layout
    while True:
        options = given_options(blank)
        for cell in dice.shuffled(layout.cells):
            for value in dice.shuffled(values_in(options[cell])):
                options[cell] = value_bit(value)
                if witness and witness[cell] == value:
                    break
                budget = effort.budget(_NODES_A_SEARCH)
                if found := find_solutions(blank, 1, budget, options, with_sat=False).solutions:
                    witness = flatten(found[0])
                    break
            if not witness:
                break
            for peer in layout.peers[cell] if witness[cell] != PARK else ():
                options[peer] &= ~options[cell]
        else:
            return as_rows(witness, blank.size)
