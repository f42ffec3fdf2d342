"""Trains the networks that read pictures: `python -m training`."""

import argparse
import time
from pathlib import Path

import torch

from training.dice import Dice
from training.fitting import draw_examples, fit, save
from training.networks import NETWORKS

WEIGHTS = Path(__file__).parents[1] / "src/skyscrapers/pictures/weights"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=NETWORKS, help=", ".join(NETWORKS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    # With more threads, sums are taken in an order that depends on the machine.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name in options.names:
        network, dice = NETWORKS[name], Dice(f"{options.seed} {name}")
        pictures, truths = draw_examples(network, dice, options.share)
        print(f"{name}: {len(pictures)} examples, {time.process_time():.0f} s", flush=True)
        model = fit(network, pictures, truths, dice, options.share)
        save(model, options.output / f"{name}.npz")


if __name__ == "__main__":
    main()
