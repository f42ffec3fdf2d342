"""Draws the signs of other puzzles, so that they are never read as plain ones."""

from training.canvas import Canvas, mixed, opposite
from training.looks import Look
from training.places import Place

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def draw_diagonals(canvas: Canvas, look: Look, size: int, cells: list[Place]) -> None:
    dice = look.dice
    colour = mixed(look.cell, look.entry.colour, dice.uniform(0.35, 1))
    width, dash = dice.randint(1, 3), dice.choice((0, 0, 0.3))
    canvas.line((0, 0), (size, size), colour, width, dash)
    canvas.line((0, size), (size, 0), colour, width, dash)
    for cell in cells:
        cell.diagonal = cell.x in (cell.y, size - cell.y)


def draw_foreign(canvas: Canvas, look: Look, cells: list[Place]) -> None:
    """Cages, inequalities, dots, thermometers, odd and even signs, or black cells."""
    dice = look.dice
    at = {(cell.x, cell.y): cell for cell in cells}
    kind = dice.either(cages=3, sums=1.5, signs=2.5, dots=1.5, lines=1.5, black=2, parity=1.5)
    ink, inset = look.given.colour, dice.uniform(0.36, 0.44)
    small = look.given._replace(height=dice.uniform(0.14, 0.22))
    grey, thick = mixed(look.cell, ink, dice.uniform(0.2, 0.45)), dice.randint(8, 18)
    for cell in cells:
        x, y = cell.x, cell.y
        blank = not cell.number and not cell.marks and not cell.other
        if kind == "cages":
            cell.foreign = True
            for across, down in dice.sample(STEPS, dice.randint(2, 3)):
                start = x + (across - down) * inset, y + (down - across) * inset
                end = x + (across + down) * inset, y + (down + across) * inset
                canvas.line(start, end, ink, look.thin, 0.14)
            if dice.chance(0.35):
                canvas.box(x - 0.45, y - 0.45, 0.3, 0.24, canvas.colour_at(x, y - 0.3))
                canvas.text(str(dice.randint(3, 30)), x - 0.44, y - 0.33, small)
        elif kind == "sums" and not cell.marks and dice.chance(0.4):
            cell.foreign = True
            text = f"{dice.randint(1, 40)}{dice.choice('+-×÷')}"  # noqa: RUF001
            canvas.text(text, x - 0.44, y - 0.33, small)
        elif kind == "black" and blank and dice.chance(0.4) and not look.gap:
            cell.foreign = True
            canvas.box(x - 0.5, y - 0.5, 1, 1, opposite(look.cell))
            if thick > 11:
                canvas.line((x - 0.5, y - 0.5), (x + 0.5, y + 0.5), look.cell, 2)
                pen = small._replace(colour=look.cell, height=0.24)
                for left, down in dice.sample(((0, -0.22), (-0.42, 0.25)), dice.randint(0, 2)):
                    canvas.text(str(dice.randint(3, 40)), x + left, y + down, pen)
        elif kind == "parity" and blank and dice.chance(0.4) and not look.gap:
            cell.foreign = True
            half, (fill, outline) = inset - 0.06, (grey, None) if thick > 10 else (None, grey)
            canvas.box(
                x - half, y - half, 2 * half, 2 * half, fill, outline, 2, half * dice.chance(0.6)
            )
        elif kind in ("signs", "dots", "lines") and dice.chance(0.3):
            across, down = dice.choice(STEPS)
            if not (neighbour := at.get((x + across, y + down))):
                continue
            between = x + across / 2, y + down / 2
            if kind == "lines":
                if not blank or neighbour.number or neighbour.marks or neighbour.other:
                    continue
                canvas.line((x, y), (neighbour.x, neighbour.y), grey, thick)
                canvas.disc(x, y, dice.choice((thick / 120, 0.36)), grey)
            elif kind == "dots":
                canvas.disc(*between, inset / 3.3, dice.choice((ink, look.cell)), ink)
            else:
                tip = between[0] + 0.08 * across, between[1] + 0.08 * down
                for side in (-0.13, 0.13):
                    end = tip[0] - 0.16 * across + side * down, tip[1] - 0.16 * down + side * across
                    canvas.line(tip, end, ink, look.thin + 1)
            cell.foreign = neighbour.foreign = True
