"""A scene's board on a grid of characters."""

from itertools import accumulate, product

from skyscrapers.model.layout import Edge
from skyscrapers.model.values import Cell, value_name
from skyscrapers.render.scene.model import Scene, Square
from skyscrapers.render.text.style import (
    FALLING,
    LINKS,
    MARK_SIGNS,
    RISING,
    Run,
    frame_signs,
    plain,
)

_BLANK = Run(" ")
_JOINTS = ("┌┬┐", "├┼┤", "└┴┘")
INWARDS = {"top": "v", "bottom": "^", "left": ">", "right": "<"}


class _Axis:
    """Where the cells and the rules between them fall, across or down."""

    def __init__(self, size: int, span: int, gap: int, cells_a_block: int, margin: int) -> None:
        self.span = span
        ends_block = [number % cells_a_block == 0 for number in range(1, size + 1)]
        steps = [span + (1 if ends else gap) for ends in ends_block]
        self.starts = list(accumulate(steps, initial=margin + 1))
        self.rules = [start - 1 for start in self.starts[::cells_a_block]]

    def middle(self, number: int) -> int:
        return self.starts[number] + (self.span - 1) // 2


class TextBoard:
    def __init__(self, scene: Scene, *, with_marks: bool) -> None:
        self.scene = scene
        self.with_marks = with_marks
        origins = {square.origin for square in scene.squares if square.value}
        #: The values that stand in brackets: all of them among marks, or givens among others.
        self.bracketed = (
            origins if with_marks else origins & {"given"} if len(origins) > 1 else set()
        )
        # One digit's marks stand far apart, which leaves room to draw the links between them.
        self.shows_one_digit = is_sparse = with_marks and scene.one_digit
        size = scene.puzzle.size
        self._digits = digits = len(str(scene.puzzle.tallest))
        rows, columns = scene.mark_grid if with_marks else (1, 1)
        blocks = (1, 1) if with_marks and not is_sparse else scene.puzzle.boxes or (size, size)
        self._ring = digits + 2 if scene.has_ring else 0
        self._labels = len(f"r{size} ") if scene.numbered else 0
        span = max(columns * (digits + 1) + 1, digits + 2 + 2 * is_sparse)
        self._x = _Axis(size, span, 0, blocks[1], self._labels + self._ring)
        self._y = _Axis(size, rows, is_sparse, blocks[0], scene.numbered + scene.has_ring)
        self.width = self._x.starts[-1] + self._ring
        self._canvas = [[_BLANK] * self.width for _ in range(self._y.starts[-1] + scene.has_ring)]

    def lines(self) -> list[list[Run]]:
        self._draw_rules()
        if self.shows_one_digit:
            self._draw_links()
        for cell, square in enumerate(self.scene.squares):
            self._draw_square(cell, square)
        if self.scene.has_ring:
            for edge in self.scene.puzzle.layout.edges:
                self._draw_clue(edge)
        if self.scene.numbered:
            for number in range(self.scene.puzzle.size):
                self._put(0, self._y.middle(number), f"r{number + 1}", "faint")
                self._put(self._x.middle(number) - 1, 0, f"c{number + 1}", "faint")
        inside = range(self._y.rules[0], self._y.rules[-1])
        return [line for y, line in enumerate(self._canvas) if y in inside or plain(line).strip()]

    def _put(self, x: int, y: int, text: str, style: str = "") -> None:
        self._canvas[y][x : x + len(text)] = [Run(char, style) for char in text]

    def _put_number(self, x: int, y: int, name: str, sides: str, style: str) -> None:
        """Write `name` between the two characters of `sides`, with its last digit at a fixed x."""
        text = f"{sides[0]}{name}{sides[1]}".strip()
        self._put(x + self._digits - len(name) - (sides[0] != " "), y, text, style)

    def _draw_rules(self) -> None:
        """Where every cell is ruled off, only the boxes' rules are whole."""
        xs, ys = self._x.rules, self._y.rules
        size = self.scene.puzzle.size
        box_rows, box_columns = self.scene.puzzle.boxes or (size, size)
        main_xs = [start - 1 for start in self._x.starts[::box_columns]]
        main_ys = [start - 1 for start in self._y.starts[::box_rows]]
        for y in ys:
            self._put(xs[0], y, ("─" if y in main_ys else "·") * (xs[-1] - xs[0]), "faint")
        for x in xs:
            for y in range(ys[0], ys[-1] + 1):
                if x in main_xs and y in main_ys:
                    joints = _JOINTS[(y > ys[0]) + (y == ys[-1])]
                    self._put(x, y, joints[(x > xs[0]) + (x == xs[-1])], "faint")
                elif y not in main_ys:
                    self._put(x, y, "│" if x in main_xs else "·", "faint")
        if self.scene.puzzle.diagonals:
            for (y, x), sign in zip(
                product((ys[0], ys[-1]), (xs[0], xs[-1])), FALLING + RISING * 2 + FALLING
            ):
                self._put(x, y, sign)

    def _centre(self, cell: Cell) -> tuple[int, int]:
        row, column = divmod(cell, self.scene.puzzle.size)
        return self._x.middle(column), self._y.middle(row)

    def _draw_links(self) -> None:
        """Draw the links that run along a row or a column, between the nearest of their cells."""
        for link in self.scene.links:
            kind = "strong" if link.strong else "weak"
            ends = [
                sorted((self._centre(start), self._centre(end)))
                for start in link.start.cells
                for end in link.end.cells
            ]
            straight = [(a, b) for a, b in ends if a[0] == b[0] or a[1] == b[1]]
            if not straight:
                continue
            (left, top), (right, bottom) = min(straight, key=lambda e: sum(e[1]) - sum(e[0]))
            for y in range(top, bottom + 1):
                self._put(left, y, LINKS[kind][left == right] * (right - left + 1), kind)

    def _draw_square(self, cell: Cell, square: Square) -> None:
        x, y = self._centre(cell)
        row, column = divmod(cell, self.scene.puzzle.size)
        if self.with_marks and square.marks:
            self._draw_marks(self._x.starts[column], self._y.starts[row], square)
        elif square.value and self._shows_value(square):
            sides = "[]" if square.origin in self.bracketed else "  "
            self._put_number(x, y, value_name(square.value), sides, square.origin)
        elif self._canvas[y][x] is _BLANK:
            self._put_number(x, y, "·", "  ", "faint")
        if self.scene.puzzle.layout.cell_names[cell] in self.scene.flagged:
            self._draw_frame(row, column, "<>", "flag")
        elif square.look and (square.framed or not self.with_marks):
            self._draw_frame(row, column, frame_signs(square.look), square.look)

    def _shows_value(self, square: Square) -> bool:
        """Among one digit's marks, other values would pass for marks too."""
        scene = self.scene
        return not self.shows_one_digit or square.value == scene.digit or bool(scene.sights)

    def _draw_marks(self, left: int, top: int, square: Square) -> None:
        left += self.scene.one_digit
        for mark in square.marks:
            row, column = self.scene.mark_place(mark.value)
            role = mark.fate or mark.look
            is_faint = self.scene.digit not in (None, mark.value)
            sides = f"{MARK_SIGNS[role] if role else ' '} "
            x = left + 1 + column * (self._digits + 1)
            self._put_number(
                x, top + row, value_name(mark.value), sides, role or "faint" * is_faint
            )

    def _draw_frame(self, row: int, column: int, sides: str, style: str) -> None:
        left, y = self._x.starts[column], self._y.middle(row)
        right = left + self._x.span - 1
        # The sign of a mark in the first column has the better claim to its place.
        if self._canvas[y][left].text not in MARK_SIGNS.values():
            self._put(left, y, sides[0], style)
        self._put(right, y, sides[1], style)
        if style == "flag":
            self._put(left, y, "".join(run.text for run in self._canvas[y][left:right]), style)

    def _draw_clue(self, edge: Edge) -> None:
        x, y = self._x.middle(edge.number), self._y.middle(edge.number)
        x, y = {
            "top": (x, self._y.rules[0] - 1),
            "bottom": (x, self._y.rules[-1] + 1),
            "left": (self._labels + 1, y),
            "right": (self._x.rules[-1] + 2, y),
        }[edge.side]
        name = str(self.scene.puzzle.clues.get(edge, ""))
        if edge.name in self.scene.flagged:
            self._put_number(x, y, name or "·", "<>", "flag")
        elif edge in self.scene.sights:
            arrow = INWARDS[edge.side]
            sides = {"left": f" {arrow}", "right": f"{arrow} "}.get(edge.side, arrow * 2)
            self._put_number(x, y, name or "·", sides, "sight")
        elif name:
            self._put_number(x, y, name, "  ", "clue")
