"""A look: the colours, lines and lettering of one imaginary program or publication."""

from training import glyphs
from training.canvas import Colour, Pen, any_colour, colour_on, luma, mixed, opposite
from training.dice import Dice

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


class Look:
    def __init__(self, dice: Dice, on_paper: bool) -> None:
        self.dice = dice
        self.on_paper = on_paper
        self._choose_colours()
        self._choose_lines()
        self._choose_pens()

    def _choose_colours(self) -> None:
        dice = self.dice
        theme = "light" if self.on_paper else dice.either(light=6, dark=3, coloured=1.2)
        tint = 0 if dice.chance(0.35) else dice.uniform(0, 0.25)
        base = {"light": WHITE, "dark": BLACK, "coloured": any_colour(dice)}[theme]
        self.cell = mixed(base, any_colour(dice), tint)
        self.page = self.cell
        if dice.chance(0.4):
            self.page = mixed(
                self.cell, any_colour(dice), dice.scale(0.08, 0.4 + dice.random() / 2)
            )
        self.highlight = self.shade(0.06, 0.35)

    def shade(self, low: float, high: float) -> Colour:
        towards = opposite(self.cell) if self.dice.chance(0.4) else any_colour(self.dice)
        return mixed(self.cell, towards, self.dice.uniform(low, high))

    def _choose_lines(self) -> None:
        dice = self.dice
        if self.on_paper:
            self.grid = dice.either(lines=20, tiles=1.5, towers=0.5)
        else:
            self.grid = dice.either(lines=10, tiles=4, towers=3, typed=1.1)
        strong = opposite(self.cell) if dice.chance(0.7) else colour_on(dice, self.cell, 50)
        self.thick_colour = mixed(
            self.cell, strong, 1 if dice.chance(0.6) else dice.uniform(0.25, 1)
        )
        faint = 1 if dice.chance(0.4) else dice.scale(0.3 if self.on_paper else 0.12, 1)
        self.thin_colour = mixed(self.cell, self.thick_colour, faint)
        if abs(luma(self.thin_colour) - luma(self.cell)) < 12:
            self.thin_colour = mixed(self.cell, opposite(self.cell), 0.1)
        self.thin = dice.choice((1, 1, 1, 2, 2, 3))
        self.thick = self.thin + dice.choice((0, 1, 1, 2, 2, 3, 4, 5))
        self.dash = dice.uniform(0.08, 0.25) if dice.chance(0.07) else 0
        self.gap = (
            dice.choice((dice.scale(0.04, 0.2), dice.uniform(0.1, 0.45)))
            if self.grid == "tiles"
            else 0
        )
        self.radius = dice.choice((0, 0, 0.05, 0.1, 0.2, 0.3)) if self.grid == "tiles" else 0
        self.leans = self.grid == "towers" or (self.grid == "tiles" and dice.chance(0.08))
        self.outlined = dice.chance(0.5)
        if self.grid == "tiles" and not self.outlined:
            while abs(luma(self.page) - luma(self.cell)) < 12:
                self.page = mixed(self.cell, any_colour(dice), dice.scale(0.1, 1))

    def _choose_pens(self) -> None:
        dice = self.dice
        font = glyphs.font(dice, handwritten=dice.chance(0.03))
        height = dice.triangular(0.28, 0.8, 0.52) if dice.chance(0.93) else dice.uniform(0.2, 0.3)
        height = min(height, 0.8 * (1 - self.gap), 0.55 if self.grid == "towers" else 1)
        stretch = dice.scale(0.85, 1.15) if dice.chance(0.8) else dice.scale(0.65, 1.4)
        ink = mixed(self.cell, opposite(self.cell), dice.uniform(0.7, 1))
        if dice.chance(0.25):
            ink = colour_on(dice, self.cell)
        self.given = Pen(font, ink, height, stretch)
        self.entry = self.given._replace(colour=colour_on(dice, self.cell, 55))
        self.by_hand = self.on_paper or dice.chance(0.05)
        if self.by_hand:
            pens = ((30, 40, 150), (20, 20, 30), (110, 110, 115), (170, 30, 40), (60, 80, 190))
            colour = dice.choice(pens) if luma(self.cell) > 170 else self.entry.colour
            self.entry = Pen(glyphs.Hand(dice), colour, dice.uniform(0.42, 0.84))
        elif dice.chance(0.3):
            self.entry = self.entry._replace(writing=glyphs.font(dice, dice.chance(0.4)))
        self.clue = self.given._replace(
            height=height if dice.chance(0.5) else dice.uniform(0.2, 0.65)
        )
        grey = mixed(self.cell, opposite(self.cell), dice.uniform(0.35, 1))
        self.mark = self.entry._replace(
            colour=grey if dice.chance(0.5) else colour_on(dice, self.cell, 50),
            height=dice.triangular(0.14, 0.3, 0.21) * (1 - min(self.gap, 0.2)),
        )
        self.marks_layout = dice.either(fixed=4, keypad=1, packed=3, centre=2.5, corners=1.5)
