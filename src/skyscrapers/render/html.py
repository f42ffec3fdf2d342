"""An illustrated walk-through as one page, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from skyscrapers.explaining.story import Passage, gist, passages
from skyscrapers.explaining.walkthrough import ExplainResult
from skyscrapers.logic.step import Step
from skyscrapers.model.prose import counted
from skyscrapers.model.values import as_rows
from skyscrapers.render.scene.model import Scene
from skyscrapers.render.scene.picture import name_of, picture
from skyscrapers.render.vector.palette import PALETTE, dark_rules
from skyscrapers.render.vector.svg import escaped, to_svg

_PAGE_PAINTS = ("paper", "ink", "found", "key", "extra")


def walkthrough_page(result: ExplainResult) -> str:
    puzzle = result.puzzle
    title = escaped(name_of(puzzle) if puzzle.id is None else f"{puzzle.id}: {name_of(puzzle)}")
    steps = [html for passage in passages(result.steps) for html in _passage(result, passage)]
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>\n{_style()}</style>\n</head>\n<body>\n<main>",
            _opening(result, title),
            *steps,
            _ending(result),
            "</main>\n</body>\n</html>\n",
        ]
    )


def _style() -> str:
    light = "".join(f"--{name}:{PALETTE[name].light};" for name in _PAGE_PAINTS)
    dark = "".join(f"--{name}:{PALETTE[name].dark};" for name in _PAGE_PAINTS)
    return (
        (files("skyscrapers.render") / "walkthrough.css").read_text(encoding="utf-8")
        + f":root{{{light}}}\n"
        + f"@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}\n{dark_rules()}}}\n"
    )


def _section(attributes: str, words: str, scene: Scene) -> str:
    return f"<section {attributes}>\n<div>{words}</div>\n{to_svg(scene)}</section>"


def _opening(result: ExplainResult, title: str) -> str:
    problems = result.mistakes + result.problems
    grade = f"Level: {result.difficulty}. Score: {result.score:g}." if result.difficulty else ""
    sentences = [result.message, grade, *(problem.message for problem in problems)]
    words = "".join(f"<p>{escaped(sentence)}</p>" for sentence in sentences if sentence)
    places = [place for problem in problems for place in problem.where]
    scene = picture(result.puzzle, highlight=places, numbered=True)
    return _section(
        'class="start"', f"<h1>{title}</h1>{words}{_key_steps(result)}{_contents(result)}", scene
    )


def _key_steps(result: ExplainResult) -> str:
    items = "".join(
        f'<li><a href="#step-{at + 1}">Step {at + 1}, {escaped(result.steps[at].name)}</a>: '
        f"{escaped(gist(result.steps, result.levels, at))}</li>"
        for at in result.key_steps
    )
    heading = f"<h2>{escaped(result.headline)}</h2>"
    return f'<nav aria-label="Key steps">{heading}<ol>{items}</ol></nav>' if result.headline else ""


def _contents(result: ExplainResult) -> str:
    """Each technique with how often it is used, linked to its first use."""
    names = [step.name for step in result.steps]
    items = "".join(
        f'<li><a href="#step-{names.index(name) + 1}">{escaped(name)}</a> &times;&nbsp;{count}</li>'
        for name, count in Counter(names).items()
    )
    return f'<nav aria-label="Techniques"><ul>{items}</ul></nav>' if items else ""


def _passage(result: ExplainResult, passage: Passage) -> Iterator[str]:
    start, stop, step = passage
    if passage.is_folded:
        summary = f"<b>Steps {start + 1} to {stop}: singles.</b> {escaped(step.text)}"
        yield f'<details class="singles"><summary>{summary}</summary>'
    for at in range(start, stop):
        yield from _step(result.steps[at], str(at + 1), result.levels[at], _jumps(result, at))
    if passage.is_folded:
        yield "</details>"


def _jumps(result: ExplainResult, at: int) -> str:
    """On a key step, links to its neighbours among them."""
    keys = result.key_steps
    if at not in keys:
        return ""
    place = keys.index(at)
    links = [f"<b>Key step {place + 1} of {len(keys)}</b>"] + [
        f'<a href="#step-{keys[other] + 1}">{label}</a>'
        for other, label in ((place - 1, "Previous key step"), (place + 1, "Next key step"))
        if 0 <= other < len(keys)
    ]
    return f'<p class="jumps">{" ".join(links)}</p>'


def _step(step: Step, number: str, level: str = "", jumps: str = "") -> Iterator[str]:
    heading = "h3" if "." in number else "h2"
    notations = [text for text in (step.notation, step.eureka) if text]
    words = (
        f'<p class="label">Step {number}{f" &middot; {level}" if level else ""}</p>'
        f"<{heading}>{escaped(step.name)}</{heading}><p>{escaped(step.text)}</p>"
        + "".join(f"<code>{escaped(text)}</code>" for text in notations)
        + jumps
    )
    yield _section(f'id="step-{number}"', words, picture(step))
    if step.substeps:
        steps = counted(len(step.substeps), "step")
        yield f"<details><summary>Follow the reasoning ({steps})</summary>"
        for inner, substep in enumerate(step.substeps, 1):
            yield from _step(substep, f"{number}.{inner}")
        yield "</details>"


def _ending(result: ExplainResult) -> str:
    if not result.steps:
        return ""
    solution = as_rows(result.end.values, result.puzzle.size) if result.solved else None
    heading = "The answer" if result.solved else "Where the steps end"
    scene = picture(result.end, solution=solution, numbered=True)
    return _section('id="end"', f"<h2>{heading}</h2><p>{escaped(result.message)}</p>", scene)
