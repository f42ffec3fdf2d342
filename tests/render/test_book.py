import json
import re
from dataclasses import replace
from importlib.resources import files
from io import BytesIO
from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
import reportlab
from click.testing import CliRunner
from pypdf import PdfReader

from skyscrapers import Puzzle, PuzzleError, solve
from skyscrapers.cli.app import app
from skyscrapers.model.rules.meanings import CLUE_KINDS
from skyscrapers.model.values import flatten
from skyscrapers.render.book.binding import Book, make_book
from skyscrapers.render.book.design import ARRANGEMENTS, MM, PAPERS, Design
from skyscrapers.render.book.entries import Entry
from skyscrapers.render.book.rules import examples_for
from skyscrapers.render.vector.shapes import Placed, Text
from skyscrapers.render.vector.typeface import Typeface
from tests.render.samples import (
    AMBIGUOUS,
    HARD,
    IMPOSSIBLE,
    LIMITS,
    REGIONS,
    SMALL,
    VARIANTS,
    made_up,
)

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def pages_of(data):
    return [page.extract_text() for page in PdfReader(BytesIO(data)).pages]


def run_print(output, *arguments, puzzles=(SMALL,), junk=""):
    text = "".join(json.dumps(puzzle.to_dict()) + "\n" for puzzle in puzzles) + junk
    return CliRunner().invoke(app, ["print", "-", "-o", str(output), *arguments], input=text)


@pytest.mark.parametrize("allowed", [None, LIMITS], ids=["plain", "parity"])
@pytest.mark.parametrize(
    "rules",
    [
        {"boxes": (2, 3)},
        {"regions": REGIONS},
        *({"clue_kind": kind} for kind in CLUE_KINDS),
        *({"clue_kind": kind, "regions": REGIONS, "kind": "skyscrapers"} for kind in CLUE_KINDS),
    ],
)
def test_the_example_is_right_and_has_the_rules_of_the_book(rules, allowed):
    puzzle = Puzzle(6, **rules, allowed=allowed)
    [example] = examples_for([puzzle])
    assert solve(example.puzzle).solutions == (example.answer,)
    assert [rule.key for rule in example.puzzle.rules] == [rule.key for rule in puzzle.rules]


def test_a_book_of_sums_never_says_that_clues_count():
    sums = Puzzle(3, clue_kind="sum", top=[6, 0, 0], left=[5, 0, 3], right=[0, 0, 6])
    title, rules, puzzles, *_ = (" ".join(p.split()) for p in pages_of(make_book([sums] * 7)))
    assert "Sum Skyscrapers" in title
    assert re.search("sum of the heights.*so the clue is 7", rules)
    assert "counts" not in rules
    mixed = " ".join(pages_of(make_book([sums, SMALL] * 4)))
    assert mixed.count("Example:") == 2
    assert re.search(r"Sum Skyscrapers\s+Puzzle 2.*?\nSkyscrapers\s+Puzzle 3", mixed, re.S)
    assert puzzles.count("Sum Skyscrapers") > 1


@pytest.mark.parametrize("wrong", ["3:1/2/3", ["3:1/2/3"], {"size": 3}, [SMALL, None], 3])
def test_only_puzzles_are_printed(wrong):
    with pytest.raises(PuzzleError, match="expected a Puzzle"):
        make_book(wrong)


def test_a_few_puzzles_make_a_worksheet_and_an_answer_page():
    sheet, answers = pages_of(make_book([SMALL, HARD]))
    assert re.search(r"Fill the grid.*Puzzle 1\s+Easy.*Puzzle 2\s+Ex", sheet, re.S)
    assert "Answers" in answers
    assert len(pages_of(make_book([SMALL], answers=False))) == 1


@pytest.mark.parametrize("per_page", ARRANGEMENTS)
def test_a_book_has_every_puzzle_once_and_then_every_answer(per_page):
    pages = pages_of(make_book([SMALL] * 13, per_page=per_page))
    assert "13 puzzles" in pages[0]
    assert "How to play" in pages[1]
    numbers = [re.findall(r"Puzzle (\d+)", page) for page in pages[2:]]
    assert len(numbers[0]) == per_page
    assert [int(number) for page in numbers for number in page] == [*range(1, 14)] * 2


