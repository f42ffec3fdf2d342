"""Skyscrapers puzzles and Sudoku: solve, prove, explain, grade and generate.

The names below are the whole public interface. Each is imported on first use, so that a program
pays only for what it calls.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skyscrapers.model.drawable import Drawable

if TYPE_CHECKING:
    from skyscrapers.batching import batch as batch
    from skyscrapers.diagnosis import Diagnosis as Diagnosis
    from skyscrapers.diagnosis import Repair as Repair
    from skyscrapers.diagnosis import diagnose as diagnose
    from skyscrapers.diagnosis.repair import Edit as Edit
    from skyscrapers.diagnosis.trimming import TrimResult as TrimResult
    from skyscrapers.diagnosis.trimming import trim as trim
    from skyscrapers.explaining.grading import GradeResult as GradeResult
    from skyscrapers.explaining.grading import grade as grade
    from skyscrapers.explaining.hints import HintResult as HintResult
    from skyscrapers.explaining.hints import hint as hint
    from skyscrapers.explaining.pattern_outlook import DigitOutlook as DigitOutlook
    from skyscrapers.explaining.pattern_report import Judgement as Judgement
    from skyscrapers.explaining.pattern_report import PatternsResult as PatternsResult
    from skyscrapers.explaining.pattern_report import check_pattern as check_pattern
    from skyscrapers.explaining.pattern_report import patterns as patterns
    from skyscrapers.explaining.walkthrough import ExplainResult as ExplainResult
    from skyscrapers.explaining.walkthrough import explain as explain
    from skyscrapers.formats.reading import parse as parse
    from skyscrapers.formats.reading import read_puzzles as read_puzzles
    from skyscrapers.formats.writing import write as write
    from skyscrapers.generating import daily as daily
    from skyscrapers.generating import generate as generate
    from skyscrapers.generating import generate_many as generate_many
    from skyscrapers.generating import puzzle_key as puzzle_key
    from skyscrapers.logic.patterns.listing import PatternGroup as PatternGroup
    from skyscrapers.logic.step import Change as Change
    from skyscrapers.logic.step import Step as Step
    from skyscrapers.logic.technique import Level as Level
    from skyscrapers.model.errors import PuzzleError as PuzzleError
    from skyscrapers.model.problem import Problem as Problem
    from skyscrapers.model.puzzle import Kind as Kind
    from skyscrapers.model.puzzle import Puzzle as Puzzle
    from skyscrapers.model.rules.meanings import ClueKind as ClueKind
    from skyscrapers.pictures.files import read_picture as read_picture
    from skyscrapers.render.book.printing import make_book as make_book
    from skyscrapers.render.book.publishing import BookResult as BookResult
    from skyscrapers.render.book.publishing import book as book
    from skyscrapers.solving import CountResult as CountResult
    from skyscrapers.solving import SolveResult as SolveResult
    from skyscrapers.solving import Status as Status
    from skyscrapers.solving import count as count
    from skyscrapers.solving import solve as solve
    from skyscrapers.solving.answers import CheckResult as CheckResult
    from skyscrapers.solving.answers import Mistake as Mistake
    from skyscrapers.solving.answers import check as check

__version__ = "0.1.0"

_HOMES = {
    "BookResult": "render.book.publishing",
    "Change": "logic.step",
    "CheckResult": "solving.answers",
    "ClueKind": "model.rules.meanings",
    "CountResult": "solving",
    "Diagnosis": "diagnosis",
    "DigitOutlook": "explaining.pattern_outlook",
    "Edit": "diagnosis.repair",
    "ExplainResult": "explaining.walkthrough",
    "GradeResult": "explaining.grading",
    "HintResult": "explaining.hints",
    "Judgement": "explaining.pattern_report",
    "Kind": "model.puzzle",
    "Level": "logic.technique",
    "Mistake": "solving.answers",
    "PatternGroup": "logic.patterns.listing",
    "PatternsResult": "explaining.pattern_report",
    "Problem": "model.problem",
    "Puzzle": "model.puzzle",
    "PuzzleError": "model.errors",
    "Repair": "diagnosis",
    "SolveResult": "solving",
    "Status": "solving",
    "Step": "logic.step",
    "TrimResult": "diagnosis.trimming",
    "batch": "batching",
    "book": "render.book.publishing",
    "check": "solving.answers",
    "check_pattern": "explaining.pattern_report",
    "count": "solving",
    "daily": "generating",
    "diagnose": "diagnosis",
    "explain": "explaining.walkthrough",
    "generate": "generating",
    "generate_many": "generating",
    "grade": "explaining.grading",
    "hint": "explaining.hints",
    "make_book": "render.book.printing",
    "parse": "formats.reading",
    "patterns": "explaining.pattern_report",
    "puzzle_key": "generating",
    "read_picture": "pictures.files",
    "read_puzzles": "formats.reading",
    "solve": "solving",
    "trim": "diagnosis.trimming",
    "write": "formats.writing",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


def _draw(subject: object) -> str | None:
    from skyscrapers.render.notebook import picture_of

    return picture_of(subject)


Drawable._draw = _draw
