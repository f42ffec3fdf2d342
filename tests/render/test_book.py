import json
import re
from dataclasses import replace
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
import reportlab
from click.testing import CliRunner
from pypdf import PdfReader

from skyscrapers import Puzzle, PuzzleError, make_book, solve
from skyscrapers.cli.app import app
from skyscrapers.model.rules.meanings import CLUE_KINDS
from skyscrapers.model.values import flatten
from skyscrapers.render.book.binding import Book, Section
from skyscrapers.render.book.design import ARRANGEMENTS, MM, PAPERS, Design
from skyscrapers.render.book.entries import Entry
from skyscrapers.render.book.printing import typesetter_for
from skyscrapers.render.book.rules import examples_for
from skyscrapers.render.vector.shapes import Rect
from tests.render.pages import check_page, pages_of, shapes_on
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
        ({"title": "数独"}, r"needs 数 \(U\+6570\).*--font"),
        ({"title": "Дом", "font": VERA}, "lacks"),
        ({"title": "שלום"}, "right to left"),
        ({"title": "a\x1bb"}, "U\\+001B"),
        ({"title": "a" * 201}, "too long"),
        ({"font": __file__}, "not a TrueType font"),
        ({"paper": "a3"}, "a4, letter, a5, .*8x10"),
        ({"cell": 4}, "5 to 50 mm"),
        ({"cell": 30, "per_page": 4}, "4 to a page, does not fit on a4 paper: the most is 20 mm"),
        ({"site": "example.org"}, "such as https://"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"gutter": float("nan")}, "0 to 30"),
        ({"format": "png"}, "pdf or svg"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, message):
    with pytest.raises(PuzzleError, match=message):
        make_book([SMALL], **options)


def book_of(entries, **choices):
    setter = typesetter_for(Design(**choices), None, is_pdf=True)
    return Book([Section(entries)], setter), setter


@pytest.mark.parametrize(
    ("paper", "per_page", "look"),
    [
        (paper, [None, *ARRANGEMENTS][(i + j) % 5], look)
        for i, paper in enumerate(PAPERS)
        for j, look in enumerate([{}, {"large_print": True}, {"children": True}])
    ],
)
def test_everything_keeps_inside_the_margins_and_no_text_overlaps(paper, per_page, look):
    rules = [variant for variant in VARIANTS if variant["size"] < 10]
    entries = [
        Entry(puzzle, "unique", rows, "extreme", False) for puzzle, rows in map(made_up, rules)
    ]
    entries.append(Entry(AMBIGUOUS, "multiple", None, None, False))
    title = "A long title " * 10 + "W" * 60
    book, setter = book_of(entries, title=title, paper=paper, per_page=per_page, gutter=20, **look)
    for number, page in enumerate(book.pages(), 1):
        check_page(page.drawing, number, setter)


def test_one_large_puzzle_costs_one_page():
    large = made_up({"size": 9})[0]
    small, mixed = (
        [re.findall(r"Puzzle (\d+)", page) for page in pages_of(make_book(puzzles, answers=False))]
        for puzzles in ([SMALL] * 24, [*[SMALL] * 12, large, *[SMALL] * 13])
    )
    assert [len(page) for page in small[2:]] == [6] * 4
    assert [len(page) for page in mixed[2:]] == [6, 6, 2, 6, 6]
    assert [int(number) for page in mixed for number in page] == [*range(1, 27)]


@pytest.mark.parametrize(
    ("count", "options"),
    [
        (6, {}),
        (8, {}),
        (4, {"large_print": True}),
        (13, {"children": True}),
        (9, {"worksheet": True}),
    ],
)
def test_four_to_a_page_is_still_a_worksheet(count, options):
    pages = pages_of(make_book([SMALL] * count, per_page=4, answers=False, **options))
    assert len(pages) == -(-count // 4)
    assert re.findall(r"Puzzle (\d+)", pages[0]) == ["1", "2", "3", "4"]
    assert all(("Name" in page) == ("children" in options) for page in pages)


@pytest.mark.parametrize(("size", "cell"), [(3, 10), (3, 20), (4, 25.4), (3, 50)])
def test_cells_for_cubes_have_exactly_the_size_asked_for(size, cell):
    puzzle, rows = made_up({"size": size})
    entries = [Entry(puzzle, "unique", rows, "easy", False)] * 5
    book, setter = book_of(entries, cell=cell, children=True, answers=False)
    sides = []
    for number, page in enumerate(book.pages(), 1):
        check_page(page.drawing, number, setter)
        shapes = shapes_on(page.drawing.shapes)
        sides += [
            shape.width * scale / MM for shape, *_, scale in shapes if isinstance(shape, Rect)
        ]
    assert sides.count(pytest.approx(size * cell)) == 5


def test_repeats_are_reported(tmp_path):
    mirrored = Puzzle(3, top=SMALL.top[::-1], left=SMALL.right, right=SMALL.left)
    result = run_print(tmp_path / "b.pdf", puzzles=[SMALL, HARD, SMALL, mirrored])
    assert result.exit_code == 0
    assert result.stderr.splitlines()[:-1] == [
        "Warning: puzzle 3 repeats puzzle 1.",
        "Warning: puzzle 4 repeats puzzle 1, turned, flipped or renumbered.",
    ]


@pytest.mark.parametrize(
    ("paper", "size"),
    [("a4", (595, 842)), ("8x10", (576, 720)), ("Letter", (612, 792)), ("6x9", (432, 648))],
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
