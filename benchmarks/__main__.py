"""Print each topic's rows as a Markdown table."""

import pkgutil
import subprocess
import sys
from importlib import import_module

import benchmarks


def topics() -> list[str]:
    names = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    return [
        name
        for name in names
        if name != "__main__" and hasattr(import_module(f"benchmarks.{name}"), "rows")
    ]


def print_table(topic: str) -> None:
    print(f"\n## {topic}\n\n| work | measured |\n|---|---|")
    for row in import_module(f"benchmarks.{topic}").rows():
        print(f"| {row.work} | {row.measured} |", flush=True)


def main() -> None:
    known = topics()
    chosen = sys.argv[1:] or known
    if unknown := set(chosen) - set(known):
        sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(known)}.")
    if len(chosen) == 1:
        print_table(chosen[0])
        return
    for topic in chosen:
        # A process for each topic, so that none starts with the caches of another.
        subprocess.run([sys.executable, "-m", "benchmarks", topic], check=True)


if __name__ == "__main__":
    main()
