"""Draws a grid, and what is written in its cells."""

import math
from itertools import product

from training.canvas import Canvas, Pen, Point, any_colour, colour_on, luma
from training.dice import Dice
from training.looks import Look
from training.places import Place

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3)}
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))


def draw_grid(canvas: Canvas, look: Look, size: int, boxed: bool, reach: float) -> None:
    """The empty grid. Its lines run on by `reach` cells, through the clues."""
    dice = look.dice
    boxes = BOXES.get(size, (size, size)) if boxed else (size, size)
    if look.grid == "typed":
        _typed_lines(canvas, look, size, boxes)
        return
    shading = dice.either(none=5, scattered=3, cross=2.5, boxes=1)
    chosen = dice.randrange(size), dice.randrange(size)
    outline = look.thick_colour if look.outlined else None
    for row, column in product(range(size), repeat=2):
        shaded = {
            "none": False,
            "scattered": dice.chance(0.35),
            "cross": row == chosen[0] or column == chosen[1],
            "boxes": (row // boxes[0] + column // boxes[1]) % 2,
        }[shading]
        fill = look.highlight if shaded else look.cell
        if not look.on_paper and dice.chance(0.025):
            fill = look.shade(0.3, 1)
        left, top, width = column + look.gap / 2, row + look.gap / 2, 1 - look.gap
        if look.grid == "tiles":
            canvas.box(left, top, width, width, fill, outline, look.thin, look.radius * width)
        else:
            canvas.box(left, top, width, width, fill)
    if look.grid == "tiles":
        if dice.chance(0.35):
            out = dice.uniform(0, 0.2)
            width = size + 2 * out
            canvas.box(-out, -out, width, width, None, look.thick_colour, look.thick, look.radius)
        return
    framed, short = dice.chance(0.92), dice.chance(0.04)
    for line in range(0 if framed else 1, size + framed):
        for start, end in _both_ways(line, size, reach):
            canvas.line(start, end, look.thin_colour, look.thin, 1 if short else look.dash)
    if look.grid == "towers":
        return
    for line in range(0 if framed else 1, size + framed):
        for box, (start, end) in zip(boxes, _both_ways(line, size, look.thick / 130)):
            if line % box == 0:
                canvas.line(start, end, look.thick_colour, look.thick)


def _both_ways(line: float, size: int, reach: float) -> list[tuple[Point, Point]]:
    return [((-reach, line), (size + reach, line)), ((line, -reach), (line, size + reach))]


def _typed_lines(canvas: Canvas, look: Look, size: int, boxes: tuple[int, int]) -> None:
    """Lines made of `-`, `|` and `+`, as a terminal shows them."""
    dice, colour = look.dice, look.given.colour
    every = (1, 1) if dice.chance(0.5) else boxes
    out = 0 if every == (1, 1) else dice.uniform(0, 0.4)
    dashes = dice.choice((0.25, 0.33)), dice.choice((0.5, 1))
    for line in range(size + 1):
        at = line + out * ((line == size) - (line == 0))
        for step, dash, (start, end) in zip(every, dashes, _both_ways(at, size, out)):
            if line % step == 0:
                canvas.line(start, end, colour, look.thin + 1, dash)


def fill_cells(canvas: Canvas, look: Look, size: int, marked: float) -> list[Place]:
    """Writes numbers in some cells, and marks in the share `marked` of the rest."""
    dice = look.dice
    givens = dice.choice((0, 0.08, 0.3, 0.35, 0.45))
    entries = dice.choice((0, 0, 0.2, 0.5, 0.7, 1) if marked < 0.5 else (0, 0.1, 0.2))
    if look.grid == "typed":
        givens = dice.choice((0.2, 0.4, 1, 1))
    offset = dice.gauss(0, 0.02), dice.gauss(0, 0.035)
    rise = dice.uniform(0.14, 0.3), dice.uniform(0.14, 0.3)
    discs, dots = dice.chance(0.08), dice.chance(0.6 if look.grid == "typed" else 0.01)
    places = []
    # Towers lean up and to the right, so those in front are drawn last.
    for row, column in product(range(size), reversed(range(size))):
        place = Place(column + 0.5, row + 0.5)
        places.append(place)
        pen = look.given if dice.chance(givens) else look.entry if dice.chance(entries) else None
        if pen:
            digit = dice.randint(1, 9 if dice.chance(0.7) else size)
            x, y = place.x + offset[0], place.y + offset[1]
            if look.leans:
                across, up = rise[0] * min(digit / size, 1) * 0.8, rise[1] * min(digit / size, 1)
                _tower(canvas, look, column, row, across, up)
                x, y = x + across, y - up
            elif discs and dice.chance(0.5):
                canvas.disc(place.x, place.y, 0.44, look.shade(0.1, 1))
            if pen is look.entry and look.by_hand:
                x, y = x + dice.gauss(0, 0.06), y + dice.gauss(0, 0.06)
            place.other = dice.chance(0.02)
            place.handwritten = pen.writing.handwritten
            pen = readable(canvas, dice, pen, x, y)
            if place.other:
                write_other(canvas, dice, look.given._replace(colour=pen.colour), x, y)
            else:
                place.number = canvas.character(str(digit), x, y, pen)
        elif dice.chance(marked):
            _write_marks(canvas, look, place, size)
        elif dots:
            canvas.character(".", place.x, place.y, look.given)
    _draw_pointers(canvas, look, places)
    return places


def readable(canvas: Canvas, dice: Dice, pen: Pen, x: float, y: float) -> Pen:
    """The pen, in another colour if it would vanish at (x, y)."""
    background = canvas.colour_at(x, y)
    if abs(luma(background) - luma(pen.colour)) > 42:
        return pen
    return pen._replace(colour=colour_on(dice, background, 45))


def write_other(canvas: Canvas, dice: Dice, pen: Pen, x: float, y: float) -> None:
    """Something that could be taken for a digit from 1 to 9, and is not."""
    if dice.chance(0.4):
        pen = pen._replace(height=min(max(pen.height, 0.38), 0.52))
        canvas.text(str(dice.randint(10, 39)), x - 0.72 * pen.height, y, pen)
    else:
        canvas.character(dice.choice("0000ACDEFHKMNPPRUVWXXY?#*×xacehkmnw"), x, y, pen)  # noqa: RUF001


def _tower(canvas: Canvas, look: Look, x: int, y: int, across: float, up: float) -> None:
    near, far = look.gap / 2, 1 - look.gap / 2
    foot = [(x + near, y + near), (x + near, y + far), (x + far, y + far), (x + far, y + near)]
    roof = [(left + across, top - up) for left, top in foot]
    wall = look.cell if look.outlined or look.thin == 1 else look.highlight
    for corner in (0, 1):
        side = [foot[corner], foot[corner + 1], roof[corner + 1], roof[corner]]
        canvas.polygon(side, wall, look.thin_colour, look.thin)
    canvas.polygon(roof, look.cell, look.thin_colour, look.thin)


def _write_marks(canvas: Canvas, look: Look, place: Place, size: int) -> None:
    dice = look.dice
    highest = 9 if dice.chance(0.75) else size
    count = min(highest, dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 9)))
    digits = sorted(dice.sample(range(1, highest + 1), count))
    room = 1 - look.gap - (0.2 if look.grid == "towers" else dice.uniform(0.04, 0.16))
    spots, height = _mark_spots(look, digits, room, highest)
    lean = 0.08 if look.grid == "towers" else 0
    place.handwritten = look.mark.writing.handwritten
    for digit, (across, down) in zip(digits, spots):
        x, y = place.x + across + lean, place.y + down - lean
        if not look.on_paper and dice.chance(0.04):
            half, fill = dice.uniform(0.6, 0.85) * height, look.shade(0.1, 1)
            radius = half * dice.choice((0, 0.5, 1, 1))
            canvas.box(x - half, y - half, 2 * half, 2 * half, fill, radius=radius)
        pen = look.mark._replace(height=height)
        if dice.chance(0.03):
            pen = pen._replace(colour=any_colour(dice))
        place.marks.append(canvas.character(str(digit), x, y, readable(canvas, dice, pen, x, y)))


