"""Four labelled lines such as `top: 2 1 3 .`, in any order, perhaps with rules and givens."""

import re
from collections.abc import Iterator
from itertools import islice

from skyscrapers.formats.ambiguous.choice import Choice
from skyscrapers.formats.format import EVERY_RULE, Format
from skyscrapers.formats.source import NumberedLine, Source, error_at, is_remark
from skyscrapers.formats.typed.rows import Token, plain, row_of
from skyscrapers.formats.typed.rule_lines import is_rule, peek_rule, read_rules, write_rules
from skyscrapers.formats.typed.sheet import rules_above
from skyscrapers.formats.typed.sides import Sides, clue_tokens
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.layout import SIDES
from skyscrapers.model.prose import listed, quoted
from skyscrapers.model.puzzle import Puzzle
from skyscrapers.model.values import flatten, value_name

_LONGEST_LINE = 4000
_MOST_LINES = 100
_LONGEST_GAP = 8
LABELS = {
    **dict.fromkeys(("top", "up", "north", "t", "n"), "top"),
    **dict.fromkeys(("bottom", "down", "south", "b", "s"), "bottom"),
    **dict.fromkeys(("left", "west", "l", "w"), "left"),
    **dict.fromkeys(("right", "east", "r", "e"), "right"),
    **dict.fromkeys(("givens", "given", "grid"), "givens"),
}
_LABEL = re.compile(
    rf"""(?<!\w) (?P<bold>\*\*)? ["']? (?P<name>{"|".join(LABELS)})
    (?:(?<=\w\w)|(?=\ *[:=]))  # An initial needs its colon.
    (?:[ _](?:clue|side|row|column)s?)? (?![a-z]) ["']?
    (?:[ ,(]+ (?:from\ )? (?:left\ to\ right|top\ to\ bottom
        |(?P<backwards>right\ to\ left|bottom\ to\ top)) \)?)?
    (?(bold)(?:\*\*)?) (?P<colon>\ *(?:[-=]>|[:=]))? (?(bold)(?:\*\*)?)""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
# What may stand before the first label: a bullet, or a greeting that mentions no rule.
_BULLET = re.compile(r"[ \t,;>*-]*(?:[1-4][.)] +)?")
_LEAD_IN = re.compile(r"(?i)(?!.*(?:park|diagonal|box)).*[a-z][.,:!?] +")
_WORD_AND_NUMBERS = re.compile(r"([A-Za-z]{2,8})[\s:=,;]+(?:[\d.*_-][\s,;]*){3,32}")


def from_sides(
    top: str | None = None,
    bottom: str | None = None,
    left: str | None = None,
    right: str | None = None,
    *,
    clue_kind: str | None = None,
) -> Puzzle:
    """The puzzle with the clues typed for each side. A side that is None has none.

    >>> from_sides(top="3 . 1", left="3,,1").left
    (3, 0, 1)
    """
    texts = zip(SIDES, (top, bottom, left, right))
    sides = Sides({side: clue_tokens(plain(text)) for side, text in texts if text})
    found = sides.choice({"clue_kind": clue_kind} if clue_kind else {}).told()
    if isinstance(found, PuzzleError):
        raise found
    return found


def _labels(line: str) -> list[re.Match[str]]:
    """The labels of a line that starts with one, unless it is a title such as "Grid 7"."""
    if len(line) > _LONGEST_LINE or not (labels := list(_LABEL.finditer(line))) or is_rule(line):
        return []
    before, rest = line[: labels[0].start()], _LABEL.sub("", line[labels[0].start() :])
    if _name(labels[0]) == "givens" and re.fullmatch(r"\W*\d+\W*", rest):
        return []
    is_worded = re.search("(?i)[a-z]{3}", re.sub("(?i)none|null", "", rest))
    if _BULLET.fullmatch(before):
        return [] if is_worded and not labels[0]["colon"] else labels
    return labels if labels[0]["colon"] and not is_worded and _LEAD_IN.fullmatch(before) else []


def _name(label: re.Match[str]) -> str:
    return LABELS[label["name"].lower()]


def _is_misspelt(text: str) -> bool:
    """A side with a slip in its label must not pass for a title."""
    if not (match := _WORD_AND_NUMBERS.fullmatch(text)):
        return False
    from difflib import get_close_matches

    return bool(get_close_matches(match[1].lower(), SIDES))


def _recognise(source: Source) -> bool:
    _, start = rules_above(source, 0, titles=False)
    for offset in range(start, start + _LONGEST_GAP):
        text = source.text(offset)
        labels = _labels(text)
        # "B:" and "E:" may be among a grid's lettered rows.
        if any(_name(label) in SIDES and label["name"] not in "BbEe" for label in labels):
            return True
        is_title = (
            start and row_of(text).kind == "text" and max(map(len, text.split() or [""])) < 15
        )
        if not (
            labels
            or is_title
            or is_rule(text)
            or _is_misspelt(text)
            or (offset and is_remark(text))
        ):
            break
    return False


def _side_labels(source: Source) -> list[re.Match[str]]:
    """A look ahead at one puzzle's labels, for what only all of them together can show."""
    lines = (plain(source.text(offset)) for offset in range(5 * _LONGEST_GAP))
    labels = (label for line in lines for label in _labels(line) if _name(label) in SIDES)
    return list(islice(labels, len(SIDES)))


def _only_rules_follow(source: Source, offset: int) -> bool:
    """Rules that stand apart belong to the next puzzle, if there is one."""
    _, end = rules_above(source, offset, titles=False)
    return not any(source.text(k) for k in range(end, end + _LONGEST_GAP))


def _after(label: re.Match[str]) -> str:
    return label.string[label.end() :].strip()


class _Block:
    """The lines of one puzzle, taken one by one."""

    def __init__(self, ahead: list[re.Match[str]]) -> None:
        #: Whether the sides are typed as "top - 2 1 3 4", or each on the line under its label.
        self.is_dashed = all(_after(label)[:1] == "-" and not label["colon"] for label in ahead)
        self.is_stacked = not any(map(_after, ahead))
        self.open_label: re.Match[str] | None = None
        self.sides = Sides()
        self.labels: set[str] = set()
        self.rule_lines: list[NumberedLine] = []
        self.faults: list[PuzzleError] = []

    @property
    def missing(self) -> list[str]:
        return [side for side in SIDES if side not in self.labels]

    @property
    def awaits_rows(self) -> bool:
        return not self.sides.named_givens and len(self.sides.rows) < self.sides.size

    def goes_on(self, source: Source) -> bool:
        """Whether the next line that says anything belongs to this puzzle."""
        is_announced = "givens" in self.labels and self.awaits_rows
        if (is_announced or self.open_label) and row_of(source.peek()).tokens:
            return True
        gaps = (k for k in range(_LONGEST_GAP) if not is_remark(source.text(k).strip(",;")))
        gap = next(gaps, 0)
        text = source.text(gap)
        if labels := _labels(text):
            return _name(labels[0]) not in self.labels or (not gap and bool(self.missing))
        if is_rule(text):
            return not gap or bool(self.missing) or _only_rules_follow(source, gap)
        wants_row = is_announced or (self.awaits_rows and not gap)
        is_row = bool(row_of(source.peek(gap)).tokens)
        return _is_misspelt(text) or (wants_row if is_row else self._is_interrupted(source, gap))

    def _is_interrupted(self, source: Source, offset: int) -> bool:
        """Whether a line of other words is followed at once by more of this puzzle."""
        text = source.text(offset + 1)
        if labels := _labels(text):
            return _name(labels[0]) not in self.labels and bool(source.text(offset))
        return not offset and is_rule(text) and _only_rules_follow(source, 1)

    def take(self, source: Source) -> None:
        if is_rule(source.text()):
            rule, end = peek_rule(source, 0)
            self.rule_lines.append(rule)
            source.skip(end)
            return
        number, line = source.number, plain(source.take())
        if labels := _labels(line):
            ends = [*(later.start() for later in labels[1:]), len(line)]
            for label, end in zip(labels, ends):
                self._take_labelled(label, end, number)
        elif _is_misspelt(line.strip()):
            message = f"found {quoted(line.strip())}: expected {listed(SIDES, 'or')}"
            self.faults.append(error_at(number, message))
        elif self.open_label and line.strip():
            self._take_clues(self.open_label, clue_tokens(line, number))
        elif (row := row_of(line).on_line(number)).kind in ("spaced", "delimited"):
            row = row.spelt_out() if len(row.tokens) == 1 else row
            if row.tokens and (not row.is_empty or "givens" in self.labels):
                self.sides.rows.append(list(row.tokens))
        elif row.kind == "text":
            source.unused.append((number, line))

    def _take_labelled(self, label: re.Match[str], end: int, number: int) -> None:
        name, start = _name(label), label.end()
        text = re.sub(r"(?<=[])}]) *[,;] *$", "", re.split(" #| // ", label.string[start:end])[0])
        if end < len(label.string):
            text = text.rstrip(" ,;")
        if name in self.labels:
            self.faults.append(error_at(number, f"{name} comes twice: expected it once"))
        elif name == "givens":
            items = re.finditer(r"\w+ ?[=:] ?[\w-]+|[^\s,;\"]+", text)
            self.sides.named_givens = [Token(m[0], start + m.start() + 1, number) for m in items]
        else:
            # The delimiter after the label's own cell starts no empty one.
            text = (
                text
                if label["colon"]
                else re.sub(r"^ *[,;\t]", lambda sign: " " * len(sign[0]), text)
            )
            text = text.replace("-", " ", 1) if self.is_dashed else re.sub(r"^[,;\t]", " ", text)
            self._take_clues(label, clue_tokens(text, number, start))
        self.open_label = label if self.is_stacked and name in SIDES else None
        self.labels.add(name)

    def _take_clues(self, label: re.Match[str], clues: list[Token]) -> None:
        self.sides.clues[_name(label)] = clues[::-1] if label["backwards"] else clues
        self.open_label = None


def _read(source: Source) -> Iterator[Choice]:
    block = _Block(_side_labels(source))
    for _ in range(_MOST_LINES):
        if not block.goes_on(source):
            break
        block.take(source)
    if block.faults:
        raise block.faults[0]
    choice = block.sides.choice(read_rules(block.rule_lines, source))
    if block.is_dashed:
        choice = choice.noting("The dash after each label was read as a colon, not as a blank.")
    if block.missing:
        choice = choice.noting(f"There is no line for {listed(block.missing)}, so no clues there.")
    yield choice


def _write(puzzle: Puzzle) -> str:
    lines = [f"{side}: {' '.join(str(c or '.') for c in getattr(puzzle, side))}" for side in SIDES]
    cells = zip(puzzle.layout.cell_names, flatten(puzzle.givens))
    if givens := [f"{name}={value_name(given)}" for name, given in cells if given]:
        lines.append(f"givens: {' '.join(givens)}")
    return "\n".join([*lines, *write_rules(puzzle)])


FORMAT = Format(
    "Labelled lines", _recognise, _read, _write, EVERY_RULE, ("givens", "kind"), multiline=True
)
