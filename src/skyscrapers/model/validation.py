"""Check a puzzle's fields for shape and range, and return them as tuples."""

import reprlib
from collections.abc import Collection, Sequence, Sized
from numbers import Integral
from typing import TypeAlias, TypeVar

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted, listed
from skyscrapers.model.rules.meanings import CLUE_KINDS, COUNT, meaning_of
from skyscrapers.model.rules.rule import Meaning
from skyscrapers.model.values import PARK, Grid, ValueLists

SMALLEST_SIZE = 3
LARGEST_SIZE = 16

ValueListRows: TypeAlias = Sequence[Sequence[Sequence[int] | None]]

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


def whole(number: object) -> int | None:
    """An integer of any type, such as numpy's, as an `int`. None for anything else."""
    if type(number) is int:
        return number
    return int(number) if isinstance(number, Integral) and not isinstance(number, bool) else None


def size_and_parks(size: int, parks: int) -> tuple[int, int]:
    if whole(size) not in range(SMALLEST_SIZE, LARGEST_SIZE + 1):
        raise PuzzleError(
            f"size is {reprlib.repr(size)}: expected {SMALLEST_SIZE} to {LARGEST_SIZE}"
        )
    if whole(parks) not in range(size):
        raise PuzzleError(f"parks is {reprlib.repr(parks)}: expected 0 to {size - 1} a line")
    return int(size), int(parks)


def one_of(name: str, given: object, choices: Collection[Word]) -> Word | None:
    """The choice that is named, in any letter case, or None if none was given."""
    if given is None:
        return None
    for choice in choices:
        if choice == str(given).lower():
            return choice
    raise PuzzleError(f"{name} is {reprlib.repr(given)}: expected {listed(choices, 'or')}")


def box_shape(boxes: Sequence[int] | None, size: int) -> tuple[int, int] | None:
    if boxes is None:
        return None
    match [whole(side) for side in boxes] if isinstance(boxes, Collection) else None:
        case [int(rows), int(columns)] if rows * columns == size and min(rows, columns) > 1:
            return rows, columns
    raise PuzzleError(
        f"boxes is {reprlib.repr(boxes)}: expected rows and columns, "
        f"each at least 2, that multiply to the size, {size}"
    )


def regions(rows: Sequence[Sequence[int]] | None, size: int) -> Grid | None:
    if rows is None or _is_absent(rows):
        return None
    cells_of: dict[int, list[str]] = {number: [] for number in range(1, size + 1)}
    for r, row in enumerate(sized(rows, size, "regions", "rows"), 1):
        for c, number in enumerate(sized(row, size, f"row {r} of regions", "cells"), 1):
            if whole(number) not in cells_of:
                raise _out_of_range(f"the region of r{r}c{c}", number, 1, size)
            cells_of[number].append(f"r{r}c{c}")
    wrong = [
        f"region {number} has {counted(len(cells), 'cell')} (from {cells[0]})"
        if cells
        else f"region {number} has no cells"
        for number, cells in cells_of.items()
        if len(cells) != size
    ]
    if wrong:
        raise PuzzleError(f"{listed(wrong)}: expected {size} in each, as many as in a row")
    return tuple(tuple(map(int, row)) for row in rows)


def flag(name: str, value: bool | None) -> bool:
    if value not in (True, False, None):
        raise PuzzleError(f"{name} is {reprlib.repr(value)}: expected true or false")
    return bool(value)


def meaning(clue_kind: str | None, tallest: int) -> Meaning:
    if clue_kind == "count":
        return COUNT
    found = meaning_of(one_of("clue_kind", clue_kind, CLUE_KINDS) or "count")
    if tallest > found.most_heights:
        raise PuzzleError(
            f"{found.name} are limited to {found.most_heights} heights, and this has {tallest}"
        )
    return found


def clues(
    side: str, given: Sequence[int], size: int, tallest: int, meaning: Meaning
) -> tuple[int, ...]:
    if _is_absent(given):
        return (0,) * size
    possible = meaning.clues(tallest)
    for clue in sized(given, size, side, "clues"):
        if type(clue) is not int or (clue and clue not in possible):
            break
    else:
        return tuple(given)
    for number, clue in enumerate(given, 1):
        if clue is not None and whole(clue) not in (0, *possible):
            raise PuzzleError(f"{side} {number} {clue_fault(clue, tallest, meaning)}")
    return tuple(int(clue or 0) for clue in given)


