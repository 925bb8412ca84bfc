"""One request at a time to a site, with a pause after each, across threads and processes."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from lexicon.support.errors import SlovoError
from lexicon.support.files import using

_YIELD = 0.1  # of a pause: how much later a bulk run wakes than a referee's look-up


class OutOfTimeError(SlovoError):
    """Our turn would come later than we can wait."""


@dataclass
class Turn:
    retry_after: float = 0


class Turns:
    def __init__(self, folder: Path, host: str) -> None:
        self.stem = folder / re.sub(r"\W", "_", host)
        self._lock = FileLock(self.stem.with_suffix(".lock"))
        self._note = self.stem.with_suffix(".wait")

    @contextmanager
    def take(self, pause: float, patience: float, *, urgent: bool) -> Iterator[Turn]:
        """Wait for the turn. The lock is not held while waiting, so that others can go first."""
        give_up = time.monotonic() + patience
        while True:
            if (wait := self.remaining()) > give_up - time.monotonic():
                key = "scrape.told_to_wait" if wait > pause else "scrape.out_of_time"
                raise OutOfTimeError(key, seconds=round(wait))
            time.sleep(wait + (0 if urgent else pause * _YIELD))
            with self._locked(give_up - time.monotonic()):
                if self.remaining():
                    continue
                self._write(pause)  # in case we are killed while the site is still working
                turn = Turn()
                try:
                    yield turn
                finally:
                    self._write(max(pause, turn.retry_after))
                return

    def hold(self, seconds: float, patience: float) -> None:
        """Keep everybody off the site for a while."""
        with self._locked(patience):
            self._write(max(seconds, self.remaining()))

    def remaining(self) -> float:
        try:
            since, seconds = map(float, self._note.read_text("ascii").split())
        except (OSError, ValueError):
            return 0
        elapsed = time.time() - since
        return max(0, seconds - elapsed) if elapsed > -1 else 0  # the clock may be set back

    def _write(self, seconds: float) -> None:
        with using(self._note):
            self._note.write_text(f"{time.time()} {seconds}", "ascii")

    @contextmanager
    def _locked(self, patience: float) -> Iterator[None]:
        with using(self.stem.parent):
            self.stem.parent.mkdir(parents=True, exist_ok=True)
            try:
                held = self._lock.acquire(timeout=max(patience, 0), poll_interval=0.02)
            except Timeout:
                raise OutOfTimeError("scrape.no_turn") from None
        with held:
            yield
