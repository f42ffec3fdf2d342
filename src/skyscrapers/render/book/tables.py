"""The tables of a TOML file, read key by key, with each mistake named by its line."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeAlias

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed, quoted

#: The line of each key, by the name of its table, which of that name it is, and the key.
#: A table's own line has the key "".
_Lines: TypeAlias = dict[tuple[str, int, str], int]

_LARGEST_FILE = 1_000_000
_HEADER = re.compile(r"""\s*\[\[?\s*["']?([\w-]+)["']?\s*\]""")
_KEY = re.compile(r"""\s*["']?([^"'=#.\s]+)["']?\s*[=.]""")
_KINDS = {
    str: "a text in quotes",
    bool: "true or false, without quotes",
    int: "a whole number",
    float: "a number",
    list: "a list in square brackets",
    dict: "a table",
}


class Table:
    def __init__(
        self, values: dict[str, Any], path: Path, lines: _Lines, name: str = "", number: int = 1
    ) -> None:
        self.values = values
        self.path = path
        self._lines = lines
        self._name = name
        self._number = number

    @classmethod
    def read(cls, path: Path) -> "Table":
        try:
            with path.open(encoding="utf-8-sig") as file:
                text = file.read(_LARGEST_FILE + 1)
            if len(text) > _LARGEST_FILE:
                raise PuzzleError(f"{path} is too long: at most {_LARGEST_FILE:,} characters")
            return cls(tomllib.loads(text), path, _lines_in(text))
        except OSError as error:
            raise PuzzleError(f"cannot read {path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise PuzzleError(f"{path} is not UTF-8 text: save it again as UTF-8") from None
        except tomllib.TOMLDecodeError as error:
            raise PuzzleError(f"{path}: {error}.{_advice(text, str(error))}") from None
        except RecursionError:
            raise PuzzleError(f"{path} has too many brackets inside each other") from None

    def inner(self, values: dict[str, Any], name: str, number: int = 1) -> "Table":
        return Table(values, self.path, self._lines, name, number)

    def place(self, key: str = "") -> str:
        """Such as `book.toml, line 12, in section 2`."""
        name, number = self._name, self._number
        nearest = (name, number, key), (name, number, ""), ("", 1, name or key), (key, 1, "")
        line = next(filter(None, map(self._lines.get, nearest)), None)
        section = f", in section {number}" * (name == "section")
        return f"{self.path}{f', line {line}' if line else ''}{section}"

    def mistake(self, key: str, message: str) -> PuzzleError:
        return PuzzleError(f"{self.place(key)}: {message}")

    @contextmanager
    def blaming(self, key: str = "") -> Iterator[None]:
        """Give any error in the block the place of `key`."""
        try:
            yield
        except PuzzleError as error:
            raise self.mistake(key, str(error)) from None
        except OSError as error:
            raise self.mistake(key, f"cannot read {error.filename}: {error.strerror}") from None

    def refuse_others(self, known: Collection[str], choices: str = "") -> None:
        choices = choices or listed(sorted(known), "or")
        for key in self.values:
            if key not in known:
                close = get_close_matches(key.lower(), known, 1)
                advice = f"did you mean {close[0]}?" if close else f"expected {choices}"
                raise self.mistake(key, f"there is no key {quoted(key)}: {advice}")

    def get(self, key: str, *kinds: type, default: Any = None) -> Any:
        value = self.values.get(key, default)
        if key in self.values and type(value) not in kinds:
            shown = quoted(value) if isinstance(value, str) else quoted(str(value).lower())[1:-1]
            wanted = [_KINDS[kind] for kind in kinds if kind is not int or float not in kinds]
            raise self.mistake(key, f"{key} is {shown}: expected {listed(wanted, 'or')}")
        return value

    def whole(self, key: str, least: int, most: int) -> int | None:
        value: int | None = self.get(key, int)
        if value is not None and not least <= value <= most:
            raise self.mistake(key, f"{key} is {value}: expected {least} to {most}")
        return value

    def paths(self, key: str) -> list[Path]:
        """One name or a list of them, from the folder of the file that gives them."""
        names = self.get(key, str, list, default=[])
        names = [names] if isinstance(names, str) else names
        if not all(isinstance(name, str) and name.isprintable() for name in names):
            raise self.mistake(
                key, f"{key} should hold names of files, in quotes and with / for \\"
            )
        return [self.path.parent / name for name in names]


def _lines_in(text: str) -> _Lines:
    lines: _Lines = {}
    counts: dict[str, int] = {}
    table, open_quotes = ("", 1), ""
    for number, line in enumerate(text.split("\n"), 1):
        if not open_quotes and (header := _HEADER.match(line)):
            counts[header[1]] = counts.get(header[1], 0) + 1
            table = header[1], counts[header[1]]
            lines[*table, ""] = number
        elif not open_quotes and (key := _KEY.match(line)):
            lines.setdefault((*table, key[1]), number)
        for quotes in re.findall("\"\"\"|'''", line):
            open_quotes = "" if quotes == open_quotes else open_quotes or quotes
    return lines


def _advice(text: str, error: str) -> str:
    """The usual causes of a line that is not TOML."""
    found = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(found[1]) - 1 if found else -1].strip()
    if re.search("=\\s*[\u201c\u201d\u201e\u2018\u2019\xab]", line):
        return ' Use straight quotes ("), not curly ones.'
    if "\\" in line:
        return " Write / in the name of a file, not \\."
    if line == "[section]":
        return " Start each section with [[section]], in double brackets."
    if "overwrite" in error:
        return " Give each key once, and start each section with its own [[section]]."
    if "\xa0" in line:
        return " This line has a non-breaking space: type an ordinary one."
    if "=" in line:
        return " Put text in quotes, and write yes and no as true and false, in small letters."
    return ' Write each line like title = "Sixty Cities", and start a comment with #.'
