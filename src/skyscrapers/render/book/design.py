"""The choices that shape a book, and the measures that follow from them, in points."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed

BookFormat: TypeAlias = Literal["pdf", "svg"]
PaperName: TypeAlias = Literal["a4", "letter", "6x9"]
PerPage: TypeAlias = Literal[1, 2, 4, 6]

MM = 72 / 25.4
LONGEST_TITLE = 200
WIDEST_GUTTER = 30


class Paper(NamedTuple):
    width: float
    height: float
    margin: float
    #: In millimetres.
    usual_gutter: float


PAPERS = {
    "a4": Paper(210 * MM, 297 * MM, 17 * MM, 0),
    "letter": Paper(612, 792, 17 * MM, 0),
    "6x9": Paper(432, 648, 14 * MM, 9),
}
#: Puzzles a page, as columns and rows.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}


class Scale(NamedTuple):
    """How large things are printed."""

    text: float
    #: In the board's own units.
    digit: float
    smallest_cell: float
    largest_cell: float
    smallest_answer_cell: float


_ORDINARY = Scale(10.5, 34, 8.5 * MM, 20 * MM, 4.5 * MM)
_LARGE = Scale(16, 42, 14 * MM, 28 * MM, 9.5 * MM)


@dataclass(frozen=True, kw_only=True)
class Design:
    title: str = ""
    paper: str = "a4"
    #: With None, as many as leave room to write in.
    per_page: int | None = None
    #: Millimetres added to the margin on the side of the binding. None is the paper's usual.
    gutter: float | None = None
    large_print: bool = False
    rules: bool = True
    answers: bool = True
    #: Only the grids, each on a page of its own size.
    bare: bool = False

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise PuzzleError(f"the paper is {self.paper!r}: expected {listed(PAPERS, 'or')}")
        if self.per_page is not None and self.per_page not in ARRANGEMENTS:
            counts = listed(ARRANGEMENTS, "or")
            raise PuzzleError(f"{self.per_page} puzzles a page: expected {counts}")
        if self.gutter is not None and not 0 <= self.gutter <= WIDEST_GUTTER:
            raise PuzzleError(f"the gutter is {self.gutter}: expected 0 to {WIDEST_GUTTER} mm")
        self.__dict__["title"] = _tidy_title(self.title)

    @property
    def sheet(self) -> Paper:
        return PAPERS[self.paper]

    @property
    def scale(self) -> Scale:
        return _LARGE if self.large_print else _ORDINARY

    @property
    def width(self) -> float:
        """Between the margins."""
        return self.sheet.width - self.sheet.margin - self.left_margin(1)

    @property
    def height(self) -> float:
        """From the top margin to the space above the foot of the page."""
        return self.sheet.height - 2 * self.sheet.margin - 2.2 * self.scale.text

    def left_margin(self, page_number: int) -> float:
        """An odd page is a right-hand one, bound on its left."""
        gutter = self.sheet.usual_gutter if self.gutter is None else self.gutter
        return self.sheet.margin + gutter * MM * (page_number % 2)


def _tidy_title(title: str) -> str:
    """Accents are joined to their letters, since some keyboards and systems send them apart."""
    if len(title) > LONGEST_TITLE or len(title.splitlines()) > 5:
        raise PuzzleError(f"the title is too long: at most {LONGEST_TITLE} characters, on 5 lines")
    title = "\n".join(title.replace("\t", " ").strip().splitlines())
    for letter in title.replace("\n", ""):
        if unicodedata.category(letter) in ("Cc", "Cs"):
            raise PuzzleError(f"the title holds U+{ord(letter):04X}, which is not a letter")
    return unicodedata.normalize("NFC", title)
