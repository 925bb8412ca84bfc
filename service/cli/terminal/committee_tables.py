"""Keeping the committee's tables up with the commands that change many verdicts."""

import gc
import sys
import threading

from service.cli.terminal import console
from service.stores.home import default_home

_QUIET_SECONDS = 2


def prepare_tables() -> None:
    from service.committee.tables.cache import prepare  # slow to import

    sys.stdout.flush()
    gc.set_threshold(1_000_000)  # the forms hold no cycles, so collecting only costs time
    notice = threading.Timer(_QUIET_SECONDS, console.warn, ["browse.preparing"])
    notice.start()
    try:
        prepare(default_home())
    finally:
        notice.cancel()
