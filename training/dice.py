"""The random source that all drawing shares."""

import math
import random

import numpy as np


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """A number between the two, as likely to be in one octave as in another."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def either(self, **weights: float) -> str:
        return self.choices(list(weights), list(weights.values()))[0]

    def arrays(self) -> np.random.Generator:
        return np.random.default_rng(self.getrandbits(64))
