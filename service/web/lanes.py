"""Threads for blocking work. Each kind has its own, so that none can queue ahead of a check."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from service.web.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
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


CHECKS = Lane("check", 2)
BATCHES = Lane("batch", 1, queue=20)
QUERIES = Lane("query", 2, queue=50)
MIRRORING = Lane("mirror", 1, queue=200)
PASSWORDS = Lane("password", 1, queue=20)
DICTIONARIES = Lane("dictionary", 1, queue=10)
OTHER_WORK = Lane("work", 8)
