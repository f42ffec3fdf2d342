"""skyscrapers book"""

from pathlib import Path

import click

from skyscrapers.cli import books, options, status
from skyscrapers.cli.files import write_file
from skyscrapers.cli.output import complain, json_line, printable
from skyscrapers.cli.progress import ProgressBar
from skyscrapers.cli.workers import worker_pool
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.prose import counted


def _show_words(ctx: click.Context, param: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        from skyscrapers.render.book.words import words_to_translate

        # A recipe is UTF-8, whatever the console's encoding.
        click.echo(words_to_translate().encode(), nl=False)
        ctx.exit()


@click.command("book")
@click.argument("path", metavar="RECIPE.toml", type=click.Path(dir_okay=False, path_type=Path))
@books.output_option
@click.option(
    "--words",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_words,
    help="List every fixed word, as a file to translate.",
)
@options.time_limit(None)
@options.jobs_option
def command(path: Path, output: Path, time_limit: float | None, jobs: int) -> None:
    """Make a whole book from a recipe, and save its puzzles beside it.

    \b
    A recipe is a text file such as this. docs/printing.md lists every key.
      title = "Sixty Cities"
      paper = "8x10"
      hints = true
      [[section]]
      title = "First steps"
      size = 5
      difficulty = "easy"
      count = 20
    """
    # reportlab is slow to load, and `skyscrapers --help` imports every command.
    from skyscrapers.render.book.publishing import drafted
    from skyscrapers.render.book.recipe import read_recipe

    books.check_name(output)
    recipe = read_recipe(path, is_pdf=books.is_pdf(output))
    stem = output.stem.replace(books.PAGE_FIELD, "").strip("-_ .") or "book"
    saved = output.with_name(f"{stem}.puzzles.jsonl")
    if saved.exists() and any(map(saved.samefile, recipe.sources)):
        raise PuzzleError(
            f"the recipe reads {saved}, which this book's puzzles would replace: "
            "give the output or that file another name"
        )
    with worker_pool(jobs) as pool, ProgressBar(lambda done: done / recipe.total) as progress:
        try:
            draft = drafted(recipe, time_limit, pool, progress.advance)
        except TimeoutError as error:
            advice = f"Out of time: {error}. Raise --time-limit to go on."
            progress.show(printable(advice), err=True)
            click.get_current_context().exit(status.OUT_OF_TIME)
        books.write_book(draft.book, output)
    write_file(saved, b"".join(json_line(puzzle.to_dict()) + b"\n" for puzzle in draft.puzzles))
    for warning in draft.warnings():
        complain(f"Warning: {warning}.")
    complain(
        f"Wrote {counted(recipe.total, 'puzzle')} on {counted(draft.book.page_count, 'page')} to "
        f"{click.format_filename(output)}, and saved them in {click.format_filename(saved)}."
    )
