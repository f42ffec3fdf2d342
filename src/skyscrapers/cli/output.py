"""What the terminal can show, and safe ways to write to it."""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

import click


class Screen(NamedTuple):
    """Standard output as a person sees it. Plain data, so that a worker process can draw for it."""

    colour: bool
    ascii_only: bool
    width: int

    @classmethod
    def detect(cls) -> "Screen":
        wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(
            colour=wants_colour and sys.stdout.isatty(),
            ascii_only=not (sys.stdout.encoding or "").lower().startswith("utf"),
            width=shutil.get_terminal_size((100, 24)).columns,
        )

    def bold(self, text: str) -> str:
        return click.style(text, bold=True) if self.colour else text

    def paragraph(self, text: str, first: str = "") -> str:
        """Wrap `text` to the screen, hanging from the prefix `first`."""
        return textwrap.fill(
            text,
            max(min(self.width, 100), len(first) + 20),
            initial_indent=first,
            subsequent_indent=" " * len(first),
            break_long_words=False,
            break_on_hyphens=False,
        )


def printable(text: object) -> str:
    """Users' text with its control characters spelled out, so that it cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def json_line(data: dict[str, Any]) -> bytes:
    """JSON is UTF-8 whatever the console's encoding, so it travels as bytes."""
    import msgspec

    return msgspec.json.encode(data)


def record(
    puzzle_id: str | int | None,
    fields: dict[str, Any],
    notes: Sequence[str] = (),
    doubtful: Sequence[str] = (),
) -> bytes:
    """A result in JSON, with its puzzle's id, and its reader's notes and doubts, if it had any."""
    if notes or doubtful:
        fields = fields | {"notes": notes, "doubtful": doubtful}
    return json_line(fields if puzzle_id is None else {"id": puzzle_id} | fields)


def error_record(error: Exception, puzzle_id: str | int | None) -> bytes:
    return record(puzzle_id, {"status": "error", "message": str(error)})


def error_line(error: Exception, puzzle_id: str | int | None) -> str:
    return printable(f"Error: {error}" if puzzle_id is None else f"Error in {puzzle_id}: {error}")


def complain(message: str) -> None:
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)
