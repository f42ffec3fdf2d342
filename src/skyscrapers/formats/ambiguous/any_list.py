"""Choose the order of a flat list of clues, by which of the two usual orders can be solved."""

from collections.abc import Iterator

from skyscrapers.formats.ambiguous.evidence import is_solvable, noting
from skyscrapers.formats.format import Format
from skyscrapers.formats.skyscrapers.clue_list import clue_values, peek_list, starts_list
from skyscrapers.formats.skyscrapers.clue_ring import with_ring
from skyscrapers.formats.skyscrapers.codewars import from_clockwise
from skyscrapers.formats.source import Source
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.puzzle import Puzzle

_ORDERS = {
    "codewars": "Codewars order (clockwise from the top left)",
    "rush01": "rush01 order (top, bottom, left, right)",
}


def _read(source: Source) -> Iterator[Puzzle]:
    line, found = source.number, peek_list(source)
    source.skip(found.line_count)
    clues = clue_values(found, line)
    readings = {"codewars": from_clockwise(clues), "rush01": with_ring(clues)}
    usual, other = ("codewars", "rush01") if found.is_bracketed else ("rush01", "codewars")
    if readings[usual] == readings[other]:
        yield noting(
            readings[usual], f"Read in {_ORDERS[usual]}. Both usual orders give this puzzle."
        )
        return
    verdicts = {name: is_solvable(puzzle) for name, puzzle in readings.items()}
    match [name for name, verdict in verdicts.items() if verdict is not False]:
        case [name]:
            yield noting(readings[name], f"Read in {_ORDERS[name]}: the other has no solution.")
        case []:
            note = f"Read in {_ORDERS[usual]}. It has no solution in {_ORDERS[other]} either."
            yield noting(readings[usual], note)
        case _:
            verb = "may have" if None in verdicts.values() else "has"
            raise PuzzleError(
                f"the list {verb} a solution in both {_ORDERS['codewars']} and "
                f"{_ORDERS['rush01']}: say which with --from codewars or --from rush01"
            )


FORMAT = Format("Clue list in either order", starts_list, _read)
