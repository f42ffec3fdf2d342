"""A tap that follows a quick drag is not lost."""

from playwright.sync_api import expect

from tests.pictures.drawing import SKYSCRAPERS, drawn, saved
from tests.web.browsing import button, choose, drag, middle_of, swipe, tap
from tests.web.picturing import send
from tests.web.playing import answers, start, write


def flick_right(page, locator):
    x, y = middle_of(locator)
    swipe(page, [(x + across, y) for across in range(0, 160, 40)])


def test_after_painting_a_region(visit):
    page = visit(phone=True)
    choose(page, "4")
    tap(page, "Rules", "Draw regions")
    drag(page, "r1c1", "r1c2", "r1c3", "r1c4")
    expect(page.locator(".slot[data-region='1']")).to_have_count(4)
    tap(page, "Undo")
    expect(page.locator(".slot[data-region='1']")).to_have_count(0)


def test_after_moving_a_corner_of_a_picture(visit):
    page = visit(phone=True)
    send(page, "drop", saved(drawn(SKYSCRAPERS)))
    tap(page, "Adjust the grid")
    flick_right(page, page.locator(".picture-corner").first)
    tap(page, "Read it")
    expect(button(page, "Read it")).to_be_hidden()


def test_after_swapping_two_buildings(visit):
    page = visit("/learn#course/skyscrapers/rules/1", phone=True)
    lots = page.locator(".lot")
    first = lots.first.inner_text()
    swipe(page, [middle_of(lots.nth(place)) for place in range(4)])
    expect(lots.last).to_have_text(first)
    lots.first.tap()
    expect(lots.first).to_have_attribute("aria-pressed", "true")
    lots.last.drag_to(lots.first)
    expect(lots.first).to_have_text(first)
    expect(page.locator(".lot[aria-pressed=true]")).to_have_count(0)


def test_after_turning_the_city(visit):
    page = start(visit, phone=True)
    for name, key, given in answers(page):
        if not given:
            write(page, name, key)
    expect(page.locator("#city")).to_be_visible()
    flick_right(page, page.locator("#city"))
    tap(page, "Show the grid")
    expect(page.locator("#city")).to_be_hidden()