def clue_fault(clue: object, tallest: int, meaning: Meaning) -> str:
    """What is wrong with a clue that no line can show, as it follows the name of its place."""
    fault = f"is {reprlib.repr(whole(clue) or clue)}: expected {meaning.expected(tallest)}"
    if meaning is COUNT and whole(clue) in meaning_of("sum").clues(tallest):
        fault += ". If the clues add up the heights in view, set the clue kind to sum"
    return fault


def grid(name: str, rows: Sequence[Sequence[int]], size: int, parks: int) -> Grid:
    if _is_absent(rows):
        return ((0,) * size,) * size
    lowest = PARK if parks else 0
    return tuple(
        _numbers(sized(row, size, f"row {r} of {name}", "cells"), lowest, size - parks, f"r{r}c")
        for r, row in enumerate(sized(rows, size, name, "rows"), 1)
    )


def entries(rows: Sequence[Sequence[int]], givens: Sequence[Sequence[int]], parks: int) -> Grid:
    """An entry may repeat the given under it, as in a copy of the whole grid, and is dropped."""
    checked = grid("entries", rows, len(givens), parks)
    if not any(map(any, checked)):
        return checked
    for r, (row, given_row) in enumerate(zip(checked, givens), 1):
        for c, (entry, given) in enumerate(zip(row, given_row), 1):
            if entry and given and entry != given:
                raise PuzzleError(f"r{r}c{c} has the entry {entry} on top of the given {given}")
    return tuple(
        tuple(0 if given else entry for entry, given in zip(*pair)) for pair in zip(checked, givens)
    )


def candidates(rows: ValueListRows, size: int, parks: int) -> ValueLists:
    if _is_absent(rows):
        return ((None,) * size,) * size
    return _value_lists("candidates", "a candidate", rows, size, parks)


def allowed(rows: ValueListRows | None, size: int, parks: int) -> ValueLists | None:
    """A list that leaves nothing out is no limit, and a grid with no limit is None."""
    if rows is None or _is_absent(rows):
        return None
    lists = _value_lists("allowed values", "an allowed value", rows, size, parks)
    for r, row in enumerate(lists, 1):
        if () in row:
            cell = f"r{r}c{row.index(()) + 1}"
            raise PuzzleError(f"{cell} has no allowed value: expected some, or null for any")
    every = size - parks + bool(parks)
    limits = tuple(tuple(v if v and len(v) < every else None for v in row) for row in lists)
    return limits if any(map(any, limits)) else None


def _value_lists(name: str, each: str, rows: ValueListRows, size: int, parks: int) -> ValueLists:
    lowest, tallest = PARK if parks else 0, size - parks

    def tidied(values: Sequence[int], cell: str) -> tuple[int, ...]:
        if not isinstance(values, Sized):
            raise PuzzleError(f"the {name} of {cell} are {reprlib.repr(values)}: expected a list")
        for value in values:
            if not _is_number(value, lowest, tallest) or not value:
                raise _out_of_range(f"{each} of {cell}", value, lowest, tallest)
        return tuple(sorted(set(map(int, values))))

    return tuple(
        tuple(
            None if values is None else tidied(values, f"r{r}c{c}")
            for c, values in enumerate(sized(row, size, f"row {r} of {name}", "cells"), 1)
        )
        for r, row in enumerate(sized(rows, size, name, "rows"), 1)
    )


def _numbers(numbers: Sequence[int], lowest: int, highest: int, prefix: str) -> tuple[int, ...]:
    for number in numbers:
        if type(number) is not int or not lowest <= number <= highest:
            break
    else:
        return tuple(numbers)
    for place, number in enumerate(numbers, 1):
        if number is not None and not _is_number(number, lowest, highest):
            raise _out_of_range(f"{prefix}{place}", number, lowest, highest)
    return tuple(int(number or 0) for number in numbers)


def _is_number(number: object, lowest: int, highest: int) -> bool:
    return whole(number) in range(lowest, highest + 1)


def _out_of_range(place: str, found: object, lowest: int, highest: int) -> PuzzleError:
    expected = f"1 to {highest}" + (", or -1 for a park" if lowest == PARK else "")
    return PuzzleError(f"{place} is {reprlib.repr(found)}: expected {expected}")


def _is_absent(items: object) -> bool:
    return items is None or (isinstance(items, Sized) and len(items) == 0)


def sized(items: Sequence[T], size: int, name: str, noun: str) -> Sequence[T]:
    if not isinstance(items, Sized) or isinstance(items, str):
        raise PuzzleError(f"{name} is {reprlib.repr(items)}: expected a list of {size} {noun}")
    if len(items) != size:
        raise PuzzleError(f"{name} has {len(items)} {noun}: expected {size}")
    return items
