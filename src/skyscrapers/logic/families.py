"""Names that stand for several techniques at once."""

from collections.abc import Iterable
from difflib import get_close_matches

from skyscrapers.logic.ladders import TECHNIQUES
from skyscrapers.model.errors import PuzzleError

FAMILIES: dict[str, tuple[str, ...]] = {
    technique.family: tuple(key for key, it in TECHNIQUES.items() if it.family == technique.family)
    for technique in TECHNIQUES.values()
}


def keys_named(names: Iterable[str] | str) -> frozenset[str]:
    """The techniques meant by a list of keys and families, or by one string of them with commas.

    >>> sorted(keys_named("singles, X Wing"))
    ['full-house', 'hidden-single', 'naked-single', 'x-wing']
    """
    keys: set[str] = set()
    for name in names.split(",") if isinstance(names, str) else names:
        key = "-".join(str(name).lower().replace("_", " ").split())
        if key in FAMILIES:
            keys.update(FAMILIES[key])
        elif key in TECHNIQUES:
            keys.add(key)
        elif key:
            guesses = get_close_matches(key[:60], [*FAMILIES, *TECHNIQUES], n=1)
            guess = f" Did you mean {guesses[0]}?" if guesses else ""
            raise PuzzleError(f"{key[:60]!r} is not a technique.{guess} {_choices()}")
    if not keys:
        raise PuzzleError(f"no technique is named. {_choices()}")
    return frozenset(keys)


def _choices() -> str:
    return f"Families: {', '.join(FAMILIES)}. Techniques: {', '.join(TECHNIQUES)}."
