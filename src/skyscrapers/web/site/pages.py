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
    #: For search engines and the previews of links.
    description: str


PAGES = (
    Page(
        "/",
        "Solver",
        "Skyscrapers solver",
        "solve",
        "solver/solve.js",
        "css/solver.css",
        "Type or paste a Skyscrapers (Towers) puzzle and get a hint, every step explained, "
        "or the answer with a check that there is no other.",
    ),
    Page(
        "/sudoku",
        "Sudoku",
        "Sudoku patterns",
        "sudoku",
        "solver/sudoku.js",
        "css/solver.css",
        "Find the Skyscrapers, 2-String Kites, Turbot Fish and Empty Rectangles in your Sudoku, "
        "or have a pattern of your own checked.",
    ),
    Page(
        "/play",
        "Play",
        "Play",
        "play",
        "play/play.js",
        "css/play.css",
        "Play Skyscrapers and Sudoku at any size and level, with a daily puzzle, pencil marks "
        "and hints that give away one step at a time.",
    ),
    Page(
        "/learn",
        "Learn",
        "Learn",
        "learn",
        "learn/learn.js",
        "css/learn.css",
        "Learn Skyscrapers and Sudoku from the rules up, in short stages that each end with "
        "a puzzle, or look up any technique.",
    ),
)

#: For an address that is no page's.
MISSING = Page(
    "/missing",
    "",
    "No such page",
    "missing",
    "standalone/reading.js",
    "css/article.css",
    "There is no page at this address.",
)


def page_html(page: Page, content: str = "", head: str = "", about: str = "") -> str:
    """The static site brings HTML of its own: `content`, and more for the head and the footer."""
    links = (
        f'<a href="{other.path}"{" aria-current=page" if other is page else ""}>{other.label}</a>'
        for other in PAGES
    )
    return Template(html_file("shell")).substitute(
        {name: escape(text) for name, text in page._asdict().items()},
        navigation="".join(links),
        content=content or html_file(page.name),
        head=head,
        about=about,
        version=escape(__version__),
    )


def html_file(name: str) -> str:
    """A file of html/, with each `<!-- include NAME -->` replaced by that other file."""
    text = (files("skyscrapers.web.site") / "html" / f"{name}.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- include ([\w-]+) -->", lambda match: html_file(match[1]), text)
