"""A child process for a server's long work, so that no check or move has to share its time."""

import os
import signal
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
        from concurrent.futures import ProcessPoolExecutor  # these two are slow to import
        from multiprocessing import get_context

        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(_run, self._home, search)
                except BrokenExecutor:  # the system has ended it, perhaps for lack of memory
                    pass
            self._pool = ProcessPoolExecutor(1, get_context("spawn"), _begin)
            return self._pool.submit(_run, self._home, search)


_judge_of = cache(Judge)


def _run(home: Path, search: Search[Result]) -> Result:
    return search(_judge_of(home))


def _begin() -> None:
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))  # Ctrl-C reaches it with the server
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
