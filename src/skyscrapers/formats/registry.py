"""The table of formats. A module is imported only when its turn comes, for a quick start."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from skyscrapers.formats.format import Format
from skyscrapers.formats.source import Source
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed, quoted

# A marked format never starts with a line of bare numbers, which need not wait for its import.
_MARKED, _ANY = True, False
_BARE_NUMBERS = " \t0123456789.,;|+-"

# Each module has a FORMAT, and they are tried in this order. A module without a name chooses
# between the look-alikes under it, or says why something that it knows cannot be read.
_TABLE = (
    ("json", "general.json_format", _MARKED),
    ("tatham", "skyscrapers.tatham", _MARKED),
    ("solo", "sudoku.solo", _MARKED),
    ("hodoku", "sudoku.hodoku", _MARKED),
    ("sukaku", "sudoku.sukaku", _ANY),
    ("opensudoku", "sudoku.opensudoku", _MARKED),
    ("link", "general.link", _MARKED),
    ("line", "sudoku.line", _ANY),
    ("sdm", "sudoku.line", _ANY),
    ("savefile", "general.savefile", _MARKED),
    ("task", "skyscrapers.task", _MARKED),
    ("penpa", "skyscrapers.penpa", _MARKED),
    ("coach", "sudoku.coach", _MARKED),
    ("sudokuwiki", "sudoku.sudokuwiki", _MARKED),
    ("exchange", "sudoku.exchange", _MARKED),
    ("pzprv3", "skyscrapers.pzprv3", _MARKED),
    ("puzzlink", "general.puzzlink", _MARKED),
    (None, "general.other_links", _MARKED),
    ("labelled", "skyscrapers.labelled", _MARKED),
    ("puzzlekit", "general.puzzlekit", _ANY),
    (None, "ambiguous.any_list", _ANY),
    ("codewars", "skyscrapers.codewars", _ANY),
    ("rush01", "skyscrapers.rush01", _ANY),
    (None, "ambiguous.any_grid", _ANY),
    ("ring", "skyscrapers.ring", _ANY),
    ("grid", "sudoku.grid", _ANY),
    ("sdk", "sudoku.sdk", _ANY),
    ("ss", "sudoku.simple_sudoku", _ANY),
    ("marks", "sudoku.marks", _ANY),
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
    is_bare = not source.text().strip(_BARE_NUMBERS)
    for _, module, is_marked in _TABLE:
        if is_marked and is_bare:
            continue
        candidate = _load(module)
        if candidate.recognise and candidate.recognise(source):
            return candidate
    return None
