"""Draws what lies round a puzzle: text, buttons, tables, frames and pictures."""

from string import ascii_lowercase

from training import glyphs
from training.canvas import MARGIN, Canvas, Pen, any_colour, colour_on, mixed
from training.dice import Dice
from training.looks import Look

#: Left, top, width and height.
Area = tuple[float, float, float, float]


def draw_surroundings(canvas: Canvas, look: Look, size: int, clear: float) -> None:
    """Fills the margins, from at least `clear` cells off the grid."""
    dice, whole = look.dice, size + 2 * MARGIN
    for side in range(4):
        gap = clear + dice.scale(0.08, 1.2)
        start, depth = (-MARGIN, size + gap)[side % 2], MARGIN - gap
        if depth > 0.3 and dice.chance(0.65):
            area = (-MARGIN, start, whole, depth) if side < 2 else (start, -0.5, depth, size + 1)
            fill_area(canvas, look, area)
    if dice.chance(0.15):
        out = clear + dice.uniform(0.1, 0.6)
        width = size + 2 * out
        canvas.box(-out, -out, width, width, None, any_colour(dice), dice.randint(1, 5))


def fill_area(canvas: Canvas, look: Look, area: Area) -> None:
    dice, background = look.dice, look.page
    if dice.chance(0.3):
        background = any_colour(dice)
        canvas.box(*area, background)
    pen = Pen(glyphs.font(dice), colour_on(dice, background), dice.scale(0.18, 0.7))
    kind = dice.either(text=5, buttons=3, table=1, shapes=1.5, nothing=1)
    left, top, width, height = area
    if kind == "text":
        y = top + pen.height * 0.7
        while y + pen.height * 0.6 < top + height:
            x, end = left + dice.uniform(0, width / 4), left + width * dice.uniform(0.6, 1)
            while x + 5 * pen.height < end:
                x = canvas.text(_word(dice), x, y, pen)
            y += pen.height * dice.uniform(1.6, 2.6)
    elif kind == "buttons":
        _buttons(canvas, look, area, pen)
    elif kind == "table":
        wide, tall = dice.uniform(1.6, 3), dice.uniform(0.35, 0.7)
        for row in range(int(height / tall)):
            for column in range(int(width / wide)):
                x, y = left + column * wide, top + row * tall
                canvas.box(x, y, wide, tall, None, pen.colour)
                canvas.text(_word(dice), x + 0.1, y + tall / 2, pen._replace(height=tall / 2.2))
    elif kind == "shapes":
        for _ in range(dice.randint(3, 30)):
            points = [
                (left + width * dice.random(), top + height * dice.random()) for _ in range(3)
            ]
            canvas.polygon(points, mixed(background, any_colour(dice), dice.random()), None)


def _word(dice: Dice) -> str:
    word = "".join(dice.choices(ascii_lowercase, k=dice.randint(2, 6)))
    return dice.choice((word, word, word.title(), word.upper(), str(dice.randint(10, 999)))) + " "


def _buttons(canvas: Canvas, look: Look, area: Area, pen: Pen) -> None:
    """One row of keys, with digits or words on them."""
    dice = look.dice
    left, top, width, height = area
    step, tall = dice.scale(0.8, 2.6), min(height, dice.uniform(0.6, 1.3))
    fill = look.shade(0, 1) if dice.chance(0.7) else None
    outline = pen.colour if fill and dice.chance(0.5) else None
    pen = pen._replace(height=tall * 0.45, colour=colour_on(dice, fill) if fill else pen.colour)
    y, radius = top + dice.uniform(0, height - tall), dice.choice((0, 0.1, 0.25))
    left += dice.random() * (width % step)
    for index in range(int(width / step)):
        x = left + index * step
        if fill:
            canvas.box(x, y, step * 0.88, tall, fill, outline, 1, radius)
        if step > 1.9:
            canvas.text(_word(dice)[:4], x + 0.2, y + tall / 2, pen)
        else:
            canvas.character(str(index % 9 + 1), x + step * 0.44, y + tall / 2, pen)
