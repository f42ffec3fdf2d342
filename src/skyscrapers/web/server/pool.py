"""Worker processes behind a bounded queue.

The standard executors cannot stop a running job, and break for good when a worker dies. Here each
job has a worker to itself, so one that overruns or is no longer wanted is killed and replaced.
"""

import asyncio
import contextlib
import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")

#: Most jobs end sooner than a new worker could start, so they get this long before one is started.
GRACE_SECONDS = 0.25
#: Workers kept started and idle, so that a job never waits for Python to load.
SPARE_WORKERS = 2


class Overloaded(Exception):
    """Every worker is busy and the queue is full."""


class WorkerLost(Exception):
    """The worker died before it answered."""


class Pool:
    """Runs picklable jobs in up to `size` processes, with up to `queue` more jobs waiting."""

    def __init__(self, size: int, queue: int, warm_up: Callable[[], object]) -> None:
        self._size = size
        self._capacity = size + queue
        self._warm_up = warm_up
        self._admitted = 0
        self._turns = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size)
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._is_open = False

    def open(self) -> None:
        self._is_open = True
        self._top_up()

    def close(self) -> None:
        self._is_open = False
        for worker in (*self._idle, *self._busy):
            worker.kill()
        self._idle.clear()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """The job's result, or `TimeoutError` once it has run for `seconds`."""
        if self._admitted >= self._capacity:
            raise Overloaded
        self._admitted += 1
        try:
            async with self._turns:
                return await self._run_now(job, seconds)
        finally:
            self._admitted -= 1

    async def _run_now(self, job: Callable[[], T], seconds: float) -> T:
        worker = self._take()
        exchange = asyncio.wrap_future(self._threads.submit(worker.exchange, job))
        try:
            return await asyncio.wait_for(asyncio.shield(exchange), seconds)
        except asyncio.CancelledError:
            await asyncio.wait([exchange], timeout=GRACE_SECONDS)
            raise
        finally:
            self._busy.remove(worker)
            if exchange.done() and not exchange.exception():
                self._idle.insert(0, worker)
            else:
                exchange.cancel()
                worker.kill()
                self._top_up()

    def _take(self) -> "_Worker":
        if not self._is_open:
            raise WorkerLost
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        # Workers that have answered stand first, and those that may still be loading last.
        worker = self._idle.pop(0) if self._idle else _Worker(self._warm_up)
        self._busy.add(worker)
        # Starting a process would slow this job down, and a short one hands its worker back anyway.
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._top_up)
        return worker

    def _top_up(self) -> None:
        while self._is_open and len(self._idle) < min(SPARE_WORKERS, self._size - len(self._busy)):
            self._idle.append(_Worker(self._warm_up))


class _Worker:
    def __init__(self, warm_up: Callable[[], object]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, warm_up), daemon=True)
        self.process.start()
        far_end.close()

    def exchange(self, job: Callable[[], T]) -> T:
        """Hand over a job and wait for its result. This blocks, so it runs in a thread."""
        try:
            self._pipe.send(job)
            result: T = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost from None
        return result

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


def _work(pipe: "Connection[Any, Any]", warm_up: Callable[[], object]) -> None:
    # Ctrl-C reaches every process of the terminal, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up()
    # The pipe closes when the server dies, so no worker outlives it for long.
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv()())
