"""A child process for a server's long work, so that no check or move has to share its time."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import cache
from pathlib import Path
from typing import TypeVar

from service.judge import Judge

Result = TypeVar("Result")
Search = Callable[[Judge], Result]  # a `partial` of a module's function, so that it can be sent
_NICENESS = 10


class Worker:
    """The process starts with the first search, and does one at a time."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._lock = threading.Lock()
        self._pool: Executor | None = None

    def submit(self, search: Search[Result]) -> Future[Result]:
        from lexicon.support.processes import process_pool  # slow to import

        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(_run, self._home, search)
                except BrokenExecutor:  # the system has ended it, perhaps for lack of memory
                    pass
            self._pool = process_pool(1, _give_way)
            return self._pool.submit(_run, self._home, search)


_judge_of = cache(Judge)


def _run(home: Path, search: Search[Result]) -> Result:
    return search(_judge_of(home))


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
