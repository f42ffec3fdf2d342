"""Each technique's one text: a TOML file named after it, in `lessons/` or in `glossary/`.

The docs, the web page and the hints share them. They are plain, with no markup.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

from skyscrapers.formats.reading import parse
from skyscrapers.model.puzzle import Puzzle

_FOLDER = files(__name__)

T = TypeVar("T")


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A position, and what picks out an instance of the technique or a near miss.

    That is `cells` and `digit` for a pattern, and `clue` for a clue rule.
    """

    #: In any format that `parse` reads.
    position: str
    #: What to notice. For a near miss, why the condition that it fails matters.
    comment: str
    cells: tuple[str, ...] = ()
    digit: int | None = None
    clue: str = ""
    #: What a clue rule's near miss tempts a player to write in or strike out: a value by cell.
    places: dict[str, int] = msgspec.field(default_factory=dict)
    removes: dict[str, int] = msgspec.field(default_factory=dict)

    @property
    def puzzle(self) -> Puzzle:
        return parse(self.position)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A technique taught in full, with a near miss and drills."""

    title: str
    kind: Literal["skyscrapers", "sudoku"]
    #: Its place among the lessons of its kind, from 1.
    order: int
    idea: str
    #: How to spot it, as things to do in turn.
    spotting: tuple[str, ...]
    example: Example
    near_miss: Example


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A technique described briefly."""

    title: str
    idea: str
    #: The idea in a sentence, for a hint.
    nudge: str
    #: A puzzle with one solution where the technique applies, in any format that `parse` reads.
    position: str


class Family(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    idea: str


@cache
def lessons() -> Mapping[str, Lesson]:
    """Every lesson by its technique, in the order they are taught."""
    names = [file.name for file in (_FOLDER / "lessons").iterdir()]
    found = {name.removesuffix(".toml"): _read(f"lessons/{name}", Lesson) for name in names}
    return dict(sorted(found.items(), key=lambda item: (item[1].kind, item[1].order)))


@cache
def families() -> Mapping[str, Family]:
    return _read("families.toml", dict[str, Family])


@cache
def text_of(technique: str) -> Lesson | Entry:
    if (_FOLDER / "lessons" / f"{technique}.toml").is_file():
        return _read(f"lessons/{technique}.toml", Lesson)
    return _read(f"glossary/{technique}.toml", Entry)


def _read(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(_FOLDER.joinpath(name).read_bytes(), type=shape)
