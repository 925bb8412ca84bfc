"""Keeping the committee's tables up with the commands that change many verdicts."""

import sys
import threading
from contextlib import suppress

from lexicon.support.errors import SlovoError
from service.cli import console
from service.judge import Judge
from service.stores.home import default_home

_QUIET_SECONDS = 2


def prepare_tables() -> None:
    """So that the first page need not wait. If it fails, the server tries again and says why."""
    from service.committee.tables.cache import VerdictCache  # slow to import

    sys.stdout.flush()
    notice = threading.Timer(_QUIET_SECONDS, console.warn, ["browse.preparing"])
    notice.start()
    try:
        with suppress(SlovoError, OSError):
            VerdictCache(Judge(default_home())).keep_up()
    finally:
        notice.cancel()
