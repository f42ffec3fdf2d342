"""Run a function over a stream of any length, in order, on any executor."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")

# Quick items travel in parcels of about this much work, which hides the cost of sending them.
_SECONDS_A_PARCEL = 0.1
_LARGEST_PARCEL = 256


def batch(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    executor: "Executor | None" = None,
    in_flight: int | None = None,
) -> Iterator[Result]:
    """Like `map`, with the work spread over `executor` and the results in the order of `items`.

    At most `in_flight` tasks are out at once (by default four a local core), so memory stays
    flat however long the stream is. On a cluster, ask for a few times its number of workers.
    """
    if executor is None:
        yield from map(function, items)
        return
    in_flight = in_flight or 4 * (os.cpu_count() or 1)
    remaining = iter(items)
    tasks: deque[Future[tuple[list[Result], float]]] = deque()
    parcel_size = 1
    try:
        while True:
            while len(tasks) < in_flight and (parcel := list(islice(remaining, parcel_size))):
                tasks.append(executor.submit(_run_parcel, function, parcel))
            if not tasks:
                return
            results, seconds = _awaited(tasks.popleft())
            fitting = int(_SECONDS_A_PARCEL * len(results) / max(seconds, 1e-6))
            parcel_size = max(1, min(fitting, 2 * parcel_size, _LARGEST_PARCEL))
            yield from results
    finally:
        for task in tasks:
            task.cancel()


def _awaited(task: "Future[Result]") -> Result:
    # On Windows, Ctrl-C cannot break into a wait, so the wait is made of short ones.
    while sys.platform == "win32" and not task.done():
        with suppress(TimeoutError):
            task.exception(_SECONDS_A_PARCEL)
    return task.result()


def _run_parcel(
    function: Callable[[Item], Result], parcel: list[Item]
) -> tuple[list[Result], float]:
    start = perf_counter()
    return [function(item) for item in parcel], perf_counter() - start
