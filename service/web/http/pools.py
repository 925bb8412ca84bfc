"""Threads for blocking work. Each kind has its own, so that none can queue ahead of a check."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from service.web.http.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")

# Python waits for these threads at exit, so long work looks at this now and then.
STOPPING = threading.Event()


class WorkerPool:
    def __init__(self, name: str, threads: int, queue: int = 10_000) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._room = threads + queue

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises BusyError at once if the queue is full."""
        if not self._room:
            raise BusyError("web.busy")
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *args, **kwargs))
        finally:
            self._room += 1


class BatchingPool:
    """Sends all the quick jobs that wait to a pool in one trip.

    A thread woken for each would trade the GIL with the event loop at every step, which
    doubles the cost of a check.
    """

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, answer))
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())
        return answer

    async def _send(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            results = await self._pool.run(list, (_attempt(work) for work, _ in jobs))
            for (_, answer), result in zip(jobs, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)


def _attempt(work: Callable[[], T]) -> T | Exception:
    try:
        return work()
    except Exception as error:
        return error


CHECKS = WorkerPool("check", 4)
API_CHECKS = BatchingPool(WorkerPool("api", 1))
BATCHES = WorkerPool("batch", 1, queue=20)
QUERIES = WorkerPool("query", 2, queue=50)
DOWNLOADS = WorkerPool("download", 2, queue=10)
MIRRORING = WorkerPool("mirror", 1, queue=200)
AMENDING = WorkerPool("amend", 1, queue=200)
IMPORTS = WorkerPool("import", 1, queue=20)
PASSWORDS = WorkerPool("password", 1, queue=20)
DICTIONARIES = WorkerPool("dictionary", 1, queue=10)
TOURNAMENTS = WorkerPool("tournament", 1, queue=2000)
OTHER_WORK = WorkerPool("work", 8)
