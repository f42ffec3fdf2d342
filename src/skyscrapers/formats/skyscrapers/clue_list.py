"""A flat list of all the clues, whatever their order."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from skyscrapers.formats.format import Reader, bare
from skyscrapers.formats.source import Source, error_at
from skyscrapers.formats.typed.rows import Token, plain, row_of
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.validation import LARGEST_SIZE, SMALLEST_SIZE

_MOST_LINES = 70
_LONGEST_LINE = 4000
# What stands before the list in a shell or a program: `./rush-01 `, `clues = `, `new int[] `.
_LEAD = re.compile(r"\s*(?:\S*rush\S*\s|[A-Za-z][\w \[\]]*=)?\s*(?:new \w*\[\])?\s*")
_ITEM = re.compile(r"""[^\s,;\[\](){}"'`]+|(?<=,)(?=\s*,)|(?<=;)(?=\s*;)""")


class ClueList(NamedTuple):
    tokens: list[Token]
    is_bracketed: bool
    line_count: int


def peek_list(source: Source, *, may_wrap: bool = False) -> ClueList:
    """The list on the next line. It goes on while a bracket is open, or if it may and is short."""
    tokens: list[Token] = []
    depth = count = 0
    is_bracketed = False
    while count < _MOST_LINES and (line := source.peek(count)) is not None:
        line = plain(line[:_LONGEST_LINE]).partition("#")[0]
        lead = _LEAD.match(line)
        start = lead.end() if lead and not count else 0
        is_bracketed = is_bracketed or bare(line[start:]).startswith(("[", "(", "{"))
        depth += sum(map(line.count, "[({")) - sum(map(line.count, "])}"))
        items = _ITEM.finditer(line, start, len(line.rstrip(",; \t")))
        tokens += [Token(item[0], item.start() + 1, source.number + count) for item in items]
        count += 1
        is_a_side = (
            may_wrap and count < 4 and len(source.text(count).split()) * count == len(tokens)
        )
        if not (is_bracketed and depth > 0) and not (is_a_side and len(tokens) < 12 * count):
            break
    return ClueList(tokens, is_bracketed, count)


def clue_values(found: ClueList, line: int) -> list[int]:
    tokens = found.tokens
    if len(tokens) == 1:
        text, column, line = tokens[0]
        tokens = [Token(symbol, column + k, line) for k, symbol in enumerate(text)]
    size, spare = divmod(len(tokens), 4)
    if spare or not SMALLEST_SIZE <= size <= LARGEST_SIZE:
        raise error_at(
            line,
            f"the list has {counted(len(tokens), 'number')}: expected one for each place on the "
            "four sides, such as 16 for a 4x4 grid or 20 for a 5x5",
        )
    for number, token in enumerate(tokens, 1):
        if token.value is None or token.value > size:
            raise token.error(f"clue {number} of the list", f"1 to {size}, or 0 for none")
    return [max(token.value or 0, 0) for token in tokens]


def list_reader(arrange: Callable[[Sequence[int]], Puzzle]) -> Reader:
    """The reader of a list whose order is known."""

    def read(source: Source) -> Iterator[Puzzle]:
        line, found = source.number, peek_list(source, may_wrap=True)
        source.skip(found.line_count)
        yield arrange(clue_values(found, line))

    return read


def starts_list(source: Source) -> bool:
    """Whether a list comes next, as against the first row of a large grid."""
    found = peek_list(source)
    if re.fullmatch("[0-4]{16}", bare(source.text())):
        return True
    numbers = sum(token.value is not None and bool(token.text) for token in found.tokens)
    if numbers < 4 * SMALLEST_SIZE - 1 or numbers * 5 < sum(bool(t.text) for t in found.tokens) * 4:
        return False
    groups = sum(source.text(k).count("[") for k in range(found.line_count)) - 1
    if groups > 0 or found.line_count > 1:
        # Four inner lists are the sides, and more are the rows of a grid.
        return groups <= 4
    return not _starts_grid(source)


def _starts_grid(source: Source) -> bool:
    first = row_of(source.peek())
    rows = [first]
    for offset in range(1, 3 * len(first.tokens)):
        row = row_of(source.peek(offset))
        if row.kind == "text" or len(rows) == len(first.tokens):
            break
        if row.kind in ("spaced", "delimited"):
            rows.append(row)
    if len(rows) < 5:
        return False
    has_no_corners = all(len(row.tokens) == len(first.tokens) + 2 for row in rows[1:4])
    if has_no_corners or rows[1].bars:
        return True
    misfits = sum(not _could_be_list(row.tokens) for row in rows)
    corners = [token for row in (first, rows[-1]) for token in (*row.tokens[:1], *row.tokens[-1:])]
    is_ring = len(rows) == len(first.tokens) and not any(corner.value for corner in corners)
    is_hollow = not any(token.value for row in rows[1:-1] for token in row.tokens[1:-1])
    return misfits * 2 >= len(rows) or (is_ring and (misfits > 0 or is_hollow))


def _could_be_list(tokens: Sequence[Token]) -> bool:
    size, spare = divmod(len(tokens), 4)
    return not spare and all(t.text and t.value is not None and t.value <= size for t in tokens)
