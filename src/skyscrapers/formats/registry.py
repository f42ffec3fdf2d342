"""The table of formats. A module is imported only when its turn comes, for a quick start."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from skyscrapers.formats.format import Format
from skyscrapers.formats.source import Source
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed, quoted

_BARE_NUMBERS = " \t0123456789.,;|+-"


# Quick tests of whether a line could start a format at all, so that it need not be imported.
def _any(line: str) -> bool:
    return True


def _marked(line: str) -> bool:
    return bool(line.strip(_BARE_NUMBERS))


def _bracketed(line: str) -> bool:
    return line.startswith(("{", "["))


def _long(line: str) -> bool:
    return len(line) > 400


def _short_or_marked(line: str) -> bool:
    return len(line.rstrip(",;")) < 10 or _marked(line)


def _many_or_marked(line: str) -> bool:
    cells = len(line) - line.count(" ")
    return cells > 11 or _marked(line)


def _never(line: str) -> bool:
    return False


def _barred_or_marked(line: str) -> bool:
    return "|" in line or _marked(line)


# Each module has a FORMAT, and they are tried in this order. A module without a name chooses
# between the look-alikes under it, or says why something that it knows cannot be read.
_TABLE = (
    ("json", "general.json_format", _bracketed),
    ("tatham", "skyscrapers.tatham", _marked),
    ("solo", "sudoku.solo", _marked),
    ("hodoku", "sudoku.hodoku", _marked),
    ("sukaku", "sudoku.sukaku", _long),
    ("opensudoku", "sudoku.opensudoku", _marked),
    ("link", "general.link", _marked),
    ("line", "sudoku.line", _many_or_marked),
    ("sdm", "sudoku.line", _never),
    ("savefile", "general.savefile", _marked),
    ("task", "skyscrapers.task", _marked),
    ("penpa", "skyscrapers.penpa", _marked),
    ("coach", "sudoku.coach", _marked),
    ("sudokuwiki", "sudoku.sudokuwiki", _marked),
    ("exchange", "sudoku.exchange", _marked),
    ("pzprv3", "general.pzprv3", _marked),
    ("puzzlink", "general.puzzlink", _marked),
    (None, "general.other_links", _marked),
    ("labelled", "skyscrapers.labelled", _marked),
    ("puzzlekit", "general.puzzlekit", _short_or_marked),
    (None, "skyscrapers.single_line", _barred_or_marked),
    (None, "ambiguous.any_list", _many_or_marked),
    ("codewars", "skyscrapers.codewars", _never),
    ("rush01", "skyscrapers.rush01", _never),
    (None, "ambiguous.any_grid", _any),
    ("ring", "skyscrapers.ring", _never),
    ("grid", "sudoku.grid", _never),
    ("sdk", "sudoku.sdk", _never),
    ("ss", "sudoku.simple_sudoku", _never),
    ("marks", "sudoku.marks", _never),
)
_MODULES = {name: module for name, module, _ in _TABLE if name}


@cache
def _load(module: str) -> Format:
    found: Format = import_module(f"skyscrapers.formats.{module}").FORMAT
    return found


class _Formats(Mapping[str, Format]):
    def __getitem__(self, name: str) -> Format:
        return _load(_MODULES[name])

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


#: Every format by its name. Listing the names imports none of them.
FORMATS: Mapping[str, Format] = _Formats()


def format_named(name: str) -> Format:
    if name.lower() not in FORMATS:
        raise PuzzleError(f"{quoted(name)} is not a format: expected {listed(FORMATS, 'or')}")
    return FORMATS[name.lower()]


def recognise(source: Source) -> Format | None:
    """The format of the next lines."""
    line = source.text()
    for _, module, could_start in _TABLE:
        if not could_start(line):
            continue
        candidate = _load(module)
        if candidate.recognise and candidate.recognise(source):
            return candidate
    return None
