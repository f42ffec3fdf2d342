"""The setter's bench, and checking an answer, on the solver page."""

from playwright.sync_api import expect

from skyscrapers import grade, parse, solve
from tests.web.browsing import (
    assert_accessible,
    button,
    choose,
    expect_announced,
    expect_in_sight,
    expect_said,
    names_of,
    press,
    puzzle_of,
    slot,
    tap,
)

THEME = {"top 1": 2, "top 2": 3, "top 3": 4}


def test_a_themed_6x6_is_set_from_an_empty_board(visit):
    page = visit("/")
    choose(page, "6")
    press(page, "Set a puzzle of your own")
    page.keyboard.type("234")
    expect_said(page, "At least")
    page.get_by_label("Level to finish at").select_option("easy")
    press(page, "Finish it for me")
    expect_said(page, "One solution: easy")
    finished = puzzle_of(page)
    assert names_of(page, ":has(.lock)") == list(THEME)
    unlocked = finished.numbers.keys() - THEME.keys()
    spare = [p for p in unlocked if solve(finished.with_numbers({p: 0})).status == "unique"]
    assert sorted(names_of(page, "[data-highlight]")) == sorted(spare)
    assert_accessible(page, "#workspace")
    page.get_by_role("button", name="Bottleneck").click()
    expect_said(page, grade(finished).bottleneck.text)
    page.keyboard.press("Escape")
    press(page, "Trim it")
    expect(page.locator(".note")).to_contain_text("Took out")
    expect_said(page, "is needed.")
    trimmed = puzzle_of(page)
    assert THEME.items() <= trimmed.numbers.items() < finished.numbers.items()
    page.reload()
    press(page, "Penpa+ link")
    expect(page.locator("#export-note")).to_contain_text("when their answer is right")
    link = page.locator("#export-text").input_value()
    assert (parse(link), trimmed.size, "&a=" in link) == (trimmed, 6, True)
    assert names_of(page, ":has(.lock)") == list(THEME)


def test_locked_places_and_an_impossible_theme_on_a_phone(visit):
    page = visit("/#v=1&top=4000&size=4", phone=True, tolerate=["400"])
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator(".menu-button").tap()
    tap(page, "Set a puzzle of your own")
    expect_said(page, "24 solutions")
    expect_said(page, "4 cells settled")
    assert names_of(page, '[data-kind="answer"]') == ["r1c1", "r2c1", "r3c1", "r4c1"]
    expect_in_sight(button(page, "Where it stalls"), button(page, "Finish it for me"))
    tap(page, "Lock", "Lock all numbers")
    slot(page, "r1c4").tap()
    tap(page, "Done", "Finish it for me")
    expect_said(page, "This theme is impossible")
    tap(page, "Lock")
    slot(page, "left 2").tap()
    tap(page, "Done", "Finish it for me")
    expect_said(page, "One solution")
    assert set(puzzle_of(page).numbers) == {"top 1", "left 2", "r1c4"}


def test_repairs_leave_a_locked_number_alone(visit):
    page = visit("/#v=1&top=3123&bottom=2331&left=2312&right=3231&size=4")
    expect_announced(page, "Loaded")
    press(page, "Set a puzzle of your own")
    press(page, "Suggest repairs")
    expect_said(page, "Change right 3 from 3 to 2.")
    page.keyboard.press("Escape")
    slot(page, "right 3").click()
    page.keyboard.press("l")
    press(page, "Suggest repairs")
    expect_said(page, "No small change outside the locks")


def test_any_right_answer_of_an_ambiguous_puzzle_is_correct(visit):
    page = visit("/#v=1&top=300&entries=132213320&size=3")
    press(page, "Check my answer")
    expect_said(page, "r3c3 is still empty")
    slot(page, "r3c3").click()
    page.keyboard.press("1")
    press(page, "Check my answer")
    expect_said(page, "The grid keeps every rule")
