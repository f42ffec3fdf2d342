"""How far a person's logic gets in a draft, and what makes a finished puzzle hard."""

from typing import Any, NamedTuple

from skyscrapers.explaining.walkthrough import explain
from skyscrapers.logic.step import Step
from skyscrapers.logic.technique import LEVELS, Level
from skyscrapers.model.position import Position
from skyscrapers.model.prose import counted
from skyscrapers.model.puzzle import Puzzle


class Reach(NamedTuple):
    """Where the easiest path of a draft ends."""

    message: str
    #: The cells that it fills.
    filled: tuple[str, ...]
    #: None if it reaches the answer.
    stalled_at: Position | None
    #: These three are None unless it does.
    difficulty: Level | None
    score: float | None
    bottleneck: Step | None
    timed_out: bool

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "filled": list(self.filled),
            "stalled_at": self.stalled_at and self.stalled_at.to_puzzle().to_dict(),
            "bottleneck": self.bottleneck and self.bottleneck.to_dict(),
        }


def reach_of(puzzle: Puzzle, time_limit: float | None) -> Reach:
    path = explain(puzzle.without_progress(), draft=True, path="easiest", time_limit=time_limit)
    cells = zip(puzzle.layout.cell_names, path.start.values, path.end.values)
    filled = tuple(name for name, before, after in cells if after and not before)
    share = f"{len(filled)} of {counted(path.start.values.count(0), 'empty cell')}"
    if path.solved:
        message = f"Logic solves it: {path.difficulty}, with a score of {path.score:.2f}."
    elif path.status == "none":
        message = path.message
    elif path.timed_out:
        message = f"Logic had filled {share} when time ran out."
    elif path.steps:
        hardest = max(path.levels, key=LEVELS.index)
        message = f"Logic fills {share}, and then stalls. Its hardest step is {hardest}."
    else:
        message = "Logic cannot take a first step yet."
    stalled_at = path.end if path.status != "none" and not path.solved else None
    grade = path.difficulty, path.score, path.bottleneck
    return Reach(message, filled, stalled_at, *grade, path.timed_out)
