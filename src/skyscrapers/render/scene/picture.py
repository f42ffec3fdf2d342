"""Turn a puzzle, a position or a step into a scene."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from skyscrapers.model.position import Position
from skyscrapers.model.prose import capitalised
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten, value_name, values_in
from skyscrapers.model.wording import kind_name
from skyscrapers.render.scene.model import Mark, Meaning, Origin, Scene, Square

if TYPE_CHECKING:
    from skyscrapers.logic.step import Step


def picture(
    subject: "Puzzle | Position | Step",
    *,
    solution: Sequence[Sequence[int]] | None = None,
    highlight: Iterable[str] = (),
    highlight_label: str = "",
    digit: int | None = None,
    numbered: bool = False,
) -> Scene:
    """The scene of `subject`.

    A puzzle shows what the player wrote, a position all its candidates, and a step its evidence
    too. A `solution` takes the place of the entries and marks. `highlight` names cells and clues
    to flag, and `highlight_label` says why in the legend. With `digit`, only its marks are drawn.
    """
    if isinstance(subject, Puzzle | Position):
        scene = _plain_scene(subject, solution)._replace(numbered=numbered)
    else:
        from skyscrapers.render.scene.evidence import with_evidence

        scene = with_evidence(_plain_scene(subject.position, None), subject)
    if digit is not None:
        scene = _only(digit, scene)
    flagged = frozenset(highlight)
    flag = (Meaning("flag", highlight_label),) if flagged and highlight_label else ()
    tag = tuple(Meaning("tag", f"number of the {block.kind}") for block, _ in scene.tags[:1])
    return scene._replace(flagged=flagged, legend=scene.legend + flag + tag)


def name_of(puzzle: Puzzle) -> str:
    """
    >>> name_of(Puzzle(6, parks=1, diagonals=True))
    '6x6 Skyscrapers with diagonals and 1 park'
    """
    return f"{puzzle.size}x{puzzle.size} {kind_name(puzzle)}"


def _plain_scene(subject: Puzzle | Position, solution: Sequence[Sequence[int]] | None) -> Scene:
    puzzle = subject if isinstance(subject, Puzzle) else subject.puzzle
    origin: Origin = "found" if solution else "entry"
    marks: Iterable[Sequence[int]]
    if isinstance(subject, Puzzle):
        values = flatten(solution or puzzle.entries)
        marks = [written or () for row in puzzle.candidates for written in row]
    else:
        values = flatten(solution) if solution else subject.values
        marks = map(values_in, subject.marks)
    limits = puzzle.limits.signs if puzzle.limits else {}
    cells = zip(flatten(puzzle.givens), values, marks)
    squares = tuple(
        Square(given or value, "given" if given else origin, limit=limits.get(cell))
        if given or value
        else Square(marks=tuple(map(Mark, candidates)), limit=limits.get(cell))
        for cell, (given, value, candidates) in enumerate(cells)
    )
    title = name_of(puzzle) + (", solved" if solution else "")
    return Scene(puzzle, squares, title, _in_words(puzzle, squares))


def _in_words(puzzle: Puzzle, squares: tuple[Square, ...]) -> str:
    clues = ", ".join(f"{edge.name} is {clue}" for edge, clue in puzzle.clues.items())
    sentences = [f"Clues: {clues}."] if clues else []
    for row in puzzle.layout.rows:
        values = [squares[cell].value for cell in row.cells]
        if any(values):
            words = " ".join(value_name(value) if value else "blank" for value in values)
            sentences.append(f"Row {row.number + 1}: {words}.")
    names = puzzle.layout.cell_names
    for block in puzzle.layout.blocks:
        if block.kind != "box":
            cells = " ".join(names[cell] for cell in block.cells)
            sentences.append(f"{capitalised(block.name)}: {cells}.")
    if limits := puzzle.limits:
        sentences += [f"{names[cell]} {limits.limit_of(cell)}." for cell in limits.signs]
    return " ".join(sentences)


def _only(digit: int, scene: Scene) -> Scene:
    """Drop the other marks. If a step needs any of them they all stay, and only fade."""
    marks = (mark for square in scene.squares for mark in square.marks)
    needed = {mark.value for mark in marks if mark.look or mark.fate}
    needed |= {node.value for link in scene.links for node in (link.start, link.end)}
    if needed - {digit}:
        return scene._replace(digit=digit)
    squares = tuple(
        square._replace(marks=tuple(mark for mark in square.marks if mark.value == digit))
        for square in scene.squares
    )
    has_plain = any(mark == Mark(digit) for square in squares for mark in square.marks)
    legend = (Meaning("candidate", "candidate"),) * has_plain + scene.legend
    return scene._replace(squares=squares, digit=digit, one_digit=True, legend=legend)
