import random
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.picture_scores import labels, score
from benchmarks.simulated_photos import photo_of, printed_page
from skyscrapers import Puzzle, PuzzleError, generate, read_picture, solve
from tests.corpora import corpus_path, skip_outside_ci
from tests.pictures.drawing import SKYSCRAPERS, SUDOKU, at, drawn, font, saved

LOOKS = {
    "ruled": {},
    "dark": {"paper": "#181c28", "ink": "#eee", "entry_ink": "#7fd07f"},
    "tiles with distant clues": {"tiles": True, "clues_at": 1},
}


def read(picture):
    return read_picture(saved(picture))


@pytest.mark.parametrize("look", LOOKS)
def test_a_game_in_progress_is_read_whole(look):
    puzzle = read(drawn(SKYSCRAPERS, **LOOKS[look]))
    assert puzzle == SKYSCRAPERS
    assert puzzle.doubtful == ()


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_sudoku_takes_its_box_shape_from_the_heavy_lines(mirrored):
    puzzle = SUDOKU
    if mirrored:
        puzzle = Puzzle(6, boxes=(3, 2), givens=list(zip(*SUDOKU.givens)))
    assert read(drawn(puzzle)) == puzzle


def test_the_smallest_grid_keeps_all_four_sides():
    puzzle = Puzzle(3, top=[3, 2, 1], bottom=[1, 2, 2], left=[3, 2, 1], right=[1, 2, 2])
    assert read(drawn(puzzle)) == puzzle


def test_diagonal_lines_are_read_as_the_rule():
    puzzle = generate(kind="sudoku", size=6, diagonals=True, seed=1)
    assert read(drawn(puzzle)) == puzzle


@pytest.mark.parametrize("angle", [20, 90, 180])
def test_the_grid_may_be_turned(angle):
    picture = drawn(SUDOKU.without_progress())
    turned = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert read(turned) == SUDOKU.without_progress()


def test_a_misprint_is_read_as_it_stands():
    place, clue = next(iter(SKYSCRAPERS.numbers.items()))
    slips = (SKYSCRAPERS.with_numbers({place: other}) for other in range(1, 6) if other != clue)
    misprinted = next(slip for slip in slips if solve(slip).status == "none")
    puzzle = read(drawn(misprinted))
    assert puzzle == misprinted
    assert any("no solution" in note for note in puzzle.notes)


def test_a_players_mistake_is_read_as_it_stands():
    entries = [[entry and entry % 5 + 1 for entry in row] for row in SKYSCRAPERS.entries]
    mistaken = replace(SKYSCRAPERS, entries=entries)
    assert read(drawn(mistaken)) == mistaken


def test_a_clue_that_is_too_high_is_left_out_and_doubted():
    picture = drawn(SKYSCRAPERS)
    free = SKYSCRAPERS.top.index(0)
    ImageDraw.Draw(picture).text(at(free + 0.5, -0.5), "8", "black", font(32), "mm")
    puzzle = read(picture)
    assert puzzle == SKYSCRAPERS
    assert puzzle.doubtful == (f"top {free + 1}",)


def test_it_says_when_givens_and_entries_look_alike():
    solution = solve(SUDOKU).solutions[0]
    puzzle = read(drawn(replace(SUDOKU, entries=solution, candidates=()), entry_ink="black"))
    assert puzzle.givens == solution
    assert any("look alike" in note for note in puzzle.notes)


def test_a_jigsaw_is_refused():
    rows = ["111222", "113322", "143325", "443355", "446655", "466665"]
    regions = [list(map(int, row)) for row in rows]
    jigsaw = Puzzle(6, kind="sudoku", givens=SUDOKU.givens, regions=regions)
    with pytest.raises(PuzzleError, match="irregular regions"):
        read(drawn(jigsaw))


def test_sums_round_the_grid_are_refused():
    sums = Puzzle(5, clue_kind="sum", top=[5, 9, 12, 8, 0], left=[15, 0, 7, 10, 6], right=[5] * 5)
    with pytest.raises(PuzzleError, match="not a Skyscrapers puzzle or a plain Sudoku"):
        read(drawn(sums))


def test_an_empty_grid_is_refused():
    with pytest.raises(PuzzleError, match="too few numbers"):
        read(drawn(Puzzle(6, boxes=(2, 3))))


@pytest.mark.parametrize("grain", [0, 255])
def test_a_picture_with_no_grid_is_refused(grain):
    pixels = np.random.default_rng(1).integers(0, grain + 1, (200, 300, 3), np.uint8)
    with pytest.raises(PuzzleError, match="no puzzle grid"):
        read(Image.fromarray(pixels))


def test_our_own_books_are_read_from_a_photo_and_from_a_page_of_several():
    if not shutil.which("pdftoppm"):
        skip_outside_ci("pdftoppm is not installed")
    puzzles = [generate(size=5, difficulty="easy", seed=seed) for seed in range(4)]
    assert read_picture(photo_of(printed_page(puzzles[:1]), random.Random(1))) == puzzles[0]
    with_diagonals = generate(size=5, diagonals=True, seed=1)
    assert read(printed_page([with_diagonals])) == with_diagonals
    one = read(printed_page(puzzles))
    assert one in puzzles
    assert any("more than one grid" in note for note in one.notes)


@pytest.mark.parametrize(("folder", "step"), [("photos", 42), ("programs", 12), ("found", 14)])
def test_a_sample_of_other_peoples_pictures(folder, step):
    sample = list(labels(corpus_path(f"pictures/{folder}")))[::step]
    assert [label["file"] for label in sample if score(label).wrong] == []


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("folder", "share"), [("photos", 0.97), ("programs", 0.95), ("found", 0.85)]
)
def test_all_of_other_peoples_pictures(folder, share):
    scores = [score(label) for label in labels(corpus_path(f"pictures/{folder}"))]
    assert sum(not each.wrong for each in scores) >= share * len(scores)
