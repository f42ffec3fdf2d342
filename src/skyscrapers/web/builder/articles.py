"""The lessons as plain pages, which need no script and which search engines can index."""

from collections.abc import Iterator
from html import escape
from textwrap import shorten
from typing import NamedTuple

from skyscrapers.api.request import Json
from skyscrapers.web.site.pages import Page

_LONGEST_DESCRIPTION = 200


class Article(NamedTuple):
    page: Page
    content: str
    #: The board that its preview picture shows, as SVG.
    board: str = ""


def text_page(path: str, title: str, description: str) -> Page:
    description = shorten(description, _LONGEST_DESCRIPTION, placeholder="…")
    name = path.strip("/").replace("/", "-")
    return Page(path, "", title, name, "standalone/reading.js", "css/article.css", description)


def lesson_articles(contents: Json, lessons: list[Json]) -> Iterator[Article]:
    """From the replies of the routes `lessons` and `lesson`."""
    about = "Every technique for Skyscrapers puzzles and Sudoku, each with a worked example."
    page = text_page("/lessons", "Skyscrapers and Sudoku techniques", about)
    yield Article(page, article_html(page.title, f"<p>{about}</p>", lesson_list(contents)))
    yield from map(_lesson_article, lessons)


def lesson_list(contents: Json) -> str:
    groups = [
        (course["title"], [each for each in contents["lessons"] if each["course"] == course["key"]])
        for course in contents["courses"]
    ] + [(family["title"], family["entries"]) for family in contents["glossary"]]
    return "".join(
        f'<h2>{escape(title)}</h2><ul class="links">{"".join(map(_item, entries))}</ul>'
        for title, entries in groups
    )


def article_html(title: str, *parts: str) -> str:
    return f'<article class="article"><h1>{escape(title)}</h1>{"".join(parts)}</article>'


def _lesson_article(lesson: Json) -> Article:
    technique = lesson["technique"]
    parts = [f"<p>{escape(lesson['idea'])}</p>"]
    if spotting := lesson.get("spotting"):
        items = "".join(f"<li>{escape(text)}</li>" for text in spotting)
        parts.append(f"<h2>How to spot it</h2><ol>{items}</ol>")
    parts.append(_example("An example", lesson["example"]))
    if near_miss := lesson.get("near_miss"):
        parts.append(_example("A near miss", near_miss))
    ways = [f'<a class="button primary" href="/learn#{technique}">Open the lesson</a>']
    if following := lesson.get("next"):
        words = f"Next: {escape(following['title'])}"
        ways.append(f'<a class="button" href="/lessons/{following["technique"]}">{words}</a>')
    ways.append('<a class="button quiet" href="/lessons">All techniques</a>')
    parts.append(f'<p class="row">{"".join(ways)}</p>')
    page = text_page(f"/lessons/{technique}", lesson["title"], lesson["idea"])
    return Article(page, article_html(page.title, *parts), lesson["example"]["frames"][-1]["svg"])


def _example(heading: str, example: Json) -> str:
    last = example["frames"][-1]
    words = "".join(f"<p>{escape(frame['text'])}</p>" for frame in example["frames"])
    picture = f"<div>{last['svg']}{last['legend']}</div>"
    return f"<h2>{heading}</h2><figure>{picture}<figcaption>{words}</figcaption></figure>"


def _item(entry: Json) -> str:
    return f'<li><a href="/lessons/{entry["technique"]}">{escape(entry["title"])}</a></li>'
