"""Write the teaching pages and their pictures from the lessons: `python docs/build_lessons.py`."""

import textwrap
from collections.abc import Container, Iterator
from pathlib import Path

from skyscrapers.explaining.texts import Lesson, lessons
from skyscrapers.lessons.worked import example_step, near_miss_step
from skyscrapers.logic.families import FAMILIES
from skyscrapers.logic.step import Step
from skyscrapers.render.scene.picture import picture
from skyscrapers.render.vector.svg import to_svg

DOCS = Path(__file__).parent

NOTICE = """\
<!-- Written by docs/build_lessons.py from src/skyscrapers/explaining/texts/. Edit those. -->"""
PATTERNS_INTRODUCTION = """\
# The single-digit patterns

When singles, intersections and subsets run out, look at one digit at a time. These Sudoku patterns
need nothing but the places where that digit may still go. To find them in your own puzzle, or to
have one of yours judged, see [Finding patterns](finding-patterns.md).

They are all one argument, made of two kinds of link:

- A **strong link** (solid line, `=`) joins the only two places for the digit in a house: a row,
  a column or a box. If one is false, the other is true. The two cells are a *conjugate pair*.
- A **weak link** (dashed line, `-`) joins two places that *see* each other, that is, share a house.
  If one is true, the other is false.

In a chain of strong, weak and strong, a false start makes the far end true. So one end or the other
holds the digit, and no cell that sees both ends can. In the last three patterns an end may be a
**group**: two or three places in one box and one line, which is true if any of them is.

The pictures show only the digit in question. Each example is also written in the two notations that
forums use, HoDoKu's and Eureka.
"""
PATTERNS_CREDIT = """\
## Credit

The patterns were found and named by the Sudoku community. The names and the first notation follow
Bernhard Hobiger's HoDoKu. The puzzles and the pictures on this page were made by this program.
"""
CLUES_INTRODUCTION = """\
# The clue rules

How to read a Skyscrapers clue, easiest rule first. Each rule has an example from a puzzle part of
the way through, and a near miss where the same move would be wrong. The small numbers are pencil
marks: the heights that a cell may still hold.

The rules are worded for puzzles without parks. [Skyscrapers techniques](skyscrapers-techniques.md)
says how parks change them, and where they stand among the other techniques.
"""
SUMS_INTRODUCTION = """\
# The rules for Sum clues

In Sum Skyscrapers a clue adds up the heights of the buildings in view. Every rule here starts in
the same way: write down the *sums* that make the clue's total. A sum uses each height once at
most, and always includes the tallest, because nothing can hide that one. In a 5x5 puzzle, the sums
for a clue of 9 are 1+3+5 and 4+5.

Each rule has an example from a puzzle part of the way through, and a near miss where the same move
would be wrong. With parks, read "the first building" for "the first cell".
"""
CLUES_CREDIT = """\
## Credit

The sources of the ideas are listed in [Skyscrapers techniques](skyscrapers-techniques.md#credit).
The puzzles and the pictures on this page were made by this program.
"""
#: The lessons that go on to show their example as other techniques.
WITH_VIEWS = ("skyscraper", "empty-rectangle")


class Page:
    """Markdown in the making, with the files that it links to."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}

    def text(self, introduction: str, heading: str, keys: Container[str], credit: str) -> str:
        """A whole page. `heading` is the top row of its table of contents."""
        taught = {key: lesson for key, lesson in lessons().items() if key in keys}
        contents = [heading, "|---|---|"]
        contents += [
            f"| [{each.title}](#{_anchor(each.title)}) | `{key}` |" for key, each in taught.items()
        ]
        blocks = [block for key, lesson in taught.items() for block in self.lesson(key, lesson)]
        return "\n\n".join([NOTICE, introduction.rstrip(), "\n".join(contents), *blocks, credit])

    def lesson(self, technique: str, lesson: Lesson) -> Iterator[str]:
        yield f"## {lesson.title}"
        yield _wrapped(lesson.idea)
        yield "\n".join(_wrapped(text, f"{n}. ") for n, text in enumerate(lesson.spotting, 1))
        step = example_step(technique)
        yield from self._step(technique, step)
        yield _wrapped(lesson.example.comment)
        if technique in WITH_VIEWS:
            yield f"### The {lesson.title} as other techniques"
            for number, view in enumerate(step.views, 1):
                yield from self._step(f"{technique}-view-{number}", view)
        yield "### A near miss"
        miss = near_miss_step(technique)
        yield self._picture(f"{technique}-near-miss", miss)
        yield _wrapped(f"{miss.text} {lesson.near_miss.comment}")

    def _step(self, name: str, step: Step) -> Iterator[str]:
        yield self._picture(name, step)
        yield "\n".join(["```text", step.notation, *filter(None, step.eureka.split("; ")), "```"])
        yield _wrapped(step.text)

    def _picture(self, name: str, step: Step) -> str:
        path = f"pictures/{name}.svg"
        self.files[path] = to_svg(picture(step, digit=step.digit))
        return f'<img src="{path}" alt="{step.name}" width="480">'


def _anchor(title: str) -> str:
    return title.lower().replace(",", "").replace(" ", "-")


def _wrapped(text: str, first: str = "") -> str:
    hanging = " " * len(first)
    return textwrap.fill(
        text, 100, initial_indent=first, subsequent_indent=hanging, break_on_hyphens=False
    )


def built_files() -> dict[str, str]:
    """The text of each file, by its path under docs/."""
    page = Page()
    patterns = page.text(
        PATTERNS_INTRODUCTION, "| pattern | `--technique` |", FAMILIES["patterns"], PATTERNS_CREDIT
    )
    counting = (*FAMILIES["clue-rules"], *FAMILIES["lists"])
    return {
        "patterns.md": patterns,
        "clue-rules.md": page.text(CLUES_INTRODUCTION, "| rule | key |", counting, CLUES_CREDIT),
        "sum-rules.md": page.text(
            SUMS_INTRODUCTION, "| rule | key |", FAMILIES["sum-rules"], CLUES_CREDIT
        ),
    } | page.files


if __name__ == "__main__":
    for path, content in built_files().items():
        (DOCS / path).write_text(content, encoding="utf-8", newline="\n")
