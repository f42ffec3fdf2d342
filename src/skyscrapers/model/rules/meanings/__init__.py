"""The meanings that clues can have. Each is the `MEANING` of the module that bears its name."""

from functools import cache
from importlib import import_module
from typing import Literal, TypeAlias, get_args

from skyscrapers.model.rules.rule import Meaning

ClueKind: TypeAlias = Literal[
    "count",
    "sum",
    "product",
    "first-hidden",
]
CLUE_KINDS: tuple[ClueKind, ...] = get_args(ClueKind)


@cache
def meaning_of(kind: ClueKind) -> Meaning:
    meaning: Meaning = import_module(f"{__name__}.{kind.replace('-', '_')}").MEANING
    return meaning


COUNT = meaning_of("count")
