"""Arguments from the puzzle having one solution. A clue can tell two fillings apart, so with any
clue on the edge these find nothing.
"""

from skyscrapers.logic.grid.uniqueness.bug import bug_plus_one
from skyscrapers.logic.grid.uniqueness.rectangle_rules import RECTANGLE_FINDERS
from skyscrapers.logic.technique import Finder

UNIQUENESS_FINDERS: dict[str, Finder] = {**RECTANGLE_FINDERS, "bug-plus-1": bug_plus_one}
