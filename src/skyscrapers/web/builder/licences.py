"""The page that names all that the site bundles, and the licences that go with it."""

import json
from html import escape

from skyscrapers.web.builder.articles import Article, article_html, text_page
from skyscrapers.web.builder.bundles import LIBRARIES
from skyscrapers.web.builder.tools import (
    CLONE,
    HERE,
    PACKAGE,
    PYODIDE,
    Files,
    pyodide_platform,
    wheel,
)


def licences() -> tuple[Article, Files]:
    texts = _texts()
    files = {f"licences/{title.split()[0].lower()}.txt": text for title, text in texts.items()}
    items = (f'<li><a href="/{path}">{escape(title)}</a></li>' for path, title in zip(files, texts))
    about = "This site is made of free software and fonts. These are their licences."
    source = (
        "<p>Pyodide is unmodified, except that parts of its standard library are precompiled or "
        'left out. Its source is at <a href="https://github.com/pyodide/pyodide">'
        "github.com/pyodide/pyodide</a>.</p>"
    )
    content = article_html("Licences", f"<p>{about}</p><ul>{''.join(items)}</ul>", source)
    return Article(text_page("/licences", "Licences", about), content), files


def _texts() -> dict[str, bytes]:
    """By title, whose first word names the file."""
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    paths = {
        "Skyscrapers": CLONE / "LICENSE",
        # Pyodide's package holds no licence file, so copies are kept here.
        f"Pyodide {pyodide}": HERE / "licences" / "pyodide.txt",
        f"Python {pyodide_platform()['python']}": HERE / "licences" / "python.txt",
        "Components that are linked into Pyodide": HERE / "licences" / "components.txt",
        "Open-Sans (font)": PACKAGE / "render" / "vector" / "fonts" / "LICENSE.txt",
    }
    for path in sorted((PACKAGE / "web" / "site" / "static" / "fonts").glob("*-licence.txt")):
        paths[f"{path.stem.removesuffix('-licence').title()} (font)"] = path
    texts = {title: path.read_bytes() for title, path in paths.items()}
    for library in LIBRARIES:
        files = wheel(library.requirement)
        found = [text for name, text in files.items() if ".dist-info/licenses/" in name]
        if not found:
            raise ValueError(f"the wheel of {library.requirement} holds no licence")
        texts[library.requirement.replace("==", " ")] = b"\n\n".join(found)
    return texts
