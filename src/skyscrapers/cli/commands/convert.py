"""skyscrapers convert"""

from collections.abc import Callable
from pathlib import Path

import click

from skyscrapers.cli import options, status
from skyscrapers.cli.files import replacing
from skyscrapers.cli.output import error_line, error_record, printable, record
from skyscrapers.cli.progress import ProgressBar
from skyscrapers.cli.source import PuzzleStream
from skyscrapers.formats.registry import FORMATS
from skyscrapers.formats.writing import note_on_writing, write, write_entry
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle

_WRITABLE = [name for name, found in FORMATS.items() if found.write]


@click.command("convert")
@options.puzzle_inputs
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Choice(_WRITABLE, case_sensitive=False),
    metavar="FORMAT",
    help=f"One of {', '.join(_WRITABLE)}.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    metavar="FILE",
    help="Write to FILE. One that exists is replaced only if every puzzle converts.",
)
@options.json_option
def command(source: PuzzleStream, target: str, output: Path | None, as_json: bool) -> None:
    """Write puzzles in another format.

    A format that would lose a rule, a clue or a given is refused.
    """
    with ProgressBar(lambda _: source.share_read()) as progress:
        conversion = _Conversion(target, as_json, progress)
        if output is None or output == Path("-"):
            conversion.run(source, progress.show)
        else:
            conversion.run_into(source, output)
    click.get_current_context().exit(status.BAD_INPUT if conversion.failed else status.DONE)


class _Conversion:
    def __init__(self, target: str, as_json: bool, progress: ProgressBar) -> None:
        self._target = target
        self._as_json = as_json
        self._progress = progress
        self._envelope = None if as_json else FORMATS[target].envelope
        self.written = self.failed = 0

    def run_into(self, source: PuzzleStream, path: Path) -> None:
        with replacing(path) as file:
            self.run(source, lambda line: file.write(line + b"\n"))
            if self.failed and (path.is_file() or not self.written):
                failures = counted(self.failed, "puzzle")
                raise PuzzleError(f"{path} was not written: {failures} could not be converted")

    def run(self, source: PuzzleStream, emit: Callable[[bytes], object]) -> None:
        for number, item in enumerate(source, 1):
            try:
                if isinstance(item, PuzzleError):
                    raise item
                emit(self._json(item) if self._as_json else self._text(item, number))
                self.written += 1
            except PuzzleError as error:
                self._fail(error, emit)
            self._progress.advance()
        if self._envelope and self.written:
            emit(self._envelope[1].encode())

    def _fail(self, error: PuzzleError, emit: Callable[[bytes], object]) -> None:
        self.failed += 1
        if self._as_json:
            emit(error_record(error, error.puzzle_id))
        else:
            self._progress.show(error_line(error, error.puzzle_id), err=True)

    def _notes(self, puzzle: Puzzle) -> list[str]:
        note = note_on_writing(puzzle, self._target)
        return [*puzzle.notes, note] if note else list(puzzle.notes)

    def _json(self, puzzle: Puzzle) -> bytes:
        fields = {"format": self._target, "text": write(puzzle, self._target)}
        return record(puzzle.id, fields, self._notes(puzzle), puzzle.doubtful)

    def _text(self, puzzle: Puzzle, number: int) -> bytes:
        text = write_entry(puzzle, self._target)
        name = f"puzzle {number}" if puzzle.id is None else puzzle.id
        for note in self._notes(puzzle):
            self._progress.show(printable(f"Note on {name}: {note}"), err=True)
        if self._envelope and not self.written:
            text = f"{self._envelope[0]}\n{text}"
        elif self.written and FORMATS[self._target].multiline:
            text = f"\n{text}"
        return text.encode()