def test_the_answer_is_solved_for_and_only_the_level_is_trusted():
    puzzle = replace(SMALL, meta={"difficulty": "extreme", "solution": [[1, 2, 3]] * 3})
    sheet, _ = pages_of(make_book([puzzle]))
    assert "Extreme" in sheet
    svg = make_book([puzzle], format="svg")
    found = ElementTree.fromstring(svg).find(".//{*}g[@class='f-found']")
    assert tuple(int(text.text) for text in found) == flatten(solve(SMALL).solutions[0])


@pytest.mark.parametrize("meta", [{"difficulty": "<b>"}, {"difficulty": ["easy"]}, "hard"])
def test_an_unknown_level_is_replaced_by_the_grade(meta):
    assert "Easy" in pages_of(make_book([replace(SMALL, meta=meta)]))[0]


def test_only_the_rules_that_apply_are_stated():
    parks = made_up({"size": 5, "parks": 2, "diagonals": True})[0]
    plain, variant = (" ".join(pages_of(make_book([p]))[0].split()) for p in (SMALL, parks))
    for phrase in ("A park", "2 parks a line", "shaded diagonals"):
        assert phrase in variant
        assert phrase not in plain


def test_every_font_is_embedded_and_nothing_is_a_bitmap():
    for page in PdfReader(BytesIO(make_book([SMALL] * 8, font=VERA))).pages:
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_the_same_input_gives_the_same_bytes():
    assert make_book([HARD]) == make_book([HARD])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((title, title) for title in ("Łódź <b>&amp;</b> (\\)", "Ωμέγα Дом", "Tiếng Việt")),
        ("Cre\u0300me", "Crème"),
    ],
)
def test_titles_come_out_as_typed(typed, shown):
    data = make_book([SMALL], title=typed)
    assert pages_of(data)[0].splitlines()[0] == shown
    assert PdfReader(BytesIO(data)).metadata.title == shown
    svg = ElementTree.fromstring(make_book([SMALL], title=typed, format="svg"))
    assert svg.find(".//{*}text").text == shown


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"title": "数独"}, r"lacks 数 \(U\+6570\).*--font"),
        ({"title": "Дом", "font": VERA}, "lacks"),
        ({"title": "שלום"}, "right to left"),
        ({"title": "a\x1bb"}, "U\\+001B"),
        ({"title": "a" * 201}, "too long"),
        ({"font": __file__}, "not a TrueType font"),
        ({"paper": "a3"}, "a4, letter or 6x9"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"gutter": float("nan")}, "0 to 30"),
        ({"format": "png"}, "pdf or svg"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, message):
    with pytest.raises(PuzzleError, match=message):
        make_book([SMALL], **options)


def text_boxes(shapes, typeface, left=0, top=0, scale=1):
    for shape in shapes:
        if isinstance(shape, Placed):
            x, y = left + shape.x * scale, top + shape.y * scale
            yield from text_boxes(shape.shapes, typeface, x, y, scale * shape.scale)
        elif isinstance(shape, Text) and shape.text:
            font = shape.style
            width = typeface.width(shape.text, font) * scale
            x = left + shape.x * scale - width * {"start": 0, "middle": 0.5, "end": 1}[font.anchor]
            y = top + shape.baseline * scale
            yield x, y - 0.72 * font.size * scale, x + width, y


