"""The list of pages, and the shell that they share."""

import re
from html import escape
from importlib.resources import files
from string import Template
from typing import NamedTuple

from skyscrapers import __version__


class Page(NamedTuple):
    """A page is html/<name>.html inside the shell."""

    path: str
    #: Its entry in the navigation.
    label: str
    title: str
    name: str
    #: Under static/, the module that starts it and its own style sheet.
    script: str
    styles: str


PAGES = (
    Page("/", "Solve", "Skyscrapers solver", "solve", "solver/solve.js", "css/solver.css"),
    Page("/sudoku", "Sudoku", "Sudoku patterns", "sudoku", "solver/sudoku.js", "css/solver.css"),
    Page("/play", "Play", "Play", "play", "play/play.js", "css/play.css"),
    Page("/learn", "Learn", "Learn", "learn", "learn/learn.js", "css/learn.css"),
)


def page_html(page: Page) -> str:
    links = (
        f'<a href="{other.path}"{" aria-current=page" if other is page else ""}>{other.label}</a>'
        for other in PAGES
    )
    return Template(_html("shell")).substitute(
        page._asdict(),
        navigation="".join(links),
        content=_html(page.name),
        version=escape(__version__),
    )


def _html(name: str) -> str:
    """A file of html/, with each `<!-- include NAME -->` replaced by that other file."""
    text = (files("skyscrapers.web.site") / "html" / f"{name}.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- include ([\w-]+) -->", lambda match: _html(match[1]), text)
