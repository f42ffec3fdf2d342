"""Put a book's pages in order, number them, and write them out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle, require_puzzle
from skyscrapers.model.wording import kind_name
from skyscrapers.render.book.design import BookFormat, Design, PaperName, PerPage
from skyscrapers.render.book.entries import Entry, entry_for
from skyscrapers.render.book.front import Front
from skyscrapers.render.book.grid_pages import GridPages
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.board import draw_board
from skyscrapers.render.vector.pdf import to_pdf
from skyscrapers.render.vector.shapes import Drawing, Font, Shape, Text, stacked
from skyscrapers.render.vector.svg import drawing_to_svg
from skyscrapers.render.vector.typeface import Typeface
from skyscrapers.search.budget import DEFAULT_TIME_LIMIT

_SVG_FAMILY = "Open Sans,Helvetica,Arial,sans-serif"
#: A worksheet gives no more of its page than this to the title and the rules.
_LARGEST_MASTHEAD = 0.36
_BARE_SCALE = 0.6


def make_book(
    puzzles: Puzzle | Iterable[Puzzle],
    *,
    format: BookFormat = "pdf",
    title: str = "",
    paper: PaperName = "a4",
    per_page: PerPage | None = None,
    gutter: float | None = None,
    large_print: bool = False,
    rules: bool = True,
    levels: bool = True,
    answers: bool = True,
    font: str | Path | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> bytes:
    """The file that `skyscrapers print` writes with the options of the same names.

    A puzzle without exactly one solution is marked as such, and gets no answer.
    """
    # Text and JSON can be iterated too, and should be named for what they are.
    batch: list[Any] = [puzzles]
    if isinstance(puzzles, Iterable) and not isinstance(puzzles, str | bytes | Mapping):
        batch = list(puzzles)
    for puzzle in batch:
        require_puzzle(puzzle)
    if format not in ("pdf", "svg"):
        raise PuzzleError(f"the format is {format!r}: expected pdf or svg")
    design = Design(
        title=title,
        paper=paper.lower(),
        per_page=per_page,
        gutter=gutter,
        large_print=large_print,
        rules=rules,
        answers=answers,
    )
    typeface = Typeface(None if font is None else Path(font).read_bytes())
    entries = [
        entry_for(puzzle, levels=levels, keep_progress=False, time_limit=time_limit)
        for puzzle in batch
    ]
    book = Book(entries, design, typeface)
    return book.pdf() if format == "pdf" else book.svg().encode()


class Book:
    def __init__(self, entries: Sequence[Entry], design: Design, typeface: Typeface) -> None:
        if not entries:
            raise PuzzleError("there is no puzzle to print")
        self._entries = entries
        self._design = design
        self._typeface = typeface
        kinds = {kind_name(entry.puzzle).partition(" with ")[0] for entry in entries}
        if len(kinds) > 2:
            kinds = {entry.puzzle.kind.capitalize() for entry in entries}
        self._title = design.title or " and ".join(sorted(kinds))

    def pdf(self) -> bytes:
        self._typeface.check_title(self._title)
        return to_pdf(self.pages(), self._title, self._typeface)

    def svg(self) -> str:
        """SVG has no pages, so they stand one under another."""
        return self._svg_of(stacked(self.pages()))

    def svg_pages(self) -> Iterator[str]:
        return map(self._svg_of, self.pages())

    def pages(self) -> Iterator[Drawing]:
        if self._design.bare:
            return self._bare_grids()
        entries, design, typeface = self._entries, self._design, self._typeface
        front = Front(entries, self._title, design, typeface)
        puzzles = GridPages(entries, design, typeface, answers=False)
        masthead = front.masthead()
        columns, rows = puzzles.arrangement(masthead.height)
        is_worksheet = (
            len(entries) <= columns * rows and masthead.height <= design.height * _LARGEST_MASTHEAD
        )
        bodies = puzzles.pages(masthead) if is_worksheet else chain(front.pages(), puzzles.pages())
        if design.answers:
            answers = GridPages(entries, design, typeface, answers=True)
            bodies = chain(bodies, answers.pages(front.heading("Answers")))
        return (self._page(body, number) for number, body in enumerate(bodies, 1))

    def _svg_of(self, drawing: Drawing) -> str:
        return drawing_to_svg(drawing, self._title, unit="pt", family=_SVG_FAMILY)

    def _bare_grids(self) -> Iterator[Drawing]:
        scenes = (picture(entry.puzzle) for entry in self._entries)
        solved = [entry for entry in self._entries if entry.solution and self._design.answers]
        answers = (picture(entry.puzzle, solution=entry.solution) for entry in solved)
        for scene in chain(scenes, answers):
            board = draw_board(scene, digit_size=self._design.scale.digit)
            side = board.width * _BARE_SCALE
            yield Drawing((board.at(0, 0, _BARE_SCALE),), side, side)

    def _page(self, body: Drawing, number: int) -> Drawing:
        sheet = self._design.sheet
        left = self._design.left_margin(number)
        foot = self._foot(number, left) if number > 1 else ()
        return Drawing((body.at(left, sheet.margin), *foot), sheet.width, sheet.height)

    def _foot(self, number: int, left: float) -> Iterator[Shape]:
        """The page's number at the outer edge, and the title at the inner one if it fits."""
        design = self._design
        baseline = design.sheet.height - design.sheet.margin - 0.25 * design.scale.text
        font = Font(design.scale.text * 0.85, "found")
        sides = [
            (left, font._replace(anchor="start")),
            (left + design.width, font._replace(anchor="end")),
        ]
        (inner, inner_font), (outer, outer_font) = sides if number % 2 else sides[::-1]
        yield Text(outer, baseline, str(number), outer_font)
        title, title_font = self._title.split("\n")[0], inner_font._replace(is_title=True)
        if self._typeface.width(title, title_font) < design.width * 0.85:
            yield Text(inner, baseline, title, title_font)
