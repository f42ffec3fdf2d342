"""The fixed words of a book, in English or as a recipe replaces them."""

import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.rules.houses import Boxes, Diagonals, Regions
from skyscrapers.model.rules.meanings import CLUE_KINDS, meaning_of
from skyscrapers.model.rules.rule import Rule
from skyscrapers.model.rules.values import Allowed, Parks

FIELD = re.compile(r"\{([^{}]*)\}")


class Words:
    def __init__(
        self, own: Mapping[str, str] | None = None, *, language: str = "en", children: bool = False
    ) -> None:
        self.language = language
        self.is_english = language.lower().split("-")[0] == "en"
        self._own = own or {}
        self._simple = _file()[1] if children else {}
        self._used: dict[str, None] = {}

    def say(self, key: str, **fields: object) -> str:
        self._used[key] = None
        text = self._own.get(key, self._simple.get(key, english()[key]))
        return FIELD.sub(lambda field: str(fields[field[1]]), text).strip()

    def rule_title(self, rule: Rule) -> str:
        return self._reworded(f"{rule.key}_title", rule.title)

    def rule(self, rule: Rule) -> str:
        return self._reworded(f"{rule.key}_rule", rule.words("number"))

    def technique(self, key: str, name: str) -> str:
        """A book in another language names only the techniques that its recipe translates."""
        return self._own.get(key, name if self.is_english else "")

    def _reworded(self, key: str, usual: str) -> str:
        key = key.replace("-", "_")
        self._used[key] = None
        return self._own.get(key, self._simple.get(key, usual))

    @property
    def untranslated(self) -> list[str]:
        """The keys of the English words that have gone into a book in another language."""
        return [] if self.is_english else [key for key in self._used if key not in self._own]


@cache
def english() -> dict[str, str]:
    return _file()[0] | _rule_words()


def words_to_translate() -> str:
    """Every fixed word, as a file that a recipe can name."""
    common, _, simple = _text().partition("\n# With children")
    rules = (f"{key} = {json.dumps(text)}\n" for key, text in _rule_words().items())
    simple = "".join(f"# {line}\n" for line in simple.partition("[children]\n")[2].splitlines())
    return (
        f"{common}\n# The rules\n{''.join(rules)}\n"
        "# A hint names its technique. To reword one, use its key in `skyscrapers grade --json`:\n"
        '# naked-pair = "Naked Pair"\n\n'
        f"# With children = true, these simpler words are the usual ones:\n{simple}"
    )


def _rule_words() -> dict[str, str]:
    """Rules state themselves, so one of each is asked."""
    limits = Puzzle(4, allowed=[[[1, 3], [2, 4], [1, 2], None], *[[None] * 4] * 3]).limits
    assert isinstance(limits, Allowed)
    rules = [*map(meaning_of, CLUE_KINDS), Boxes(2, 2), Regions(()), Diagonals(), Parks(1), limits]
    return {
        f"{rule.key}_{part}".replace("-", "_"): text
        for rule in rules
        for part, text in (("title", rule.title), ("rule", rule.words("number")))
    }


def _text() -> str:
    return (files("skyscrapers.render.book") / "words.toml").read_text("utf-8")


@cache
def _file() -> tuple[dict[str, str], dict[str, str]]:
    """The words for everyone, and those for children."""
    words = tomllib.loads(_text())
    simple = words.pop("children")
    return words, simple
