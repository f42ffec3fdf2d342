"""A puzzle with no solution: the edits that mend it, and the numbers that clash."""

from skyscrapers.diagnosis import slips
from skyscrapers.diagnosis.trials import Trials
from skyscrapers.solving import visible_problems


def find_repairs(trials: Trials) -> list[str]:
    """Try every single slip. Returns the places that are part of every conflict."""
    puzzle = trials.puzzle
    essential = []
    for place, value in puzzle.numbers.items():
        # If the puzzle fails without this number, it fails with any other in its place.
        if trials.test(slips.removal(puzzle, place, value)):
            essential.append(place)
            trials.test_all(slips.retypings(puzzle, place, value))
    trials.test_all(slips.misplacements(puzzle))
    trials.test_all(slips.misdrawn_rules(puzzle))
    return essential


def minimal_conflict(trials: Trials, essential: list[str]) -> tuple[str, ...]:
    """Numbers that cannot hold together, though they can with any one of them left out."""
    numbers = list(trials.puzzle.numbers)
    visible = [problem.where for problem in visible_problems(trials.puzzle)]
    kept = set(min(visible, key=len, default=numbers))

    def drop_what_is_not_needed(places: list[str]) -> None:
        removals = {place: 0 for place in numbers if place in places or place not in kept}
        if not trials.solutions(removals, 1):
            kept.difference_update(places)
        elif len(places) > 1:
            half = len(places) // 2
            drop_what_is_not_needed(places[half:])
            drop_what_is_not_needed(places[:half])

    drop_what_is_not_needed([p for p in numbers if p in kept and p not in essential])
    return tuple(place for place in numbers if place in kept)
