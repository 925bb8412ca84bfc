"""Child processes for long work. They never outlive their parent."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from lexicon.support.errors import SlovoError


def process_pool(count: int, prepare: Callable[[], object]) -> ProcessPoolExecutor:
    """Each process first calls `prepare`, which must be a module's function."""
    # Spawned everywhere, as on Windows; a fork would also inherit locks and open databases.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin, (prepare,))


@contextmanager
def processes(count: int, prepare: Callable[[], object]) -> Iterator[ProcessPoolExecutor]:
    """A pool for one command. Work that is left when it ends is dropped."""
    pool = process_pool(count, prepare)
    try:
        yield pool
    except BrokenExecutor:
        raise SlovoError("files.process_died") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _begin(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))  # Ctrl+C reaches it with its parent
    threading.Thread(target=_end_with_parent, daemon=True).start()
    atexit.register(os._exit, 0)  # freeing its caches one by one would keep the parent waiting
    prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
