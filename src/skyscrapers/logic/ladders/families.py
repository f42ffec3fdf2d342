"""Names that stand for several techniques at once."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from skyscrapers.logic.clues.rules import RULES
from skyscrapers.logic.grid.chains import CHAIN_FINDERS
from skyscrapers.logic.grid.fish import FISH_FINDERS
from skyscrapers.logic.grid.subsets import SUBSET_FINDERS
from skyscrapers.logic.grid.uniqueness import UNIQUENESS_FINDERS
from skyscrapers.logic.patterns import PATTERN_FINDERS
from skyscrapers.model.errors import PuzzleError

FAMILIES: dict[str, tuple[str, ...]] = {
    "singles": ("full-house", "naked-single", "hidden-single"),
    "clue-rules": tuple(RULES),
    "locked-candidates": ("pointing", "claiming", "crossover"),
    "subsets": tuple(SUBSET_FINDERS),
    "patterns": tuple(PATTERN_FINDERS),
    "fish": tuple(FISH_FINDERS),
    "wings": ("xy-wing", "xyz-wing", "w-wing"),
    "colouring": ("simple-colouring", "multi-colouring"),
    "uniqueness": tuple(UNIQUENESS_FINDERS),
    "chains": tuple(CHAIN_FINDERS),
}


def keys_named(names: Iterable[str] | str, known: Sequence[str]) -> frozenset[str]:
    """The techniques meant by a list of keys and families, or by one string of them with commas.

    >>> sorted(keys_named("singles, X Wing", ["x-wing"]))
    ['full-house', 'hidden-single', 'naked-single', 'x-wing']
    """
    keys: set[str] = set()
    for name in names.split(",") if isinstance(names, str) else names:
        key = "-".join(str(name).lower().replace("_", " ").split())
        if key in FAMILIES:
            keys.update(FAMILIES[key])
        elif key in known:
            keys.add(key)
        elif key:
            guesses = get_close_matches(key[:60], [*FAMILIES, *known], n=1)
            guess = f" Did you mean {guesses[0]}?" if guesses else ""
            raise PuzzleError(f"{key[:60]!r} is not a technique.{guess} {_choices(known)}")
    if not keys:
        raise PuzzleError(f"no technique is named. {_choices(known)}")
    return frozenset(keys)


def _choices(known: Sequence[str]) -> str:
    return f"Families: {', '.join(FAMILIES)}. Techniques: {', '.join(known)}."
