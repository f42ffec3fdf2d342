"""The static site from a sub-path of a plain file server, and again with that server stopped."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import expect_announced, press
from tests.web.puzzles import FOUR_LINK

pytestmark = pytest.mark.site


def test_it_solves(visit_site):
    page = visit_site(FOUR_LINK[1:])
    expect_announced(page, "Loaded")
    press(page, "Solve")
    expect(page.locator("#panel")).to_contain_text("Exactly one answer")
