"""A second process for the build, which never outlives it."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from lexicon.support.errors import SlovoError


@contextmanager
def second_core() -> Iterator[ProcessPoolExecutor]:
    # Spawned everywhere, as on Windows; a fork would also inherit the build's lock.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
    try:
        yield pool
    except BrokenExecutor:
        raise SlovoError("opendata.worker_died") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _prepare() -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
