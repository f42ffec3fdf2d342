"""The hook by which a notebook shows a puzzle, a step or a result as a picture."""

from collections.abc import Callable
from typing import ClassVar


class Drawable:
    #: The top of the package hands this down, so that no layer has to import the renderer.
    _draw: ClassVar[Callable[[object], str | None]]

    def _repr_svg_(self) -> str | None:
        return Drawable._draw(self)