@pytest.mark.parametrize(("paper", "large_print"), list(product(PAPERS, [False, True])))
@pytest.mark.parametrize("per_page", [None, *ARRANGEMENTS])
def test_text_keeps_inside_the_margins_and_never_overlaps(paper, large_print, per_page):
    rules = [variant for variant in VARIANTS if variant["size"] < 10]
    entries = [
        Entry(puzzle, "unique", rows, "extreme", False) for puzzle, rows in map(made_up, rules)
    ]
    entries.append(Entry(AMBIGUOUS, "multiple", None, None, False))
    title = "A long title " * 10 + "W" * 60
    design = Design(title=title, paper=paper, per_page=per_page, gutter=20, large_print=large_print)
    typeface, margin = Typeface(), PAPERS[paper].margin - 0.01
    for number, page in enumerate(Book(entries, design, typeface).pages(), 1):
        left, right = (20 * MM, 0) if number % 2 else (0, 20 * MM)
        boxes = list(text_boxes(page.shapes, typeface))
        for x1, y1, x2, y2 in boxes:
            assert margin + left <= x1 < x2 <= page.width - margin - right
            assert margin <= y1 < y2 <= page.height - margin
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792)), ("6x9", (432, 648))]
)
def test_paper_sizes(tmp_path, paper, size):
    assert run_print(tmp_path / "b.PDF", "--paper", paper, "--per-page", "2").exit_code == 0
    box = PdfReader(tmp_path / "b.PDF").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_a_flawed_puzzle_is_reported_and_gets_no_answer(tmp_path):
    result = run_print(tmp_path / "b.pdf", puzzles=[replace(AMBIGUOUS, id="two"), IMPOSSIBLE])
    assert result.exit_code == 0
    assert "puzzle 1 (two) has several solutions" in result.stderr
    assert "puzzle 2 has no solution" in result.stderr
    answers = pages_of((tmp_path / "b.pdf").read_bytes())[-1]
    assert re.search(r"Puzzle 1\s+Several solutions\s+Puzzle 2\s+No solution", answers)


def test_running_out_of_time_is_not_a_verdict(tmp_path):
    result = run_print(tmp_path / "b.pdf", "--time-limit", "0", puzzles=[HARD])
    assert result.exit_code == 3
    assert "Not checked" in pages_of((tmp_path / "b.pdf").read_bytes())[-1]


def test_an_unreadable_puzzle_does_not_stop_the_rest(tmp_path):
    result = run_print(tmp_path / "b.pdf", "--jobs", "2", junk='{"size": 99}\n')
    assert result.exit_code == 2
    assert "line 2" in result.stderr
    assert "Puzzle 1" in pages_of((tmp_path / "b.pdf").read_bytes())[0]


@pytest.mark.parametrize(("arguments", "puzzles"), [([], []), (["--title", "数"], [SMALL])])
def test_a_failure_leaves_the_old_file(tmp_path, arguments, puzzles):
    (tmp_path / "b.pdf").write_text("old")
    assert run_print(tmp_path / "b.pdf", *arguments, puzzles=puzzles).exit_code == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(("name", "message"), [("b.png", ".pdf or .svg"), ("x/b.pdf", "no folder")])
def test_a_bad_output_name(tmp_path, name, message):
    result = run_print(tmp_path / name)
    assert result.exit_code == 2
    assert message in result.stderr


def test_bare_grids_one_a_file_with_or_without_progress(tmp_path):
    played = replace(SMALL, entries=[[1, 0, 0], [0] * 3, [0] * 3])
    for flags, numbers in (([], 4), (["--keep-progress"], 5)):
        run_print(tmp_path / "g{page}.svg", "--bare", *flags, puzzles=[played])
        files = sorted(tmp_path.iterdir())
        assert [file.name for file in files] == ["g001.svg", "g002.svg"]
        counts = [len(ElementTree.parse(file).findall(".//{*}text")) for file in files]
        assert counts == [numbers, 4 + 9]


def test_one_puzzle_needs_no_list_and_paper_no_case():
    assert make_book(SMALL, paper="Letter") == make_book([SMALL], paper="letter")


def test_a_title_font_with_the_name_of_ours_is_kept_apart_from_it(tmp_path):
    ours = files("skyscrapers.render.vector") / "fonts" / "OpenSans-Regular.ttf"
    namesake = tmp_path / "namesake.ttf"
    namesake.write_bytes(ours.read_bytes() + bytes(4))

    def fonts_with(font):
        pages = PdfReader(BytesIO(make_book([SMALL], title="Mine", font=font))).pages
        return {
            each["/BaseFont"] for page in pages for each in page["/Resources"]["/Font"].values()
        }

    assert len(fonts_with(namesake)) == len(fonts_with(VERA))
