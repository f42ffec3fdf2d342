"""The one error that bad input raises."""

from collections.abc import Mapping
from typing import Any


class PuzzleError(ValueError):
    """The input is not a puzzle, or asks for something that cannot be done.

    The message is written for the person who typed the input.
    """

    #: The `id` of the puzzle at fault, if that much could be read.
    puzzle_id: str | int | None = None
    #: It as JSON, if that much could be read. `check` judges entries that no puzzle can hold.
    json: Mapping[str, Any] | None = None
