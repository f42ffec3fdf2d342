"""Links to sites that have no format here: read a Sudoku in plain sight, or say why not."""

import re

from skyscrapers.formats.ambiguous.choice import noting
from skyscrapers.formats.format import Format, bare, one_line
from skyscrapers.formats.source import Source
from skyscrapers.formats.sudoku.line import decode_cells
from skyscrapers.formats.typed.rows import row_of
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle

_LINK = re.compile(r"(?:https?://|www\.|(?=[\w.-]+\.(?:com|org|net|app|coach)/))([^/?#\s]+)\S*")
_CELLS = re.compile(r"(?<=[=/#])[0-9.]{81}(?![\w.])")


def _recognise(source: Source) -> bool:
    """A link right above a grid only says where the grid came from."""
    return bool(_LINK.fullmatch(bare(source.text()))) and not row_of(source.peek(1)).tokens


def _decode(text: str) -> Puzzle:
    if cells := _CELLS.search(text):
        note = "The link is to an unknown site. Its 81 cells were read as a classic Sudoku."
        return noting(decode_cells(text, *cells.span()), note)
    site = quoted(_LINK.sub(r"\1", text))
    if re.search(r"fpuzzles|[?&]load=|/scl\w{20}|sgtatham", text):
        raise PuzzleError(f"the link to {site} is for a kind of puzzle that is not supported")
    advice = "type the puzzle in"
    if "puzzle-skyscrapers" in text:
        advice += ', or paste the line with "var task" from the page\'s source'
    elif "sudoku.coach" in text:
        advice += ", or export its state string"
    raise PuzzleError(
        f"the link to {site} does not hold the puzzle, and fetching it would need the network: "
        f"{advice}"
    )


FORMAT = Format("Any other link", _recognise, one_line(_decode), guesses=True)