def _mark_spots(
    look: Look, digits: list[int], room: float, highest: int
) -> tuple[list[Point], float]:
    """Where each mark stands, from the cell's middle, and how tall the marks are."""
    dice, count, height = look.dice, len(digits), look.mark.height
    mask, unit, _ = look.given.writing.glyph("8") if look.by_hand else look.mark.writing.glyph("8")
    advance = (mask.width / unit + 0.12) * look.mark.stretch
    if look.marks_layout == "centre":
        rows = 2 if count > 6 or (count > 4 and dice.chance(0.3)) else 1
        columns = math.ceil(count / rows)
        height = min(height * 1.3, room / columns / advance)
        return [
            (
                (index % columns - (columns - 1) / 2) * advance * height,
                (index // columns - (rows - 1) / 2) * 1.3 * height,
            )
            for index in range(count)
        ], height
    if look.marks_layout == "packed":
        columns = dice.choice((3, 3, 4)) if count > 4 else dice.choice((2, 3, 3, 4))
        rows = math.ceil(count / columns)
        height = min(height * 1.15, room / columns / advance, 0.8 * room / rows)
        step = room / columns, min(room / rows, height * dice.uniform(1.25, 1.7))
        top = -room / 2 if dice.chance(0.7) else -rows * step[1] / 2
        return [
            ((index % columns + 0.5) * step[0] - room / 2, top + (index // columns + 0.5) * step[1])
            for index in range(count)
        ], height
    height = min(height, 0.3 * room)
    if look.marks_layout == "corners":
        return [(x * room * 0.35, y * room * 0.34) for x, y in CORNERS[:count]], height
    columns = 2 if highest <= 4 else 3
    rows = math.ceil(highest / columns)
    flip = -1 if look.marks_layout == "keypad" else 1
    return [
        (
            ((digit - 1) % columns + 0.5) * room / columns - room / 2,
            (((digit - 1) // columns + 0.5) * room / rows - room / 2) * flip,
        )
        for digit in digits
    ], height


def draw_wear(canvas: Canvas, look: Look, size: int) -> None:
    """Specks, smudges and creases."""
    dice = look.dice
    darkest = dice.uniform(0.1, 0.45)
    for _ in range(dice.randint(1, 4) * size * size // 2):
        x, y = dice.uniform(-1, size + 1), dice.uniform(-1, size + 1)
        reach = dice.scale(0.02, 0.15) if dice.chance(0.93) else dice.uniform(0.5, 3)
        end = x + dice.gauss(0, reach), y + dice.gauss(0, reach)
        width = dice.randint(2, 7 if reach < 0.5 else 3)
        canvas.stain((x, y), end, width, darkest * dice.random())


def _draw_pointers(canvas: Canvas, look: Look, places: list[Place]) -> None:
    """A program's cursor, and the lines with which it explains a step."""
    dice = look.dice
    if look.on_paper or look.grid == "typed":
        return
    for place in dice.sample(places, dice.choice((0, 1, 1, 3))):
        left, top = place.x - 0.5, place.y - 0.5
        if place.marks or dice.chance(0.65):
            line, radius = dice.randint(2, 6), dice.choice((0, 0, 0.15))
            canvas.box(left, top, 1, 1, None, any_colour(dice), line, radius)
        else:
            blank = not place.number and not place.marks
            side, reach = dice.choice((0, 1)), 0.5 if blank else 0.3
            x, inward = left + side, reach * (1 - 2 * side)
            canvas.polygon(
                [(x, top), (x + inward, top), (x, top + reach)], look.shade(0.2, 1), None
            )
    if dice.chance(0.08):
        colour, dash = any_colour(dice), dice.choice((0, 0.2))
        for _ in range(4):
            across, down = (dice.choice((-0.3, 0, 0.3)) for _ in range(2))
            first = dice.choice(places)
            last = dice.choice(
                [p for p in places if p.x == first.x or p.y == first.y or dice.chance(0.1)]
            )
            start, end = ((place.x + across, place.y + down) for place in (first, last))
            canvas.line(start, end, colour, dice.randint(1, 2), dash)
