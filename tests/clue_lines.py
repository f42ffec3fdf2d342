"""Single lines for testing the clue rules, and the brute force that judges them."""

from functools import cache
from itertools import permutations

from skyscrapers.model.position import Position
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import PARK, value_bit, value_name, values_in
from tests.seeded import visible

#: Sizes and numbers of parks.
SHAPES = [(3, 0), (4, 0), (5, 0), (6, 0), (3, 1), (3, 2), (4, 1), (5, 1), (6, 1), (5, 2), (6, 3)]


@cache
def every_order(size, parks):
    return sorted(set(permutations([*range(1, size - parks + 1), *[PARK] * parks])))


@cache
def _orders_showing(size, parks, near, far):
    return [
        (order, _packed(map(value_bit, order)))
        for order in every_order(size, parks)
        if near in (0, visible(order)) and far in (0, visible(order[::-1]))
    ]


def _packed(line):
    return sum(options << 10 * spot for spot, options in enumerate(line))


def fitting_orders(line, near, far, parks):
    barred = ~_packed(line)
    showing = _orders_showing(len(line), parks, near, far)
    return [order for order, packed in showing if not packed & barred]


def options_used(orders):
    return tuple(sum(map(value_bit, set(values))) for values in zip(*orders))


def random_line(rng, size, parks):
    """Marks around a random order, some of it filled in, and the two clues that it meets."""
    truth, _ = rng.choice(_orders_showing(size, parks, rng.randint(1, size - parks), 0))
    filled_share, mark_share = rng.choice([0, 0.2, 0.5]), rng.choice([0.3, 0.6, 0.85, 1])
    filled = {spot for spot in range(size) if rng.random() < filled_share}
    spare = sorted({value for spot, value in enumerate(truth) if spot not in filled})
    line = [value_bit(value) for value in truth]
    for spot in set(range(size)) - filled:
        line[spot] |= sum(value_bit(value) for value in spare if rng.random() < mark_share)
    return tuple(line), visible(truth), visible(truth[::-1])


def line_position(line, near, far, parks=0, side="left"):
    """A grid that is empty but for these options in its first line, as read from `side`."""
    size = len(line)
    edge_of = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
    padding = [0] * (size - 1)
    clues = {side: [near, *padding], edge_of[side]: [far, *padding]}
    entries = [[0] * size for _ in range(size)]
    marks = [[None] * size for _ in range(size)]
    for place, options in enumerate(line if side in ("left", "top") else line[::-1]):
        row, column = (0, place) if side in ("left", "right") else (place, 0)
        if options.bit_count() == 1:
            entries[row][column] = values_in(options)[0]
        else:
            marks[row][column] = values_in(options)
    return Position.of(Puzzle(size, parks=parks, entries=entries, candidates=marks, **clues))


def position_from(text, parks=0, side="left"):
    """From `3 | 12 _ x5 5 _ | 2`, where `_` has every mark and the second clue is optional."""
    near, cells, *far = text.split("|")
    everything = Puzzle(len(cells.split()), parks=parks).all_values
    line = [
        everything if marks == "_" else sum(1 if m == "x" else 1 << int(m) for m in marks)
        for marks in cells.split()
    ]
    return line_position(line, int(near), int(far[0]) if far else 0, parks, side)


def first_row(position):
    row = position.options[: position.puzzle.size]
    return " ".join("".join(map(value_name, values_in(options))) for options in row)
