"""The Sudoku techniques, easiest first."""

from skyscrapers.logic.grid.almost_locked import als_xz
from skyscrapers.logic.grid.chains import CHAIN_FINDERS
from skyscrapers.logic.grid.colouring import multi_colouring, simple_colouring
from skyscrapers.logic.grid.fish import FISH_FINDERS
from skyscrapers.logic.grid.intersections import claiming, crossovers, pointing
from skyscrapers.logic.grid.singles import full_houses, hidden_singles, naked_singles
from skyscrapers.logic.grid.subsets import SUBSET_FINDERS
from skyscrapers.logic.grid.uniqueness import UNIQUENESS_FINDERS
from skyscrapers.logic.grid.wings import w_wings, xy_wings, xyz_wings
from skyscrapers.logic.patterns import PATTERN_FINDERS
from skyscrapers.logic.technique import Finder, Level, Technique

_FINDERS: dict[str, Finder] = {
    "full-house": full_houses,
    "naked-single": naked_singles,
    "hidden-single": hidden_singles,
    "pointing": pointing,
    "claiming": claiming,
    "crossover": crossovers,
    "xy-wing": xy_wings,
    "xyz-wing": xyz_wings,
    "w-wing": w_wings,
    "simple-colouring": simple_colouring,
    "multi-colouring": multi_colouring,
    "als-xz": als_xz,
    **SUBSET_FINDERS,
    **FISH_FINDERS,
    **PATTERN_FINDERS,
    **UNIQUENESS_FINDERS,
    **CHAIN_FINDERS,
}

_COSTS: dict[Level, dict[str, float]] = {
    "easy": {"full-house": 4, "naked-single": 4, "hidden-single": 14},
    "medium": {
        "pointing": 50,
        "claiming": 50,
        "crossover": 60,
        "naked-pair": 60,
        "hidden-pair": 70,
        "naked-triple": 80,
        "hidden-triple": 100,
        "naked-quadruple": 120,
        "hidden-quadruple": 150,
    },
    "hard": {
        "x-wing": 120,
        "skyscraper": 130,
        "dual-two-string-kite": 150,
        "two-string-kite": 150,
        "turbot-fish": 150,
        "dual-empty-rectangle": 200,
        "empty-rectangle": 200,
        "two-candidate-empty-rectangle": 200,
        "swordfish": 150,
        "xy-wing": 160,
        "w-wing": 240,
        "xyz-wing": 180,
        "unique-rectangle-1": 100,
        "bug-plus-1": 100,
        "unique-rectangle-2": 120,
        "unique-rectangle-4": 120,
        "unique-rectangle-3": 140,
        "unique-rectangle-5": 140,
        "unique-rectangle-6": 140,
        "hidden-rectangle": 140,
        "remote-pair": 140,
        "jellyfish": 180,
        "simple-colouring": 160,
        "multi-colouring": 180,
    },
    "expert": {
        "finned-x-wing": 260,
        "sashimi-x-wing": 260,
        "finned-swordfish": 340,
        "sashimi-swordfish": 360,
        "x-chain": 260,
        "xy-chain": 260,
        "grouped-x-chain": 300,
        "finned-jellyfish": 440,
        "sashimi-jellyfish": 460,
        "aic": 340,
        "nice-loop": 340,
        "grouped-aic": 480,
        "grouped-nice-loop": 480,
        "als-xz": 540,
    },
}

RUNGS: tuple[Technique, ...] = tuple(
    Technique(key, _FINDERS[key], level, cost, needs_uniqueness=key in UNIQUENESS_FINDERS)
    for level, costs in _COSTS.items()
    for key, cost in costs.items()
)
