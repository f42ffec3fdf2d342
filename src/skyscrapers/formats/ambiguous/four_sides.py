"""Four rows that may be the clues of the four sides, perhaps with rows of givens under them."""

from skyscrapers.formats.ambiguous.choice import Choice, choose
from skyscrapers.formats.skyscrapers import orders
from skyscrapers.formats.source import Rules, Source
from skyscrapers.formats.typed.rows import Row, Square
from skyscrapers.formats.typed.sheet import Sheet, peek_sheet
from skyscrapers.model.errors import PuzzleError


def or_four_sides(as_grid: Choice, sheet: Sheet, rules: Rules, source: Source) -> Choice:
    """What the rows come to, once their readings as sides have joined those as a grid."""
    lists, labels = _side_lists(sheet, rules, source)
    if not lists:
        return as_grid
    sides, givens = lists[:4], lists[4:]
    if order := source.order or orders.order_of_labels(labels):
        return Choice(orders.in_order(order, sides, givens, rules))
    try:
        as_sides = orders.readings_in(orders.USUAL_ORDERS, sides, givens, rules)
    except PuzzleError:
        return as_grid
    return choose([*as_grid.offers(), *as_sides], as_grid.taken, as_grid.advice or orders.ADVICE)


def _side_lists(sheet: Sheet, rules: Rules, source: Source) -> tuple[Square, list[str]]:
    """Four rows that may be the sides with any rows of givens under them, and the sides' labels."""
    rows = [row.trimmed() for row in sheet.rows if not row.is_empty]
    # Only where blanks are written out are the empty rows and last columns surely padding.
    if not all(row.is_full and len(row.tokens) == len(rows[0].tokens) for row in rows):
        rows = sheet.rows
    lists = [list(row.tokens) for row in rows]
    labels = _labels_cut_from(lists[:4])
    size = len(lists[0])
    is_sudoku = size == 4 and (rules.get("boxes") or rules.get("regions"))
    if is_sudoku or size < 3 or any(len(row) != size for row in lists) or any(r.bars for r in rows):
        return [], []
    if len(lists) == 4 != size and (below := peek_sheet(source)) and _is_square(below.rows, size):
        below.take(source)
        lists += [list(row.tokens) for row in below.rows]
    return (lists if len(lists) == 4 or len(lists) == 4 + size != 8 else []), labels


def _labels_cut_from(sides: Square) -> list[str]:
    """Four different words, before or after the rows, name the sides in some language."""
    for end in (0, -1):
        words = [row[end].text.strip("():=.") for row in sides if row and row[end].value is None]
        if len(set(words)) == 4 and all(map(str.isalpha, words)):
            for row in sides:
                del row[end]
            return words
    return []


def _is_square(rows: list[Row], size: int) -> bool:
    return len(rows) == size and all(len(row.tokens) == size for row in rows)
