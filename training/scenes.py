"""A scene: one drawn puzzle in its surroundings, with the truth about every place."""

from itertools import product
from typing import NamedTuple

from PIL import Image

from training.canvas import MARGIN, Canvas
from training.cells import draw_grid, draw_wear, fill_cells
from training.dice import Dice
from training.foreign import draw_diagonals, draw_foreign
from training.looks import Look
from training.places import Place
from training.ring import OUTWARD, draw_ring, spot
from training.surroundings import draw_surroundings, fill_area


class Scene(NamedTuple):
    picture: Image.Image
    size: int
    on_paper: bool
    cells: list[Place]
    outside: list[Place]


def draw_scene(dice: Dice, for_marks: bool = False) -> Scene:
    look = Look(dice, on_paper=dice.chance(0.04 if for_marks else 0.38))
    clued = look.grid == "towers" or dice.chance(0.4 if look.on_paper else 0.55)
    size = dice.randint(3, 9) if clued else dice.choice((4, 6, 6, 9, 9, 9))
    size = dice.randint(4, 6) if for_marks else size
    canvas = Canvas(size, look.page)
    lined = clued and look.grid == "lines" and dice.chance(0.15)
    outside, clear = [], 0.05
    if clued and not lined:
        outside, clear = draw_ring(canvas, look, size, lined)
    if not for_marks:
        draw_surroundings(canvas, look, size, 1 if lined else clear)
    draw_grid(canvas, look, size, boxed=not clued or dice.chance(0.1), reach=lined)
    if lined:
        outside, _ = draw_ring(canvas, look, size, lined)
    marked = dice.choice((0, 0, 0, 0.15) if look.on_paper else (0, 0, 0.2, 0.9))
    cells = fill_cells(canvas, look, size, 0.95 if for_marks else marked)
    if look.grid in ("lines", "tiles"):
        if not for_marks and dice.chance(0.1):
            draw_foreign(canvas, look, cells)
        elif dice.chance(0.05):
            draw_diagonals(canvas, look, size, cells)
    if look.on_paper and dice.chance(0.35):
        draw_wear(canvas, look, size)
    if not clued:
        # Text and buttons beside a grid are no clues.
        outside = [spot(size, way, index, 0.5) for way, index in product(OUTWARD, range(size))]
        outside = dice.sample(outside, 12)
    return Scene(canvas.picture, size, look.on_paper, cells, outside)


def draw_scene_without_grid(dice: Dice) -> Scene:
    look = Look(dice, on_paper=dice.chance(0.5))
    canvas, width = Canvas(4, look.page), 4 + 2 * MARGIN
    for half in range(2):
        fill_area(canvas, look, (-MARGIN, half * width / 2 - MARGIN, width, width / 2))
    return Scene(canvas.picture, 4, look.on_paper, [], [])
