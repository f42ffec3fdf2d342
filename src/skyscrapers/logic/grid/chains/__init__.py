"""Chains of strong and weak links: one search, run on graphs with more or fewer kinds of link."""

from functools import partial

from skyscrapers.logic.grid.chains.finding import KINDS, chains
from skyscrapers.logic.technique import Finder

CHAIN_FINDERS: dict[str, Finder] = {kind.key: partial(chains, kind=kind) for kind in KINDS}
