"""The fonts that a PDF embeds, and how much room text takes in them."""

import unicodedata
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import listed
from skyscrapers.render.vector.shapes import Font

_VIRAMA = 9
_MOST_LETTERS_NAMED = 5


class Typeface:
    """Open Sans, and for the title perhaps a TrueType font of the user's."""

    def __init__(self, title_font: bytes | None = None) -> None:
        self._title = _bundled("Semibold") if title_font is None else _users(title_font)

    def _face(self, font: Font) -> TTFont:
        return self._title if font.is_title else _bundled("Semibold" if font.bold else "Regular")

    def name(self, font: Font) -> str:
        """The name under which reportlab knows the font."""
        return str(self._face(font).fontName)

    def width(self, text: str, font: Font) -> float:
        """A letter that the font lacks counts as a full square, which no viewer's will exceed."""
        widths = self._face(font).face.charWidths
        return float(sum(widths.get(ord(letter), 1000) for letter in text)) * font.size / 1000

    def fitted(self, text: str, font: Font, width: float) -> Font:
        """The font, made smaller if `text` would not fit in `width`."""
        return font._replace(size=font.size * width / max(self.width(text, font), width))

    def wrapped(self, text: str, font: Font, width: float) -> list[str]:
        """Lines broken at spaces, and inside a word only if it is too long for a line."""
        lines = []
        for rest in text.split("\n"):
            while self.width(rest, font) > width and len(rest) > 1:
                end = 1
                while self.width(rest[: end + 1], font) <= width:
                    end += 1
                if (space := rest.rfind(" ", 0, end + 1)) > 0:
                    end = space
                lines.append(rest[:end])
                rest = rest[end:].lstrip(" ")
            lines.append(rest)
        return lines

    def check_title(self, title: str) -> None:
        """Refuse a title that would not come out in a PDF as it was typed."""
        if any(map(_needs_shaping, title)):
            raise PuzzleError(
                "the title is in a script whose letters join or run from right to left, "
                "which a PDF from here would garble: print to SVG, or choose another title"
            )
        glyphs = self._title.face.charToGlyph
        missing = [x for x in dict.fromkeys(title) if x != "\n" and not glyphs.get(ord(x))]
        if missing:
            names = listed(f"{x} (U+{ord(x):04X})" for x in missing[:_MOST_LETTERS_NAMED])
            raise PuzzleError(
                f"the title's font lacks {names}: "
                "give a TrueType font that has every letter with --font FILE.ttf"
            )


def _needs_shaping(letter: str) -> bool:
    return (
        unicodedata.bidirectional(letter) in ("R", "AL")
        or unicodedata.category(letter) == "Mc"
        or unicodedata.combining(letter) == _VIRAMA
    )


@cache
def _bundled(weight: str) -> TTFont:
    return _registered(
        (files("skyscrapers.render.vector") / f"fonts/OpenSans-{weight}.ttf").read_bytes()
    )


def _users(data: bytes) -> TTFont:
    try:
        return _registered(data, is_bundled=False)
    except Exception as error:  # A damaged file fails wherever the parser happens to be.
        raise PuzzleError(
            f"the font is not a TrueType font that can be embedded: {error}"
        ) from None


def _registered(data: bytes, *, is_bundled: bool = True) -> TTFont:
    """reportlab's register lasts as long as the process, so a font's name there is its content."""
    font = TTFont(sha256(data).hexdigest(), BytesIO(data))
    if not is_bundled:
        # Of two fonts that call themselves the same, reportlab would use the first for both.
        font.face.name += f"-{font.fontName[:8]}".encode()
    registerFont(font)
    return font
