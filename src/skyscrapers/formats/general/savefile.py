"""The games that Simon Tatham's Towers and Solo save, with the player's moves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from skyscrapers.formats.format import PROGRESS, Format
from skyscrapers.formats.skyscrapers import tatham
from skyscrapers.formats.source import LONGEST_TEXT, Source, error_at, placed, too_long
from skyscrapers.formats.sudoku import solo
from skyscrapers.formats.sudoku.cells import in_rows
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import as_rows, flatten

_RECORD = re.compile(r"([A-Z]+) *:([0-9]{1,7}):(.*)")
_MOVE = re.compile(r"([RP])([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,2})")
_GAMES = {"Towers": tatham.decode_id, "Solo": solo.decode_id}


class _Record(NamedTuple):
    key: str
    value: str
    line: int


def _recognise(source: Source) -> bool:
    return source.text().startswith("SAVEFILE:")


def _read(source: Source) -> Iterator[Puzzle]:
    records = _take_records(source)
    by_key = {record.key: record for record in records}
    for key in ("SAVEFILE", "GAME", "CPARAMS", "DESC"):
        if key not in by_key:
            raise PuzzleError(f"the saved game is cut off: expected a {key} record")
    game, description = by_key["GAME"], by_key["DESC"]
    if game.value not in _GAMES:
        message = f"the saved game is of {quoted(game.value)}: expected Towers or Solo"
        raise error_at(game.line, message)
    try:
        # CPARAMS describes the game in progress. PARAMS only says what to deal next.
        puzzle = _GAMES[game.value](f"{by_key['CPARAMS'].value}:{description.value}")
    except PuzzleError as error:
        raise placed(error, description.line) from None
    moves = [record for record in records if record.key in ("MOVE", "SOLVE", "RESTART")]
    position = by_key["STATEPOS"].value if "STATEPOS" in by_key else "1"
    if not re.fullmatch("[1-9][0-9]{0,8}", position) or int(position) - 1 > len(moves):
        raise PuzzleError(
            f"the saved game is cut off: it lacks the moves to state {quoted(position)}"
        )
    # The moves after the current state were undone.
    yield _played(puzzle, moves[: int(position) - 1])


def _take_records(source: Source) -> list[_Record]:
    records: list[_Record] = []
    length = 0
    fault = None
    while not (length and _recognise(source)) and source.peek() is not None:
        text = source.text()
        match = _RECORD.fullmatch(text)
        if text and not match:
            break
        length += len(text) + 1
        if match and len(match[3]) < int(match[2]) and not fault:
            found = f"the {match[1][:8]} record is cut off at {len(match[3])} characters"
            fault = error_at(source.number, f"{found}: expected {match[2]}")
        if match and length <= LONGEST_TEXT:
            records.append(_Record(match[1], match[3], source.number))
        source.take()
    if fault or length > LONGEST_TEXT:
        raise fault or too_long("the saved game")
    return records


def _played(puzzle: Puzzle, moves: list[_Record]) -> Puzzle:
    size, givens = puzzle.size, flatten(puzzle.givens)
    entries = [0] * size**2
    marks: list[frozenset[int]] = [frozenset()] * size**2
    for key, text, line in moves:
        move = _MOVE.fullmatch(text)
        if key == "RESTART":
            entries, marks = [0] * size**2, [frozenset()] * size**2
        elif text.startswith("S"):
            entries, marks = _answer(text, size, line), [frozenset()] * size**2
        elif text == "M":
            marks = [frozenset(range(1, size + 1))] * size**2
        elif move and max(int(move[2]), int(move[3]), int(move[4]) - 1) < size:
            cell, value = int(move[3]) * size + int(move[2]), int(move[4])
            if move[1] == "P" and value:
                marks[cell] ^= {value}
            else:
                entries[cell], marks[cell] = value, frozenset()
        elif not text.startswith("D"):  # D greys a clue out.
            raise error_at(line, f"found the move {quoted(text)}: expected one such as R0,2,3")
    open_marks = [
        sorted(found) if found and not given and not entry else None
        for found, given, entry in zip(marks, givens, entries)
    ]
    return replace(puzzle, entries=as_rows(entries, size), candidates=in_rows(open_marks, size))


def _answer(move: str, size: int, line: int) -> list[int]:
    """The grid that the game's Solve command filled in: Solo parts its numbers with commas."""
    numbers = re.findall("[0-9]{1,2}" if "," in move else "[0-9]", move)
    if len(numbers) != size**2:
        raise error_at(line, f"the answer has {len(numbers)} cells: expected {size**2}")
    return list(map(int, numbers))


def _obstacle(puzzle: Puzzle) -> str | None:
    if puzzle.layout.blocks:
        return "cannot hold both boxes and clues" if puzzle.has_ring else solo.obstacle(puzzle)
    if puzzle.diagonals:
        return "cannot hold diagonals without boxes"
    return None if puzzle.size in tatham.FORMAT.sizes else "cannot hold Towers past 9x9"


def _write(puzzle: Puzzle) -> str:
    game, identifier = ("Towers", tatham.encode_id) if puzzle.has_ring else ("Solo", solo.encode_id)
    params, _, description = identifier(puzzle).partition(":")
    moves = []
    for y, (entries, candidates) in enumerate(zip(puzzle.entries, puzzle.candidates)):
        for x, (entry, marks) in enumerate(zip(entries, candidates)):
            if entry:
                moves.append(f"R{x},{y},{entry}")
            elif not puzzle.givens[y][x]:
                moves += [f"P{x},{y},{mark}" for mark in marks or ()]
    states = str(len(moves) + 1)
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *(("VERSION", "1"), ("GAME", game), ("PARAMS", params), ("CPARAMS", params)),
        *(("DESC", description), ("NSTATES", states), ("STATEPOS", states)),
        *(("MOVE", move) for move in moves),
    ]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records)


FORMAT = Format(
    "Towers or Solo saved game",
    _recognise,
    _read,
    _write,
    ("count", "boxes", "regions", "diagonals"),
    ("givens", *PROGRESS),
    multiline=True,
    obstacle=_obstacle,
    suffix="sav",
)
