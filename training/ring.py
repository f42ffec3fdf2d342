"""Draws the clues round a grid."""

from itertools import product

from training.canvas import Canvas, Point, any_colour, mixed
from training.cells import readable, write_other
from training.looks import Look
from training.places import Place

OUTWARD = ((0, -1), (0, 1), (-1, 0), (1, 0))


def spot(size: int, outward: tuple[int, int], index: int, distance: float) -> Place:
    """The place at `distance` from the grid's edge, beside line number `index`."""
    x, y = ({-1: -distance, 0: index + 0.5, 1: size + distance}[step] for step in outward)
    return Place(x, y, outward)


def draw_ring(canvas: Canvas, look: Look, size: int, lined: bool) -> tuple[list[Place], float]:
    """The ring's places, and how far from the grid it ends."""
    dice, pen = look.dice, look.clue
    style = "bare" if lined else dice.either(bare=6, arrow=2, tag=2, boxed=2, disc=0.7)
    distance = {
        "bare": dice.choice((0.5, 0.5, 0.6, pen.height / 2 + dice.uniform(0.02, 0.65))),
        "arrow": pen.height / 2 + dice.uniform(0.3, 0.8),
        "tag": dice.choice((0.5, 0.6, dice.uniform(0.5, 1.2))),
        "boxed": dice.choice((0.5, 0.5, dice.uniform(0.5, 0.9))),
        "disc": dice.uniform(0.5, 0.8),
    }[style]
    distance = 0.5 if lined else distance
    share = dice.choice((0.3, 0.5, 0.7, 1, 1))
    fill = look.cell if dice.chance(0.25) else mixed(look.page, any_colour(dice), dice.random())
    outline = look.thin_colour if look.outlined or fill == look.page else None
    always, shaft = dice.chance(0.6), dice.chance(0.5)
    half = max(pen.height / 2 + 0.08, dice.uniform(0.28, 0.45))
    half = (1 - look.gap) / 2 if style == "boxed" else half
    ticks, slope = dice.chance(0.1), dice.choice((0, 0, 0.5))
    places = []
    for outward, index in product(OUTWARD, range(size)):
        place = spot(size, outward, index, distance)
        places.append(place)
        clued = dice.chance(share)
        if style == "boxed" and (clued or always):
            left, top, radius = place.x - half, place.y - half, look.radius * half * 2
            canvas.box(left, top, 2 * half, 2 * half, fill, outline, look.thin, radius)
        elif style == "disc" and (clued or always):
            canvas.disc(place.x, place.y, half, fill, outline)
        elif style == "tag" and clued:
            tip = min(distance + look.gap / 2, half + dice.choice((0.2, 0.3)))
            shape = [(-half, -half), (half * 0.7, -half), (tip, 0)]
            canvas.polygon(_mirrored(place, shape), fill, outline, look.thin)
        elif style == "arrow" and (clued or (always and shaft)):
            tail, tip = pen.height / 2 + 0.08, distance - 0.05 + look.gap / 3
            neck, wide = (tail + tip) / 2, min(0.22, 0.7 * (tip - tail))
            shape = [(tail, -wide / 3), (neck, -wide / 3), (neck, -wide)]
            shape = [*(shape if shaft else [(tail, -wide)]), (tip, 0)]
            canvas.polygon(_mirrored(place, shape), fill if always else pen.colour, outline)
        if not clued:
            if look.grid == "typed" and always:
                canvas.character(".", place.x, place.y, pen)
            continue
        ink = readable(canvas, dice, pen, place.x, place.y)
        if dice.chance(0.05):
            place.other = True
            write_other(canvas, dice, ink, place.x, place.y)
            continue
        digit = dice.randint(1, dice.choice((4, 6, 9)))
        place.number = canvas.character(str(digit), place.x, place.y, ink)
        place.handwritten = pen.writing.handwritten
        if ticks and dice.chance(0.5):
            # Players cross out the clues that they have met.
            across, up = 0.45 * pen.height, slope * pen.height
            start, end = (place.x - across, place.y + up), (place.x + across, place.y - up)
            canvas.line(start, end, ink.colour, 1 + (pen.height > 0.35))
    return places, distance + half


def _mirrored(place: Place, half: list[Point]) -> list[Point]:
    """A whole outline from half of it, given as (towards the grid, along the side)."""
    across, down = place.outward or (0, 0)
    points = half + [(inward, -along) for inward, along in reversed(half)]
    return [
        (place.x - across * inward + down * along, place.y - down * inward + across * along)
        for inward, along in points
    ]
