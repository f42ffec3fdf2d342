"""A clue as a small machine: the tallies that a line can pass through on its way to the clue."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from skyscrapers.model.rules.rule import Meaning


class Tally(NamedTuple):
    is_past_tallest: bool
    value: int


class Machine(NamedTuple):
    start: Tally
    goal: Tally
    #: For each tally, where a building leads, by its height and whether it is seen. A building
    #: that is not listed makes the clue impossible.
    moves: Mapping[Tally, Mapping[tuple[int, bool], Tally]]


#: The tallest building so far, and the tally.
_State: TypeAlias = tuple[int, int]


@lru_cache(maxsize=1024)
def machine_for(meaning: Meaning, tallest: int, clue: int) -> Machine:
    """With 0 for the clue, the machine keeps no tally and accepts every line."""
    start = meaning.start if clue else 0
    arrivals: dict[_State, list[tuple[_State, int]]] = {(0, start): []}
    waiting = [(0, start)]
    for state in waiting:
        skyline, value = state
        for height in range(1, tallest + 1):
            following = clue and meaning.after(value, height, height > skyline)
            if height != skyline and following <= clue:
                if (reached := (max(height, skyline), following)) not in arrivals:
                    arrivals[reached] = []
                    waiting.append(reached)
                arrivals[reached].append((state, height))
    moves: dict[Tally, dict[tuple[int, bool], Tally]] = {Tally(False, start): {}}
    moves[Tally(True, clue)] = {}
    useful = [(tallest, clue)]
    for reached in useful:
        for state, height in arrivals.pop(reached, ()):
            useful.append(state)
            onward = moves.setdefault(Tally(state[0] == tallest, state[1]), {})
            onward[height, height > state[0]] = Tally(reached[0] == tallest, reached[1])
    return Machine(Tally(False, start), Tally(True, clue), moves)
