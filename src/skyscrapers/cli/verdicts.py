"""A verdict and its diagnosis, in words and pictures for a person."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from skyscrapers.cli.output import Screen
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.values import value_name
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.text.terminal import side_by_side, to_text
from skyscrapers.solving import SolveResult

if TYPE_CHECKING:
    from skyscrapers.diagnosis import Diagnosis

_REPAIRS_SHOWN = 5


def describe_verdict(result: SolveResult, screen: Screen) -> str:
    puzzle, style = result.puzzle, screen._asdict()
    if result.status == "unique":
        scene = picture(puzzle.without_progress(), solution=result.solutions[0])
        return _verdict(to_text(scene, **style), "Unique:", "this is the only solution.", screen)
    if result.status == "multiple":
        scenes = [
            picture(
                puzzle.without_progress(),
                solution=solution,
                highlight=result.differences,
                highlight_label="differs",
            )
            for solution in result.solutions
        ]
        drawing = side_by_side(scenes, ["One solution", "Another"], **style)
        differences = counted(len(result.differences), "cell")
        return _verdict(
            drawing, "More than one solution.", f"These differ in {differences}.", screen
        )
    if result.status == "none":
        places = [place for problem in result.problems for place in problem.where]
        scene = picture(puzzle.without_progress(), highlight=places, highlight_label="problem")
        problems = [screen.paragraph(problem.message, "  - ") for problem in result.problems]
        return "\n".join([to_text(scene, **style), screen.bold("No solution."), *problems])
    advice = "Raise --time-limit to go on."
    if not result.solutions:
        return _verdict("", "Unknown:", f"the search ran out of time. {advice}", screen)
    scene = picture(puzzle.without_progress(), solution=result.solutions[0])
    doubt = f"this is a solution, but time ran out before it was proved the only one. {advice}"
    return _verdict(to_text(scene, **style), "Unknown:", doubt, screen)


def _verdict(drawing: str, heading: str, text: str, screen: Screen) -> str:
    words = screen.paragraph(f"{heading} {text}").replace(heading, screen.bold(heading), 1)
    return f"{drawing}\n{words}" if drawing else words


def describe_findings(diagnosis: "Diagnosis", screen: Screen) -> str:
    lines = [screen.paragraph(sentence) for sentence in _findings(diagnosis)]
    repairs = diagnosis.repairs
    if repairs:
        lines.append(
            screen.paragraph("Each of these leaves exactly one solution, the likeliest first:")
        )
        lines += [
            screen.paragraph(repair.message, f"  {number}. ")
            for number, repair in enumerate(repairs[:_REPAIRS_SHOWN], 1)
        ]
    if len(repairs) > _REPAIRS_SHOWN:
        rest = f"and {len(repairs) - _REPAIRS_SHOWN} more, which `review --json` lists."
        lines.append(screen.paragraph(rest, "  "))
    if not diagnosis.complete and diagnosis.status != "unknown":
        advice = "The diagnosis ran out of time. For more, use --diagnose --time-limit SECONDS."
        lines.append(screen.paragraph(advice))
    return "\n".join(lines)


def _findings(diagnosis: "Diagnosis") -> Iterator[str]:
    numbers = diagnosis.puzzle.numbers

    def with_values(places: tuple[str, ...]) -> str:
        return listed(f"{place} = {value_name(numbers[place])}" for place in places)

    if diagnosis.conflict == ():
        yield "No grid of this size can keep these rules, whatever its clues."
    elif diagnosis.conflict and not diagnosis.problems:
        yield f"These cannot all be right: {with_values(diagnosis.conflict)}."
    if diagnosis.conflict and not diagnosis.repairs:
        yield "No single edit leaves one solution: look for two slips, or for a missing rule."
    if diagnosis.count:
        how_many = "There are" if diagnosis.count_complete else "There are at least"
        yield f"{how_many} {counted(diagnosis.count, 'solution')}."
    if diagnosis.settled is not None:
        yield _settled(diagnosis.settled, diagnosis)
    if diagnosis.count and diagnosis.puzzle.has_marks:
        yield "Pencil marks were set aside. If they are part of the puzzle, use --keep-progress."
    if diagnosis.redundant:
        yield f"Any one of these could be left out: {with_values(diagnosis.redundant)}."
    elif diagnosis.redundant == ():
        yield "Every number is needed: without any one of them there are several solutions."


def _settled(settled: tuple[str, ...], diagnosis: "Diagnosis") -> str:
    """Names the cells that are the same in all solutions, or the others if those are fewer."""
    puzzle = diagnosis.puzzle
    fixed = {*settled, *puzzle.numbers}
    loose = [name for name in puzzle.layout.cell_names if name not in fixed]
    if not settled:
        return "No empty cell is the same in all of them."
    if len(loose) < len(settled):
        return f"They all agree, except in {listed(loose)}."
    return f"They all agree on {listed(settled)}."
