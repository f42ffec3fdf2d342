"""The picture that a notebook shows for a puzzle, a step or a result."""

from collections.abc import Sequence

from skyscrapers.diagnosis import Diagnosis
from skyscrapers.diagnosis.trimming import TrimResult
from skyscrapers.explaining.grading import GradeResult
from skyscrapers.explaining.hints import HintResult
from skyscrapers.explaining.pattern_report import Judgement, PatternsResult
from skyscrapers.explaining.walkthrough import ExplainResult
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import LEVELS
from skyscrapers.model.position import Position
from skyscrapers.model.problem import Problem
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.svg import to_svg
from skyscrapers.solving import CountResult, SolveResult
from skyscrapers.solving.answers import CheckResult

_MOST_PATTERNS = 6
_VERDICTS = {
    "unique": "The only solution",
    "multiple": "Several solutions",
    "none": "No solution",
    "unknown": "Out of time",
}


def picture_of(subject: object) -> str | None:
    if isinstance(subject, Puzzle | Position):
        return to_svg(picture(subject))
    scenes = _scenes_of(subject)
    return to_svg(scenes) if scenes else None


def _scenes_of(subject: object) -> list[Scene]:
    match subject:
        case Step():
            return [picture(subject)]
        case SolveResult():
            return _verdict(subject)
        case CountResult(puzzle, count, complete):
            title = "At least " * (not complete) + counted(count, "solution")
            return [_titled(picture(puzzle), title)]
        case CheckResult(puzzle, correct, mistakes):
            problems = [Problem(mistake.message, mistake.where) for mistake in mistakes]
            return [_troubled(puzzle, "Correct" if correct else "Not correct", problems)]
        case TrimResult(puzzle=puzzle, trimmed=trimmed, message=message):
            title = "Trimmed" if trimmed else "Not trimmed"
            return [_titled(picture(trimmed or puzzle), title, message)]
        case Diagnosis():
            return _diagnosis(subject)
        case PatternsResult():
            return _patterns(subject)
        case Judgement(puzzle, valid, message, where, steps):
            subject = steps[0] if steps else Position.of(puzzle)
            scene = picture(subject, highlight=where, numbered=True)
            return [_titled(scene, scene.title if valid else "Not as claimed", message)]
        case HintResult():
            return [_hint(subject)]
        case ExplainResult():
            return _explanation(subject)
        case GradeResult(puzzle=puzzle, difficulty=level):
            title = f"{level.capitalize()}, score {subject.score:g}" if level else "Not graded"
            return [_titled(picture(puzzle), title, subject.message)]
    return []


def _titled(scene: Scene, title: str, caption: str = "") -> Scene:
    return scene._replace(title=title, caption=caption)


def _troubled(puzzle: Puzzle, title: str, problems: Sequence[Problem], message: str = "") -> Scene:
    places = [place for problem in problems for place in problem.where]
    sentences = [message, *(problem.message for problem in problems)]
    scene = picture(puzzle, highlight=places, numbered=bool(places))
    return _titled(scene, title, " ".join(sentences).strip())


def _verdict(result: SolveResult) -> list[Scene]:
    if not result.solutions:
        return [_troubled(result.puzzle, _VERDICTS[result.status], result.problems)]
    titles = {
        "unique": [_VERDICTS["unique"]],
        "multiple": ["One solution", "Another"],
        "unknown": ["A solution, perhaps not the only one"],
    }
    differences = result.differences
    scenes = [
        picture(result.puzzle, solution=solution, highlight=differences, highlight_label="differs")
        for solution in result.solutions
    ]
    return list(map(_titled, scenes, titles[result.status]))


def _diagnosis(diagnosis: Diagnosis) -> list[Scene]:
    scenes = _verdict(diagnosis.verdict)
    if diagnosis.conflict and not diagnosis.verdict.problems:
        conflict = Problem("These cannot all be right.", diagnosis.conflict)
        scenes = [_troubled(diagnosis.puzzle, _VERDICTS["none"], [conflict])]
    if diagnosis.repairs:
        repair = diagnosis.repairs[0]
        change = Problem(repair.message, tuple(edit.at for edit in repair.changes))
        scenes.append(_troubled(repair.apply(diagnosis.puzzle), "Likeliest repair", [change]))
    return scenes


def _patterns(result: PatternsResult) -> list[Scene]:
    steps = list({id(group.steps[0]): group.steps[0] for group in result.groups}.values())
    scenes = [picture(step, digit=step.digit) for step in steps[:_MOST_PATTERNS]]
    if len(steps) > len(scenes):
        scenes[-1] = scenes[-1]._replace(
            title=f"{scenes[-1].title} (and {len(steps) - len(scenes)} more not drawn)"
        )
    return scenes or [_titled(picture(Position.of(result.puzzle)), "No single-digit pattern")]


def _hint(result: HintResult) -> Scene:
    if result.step:
        return picture(result.step)
    verdict = "No hint" if result.status == "unique" else _VERDICTS[result.status]
    title = counted(len(result.mistakes), "mistake") if result.mistakes else verdict
    return _troubled(result.puzzle, title, result.mistakes + result.problems, result.message)


def _explanation(result: ExplainResult) -> list[Scene]:
    """A whole walk-through would fill many screens, so this is its hardest step and its end."""
    if result.status != "unique":
        return [_troubled(result.puzzle, _VERDICTS[result.status], result.problems, result.message)]
    end = _titled(picture(result.end), "Solved" if result.solved else "Unfinished", result.message)
    if not result.steps:
        return [end]
    index = result.levels.index(max(result.levels, key=LEVELS.index))
    hardest = picture(result.steps[index])
    return [hardest._replace(title=f"Step {index + 1}: {hardest.title}"), end]
