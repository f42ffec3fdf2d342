"""Patterns as a person wants them: each elimination once, under its most specific name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from skyscrapers.logic.patterns.wording import also_known_as, with_article
from skyscrapers.logic.step import Change, Step
from skyscrapers.model.prose import listed
from skyscrapers.model.values import Candidate


@dataclass(frozen=True)
class PatternGroup:
    """Some eliminations, and every step that makes one of them, the most specific first."""

    eliminations: tuple[Change, ...]
    steps: tuple[Step, ...] = field(repr=False)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.name for step in self.steps))

    @property
    def summary(self) -> str:
        """What goes, the best name for that move, and its other names."""
        best = self.steps[0]
        whole = {step.name for step in self.steps if {*step.eliminations} >= {*self.eliminations}}
        cells = listed(cell for cell, _ in self.eliminations)
        text = f"Remove {best.digit} from {cells}: "
        text += f"{also_known_as([name for name in self.names if name in whole])}."
        if partial := [with_article(name) for name in self.names if name not in whole]:
            text += f" Part of it is also {listed(partial)}."
        return text


def groups_of(steps: Sequence[Step]) -> tuple[PatternGroup, ...]:
    """Groups for `steps`, which come most specific first. No elimination is in two groups."""
    makers: dict[Candidate, list[int]] = {}
    for index, step in enumerate(steps):
        for strike in step.strikes:
            makers.setdefault(strike, []).append(index)
    groups = []
    for index, step in enumerate(steps):
        if strikes := [strike for strike in step.strikes if makers[strike][0] == index]:
            names = step.position.layout.cell_names
            members = sorted({maker for strike in strikes for maker in makers[strike]})
            groups.append(
                PatternGroup(
                    tuple([Change(names[cell], value) for cell, value in strikes]),
                    tuple([steps[member] for member in members]),
                )
            )
    return tuple(groups)
