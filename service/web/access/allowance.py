"""How many different words of each imported list one address has been shown today."""

import math
import sys
import time
from collections.abc import Mapping
from typing import NamedTuple

from rules.words.lists import ClosedList
from service.web.http.errors import BusyError

DAILY_WORDS = 5_000  # enough for a class behind one address
_DAY = 24 * 3600
_MOST_REMEMBERED = 1_000_000  # words, of all addresses together


class AllowanceError(BusyError):
    """The address has had its words for today."""


class _Day(NamedTuple):
    ends_at: float
    words: set[str]


class Allowance:
    """An address's day starts with its first word. Use it on the event loop only."""

    def __init__(self) -> None:
        self._days: dict[tuple[str, str], _Day] = {}  # the oldest first
        self._remembered = 0

    def spend(self, address: str, shown: Mapping[ClosedList, set[str]]) -> None:
        """Count the words that are new today, or raise AllowanceError and count none."""
        now = time.monotonic()
        self._forget_old(now)
        days = {
            closed: self._days.get((address, closed.checksum), _Day(now + _DAY, set()))
            for closed, words in shown.items()
            if words
        }
        for closed, day in days.items():
            if len(day.words) + len(shown[closed] - day.words) > DAILY_WORDS:
                hours = math.ceil((day.ends_at - now) / 3600)
                raise AllowanceError("web.list_allowance", list=closed.name, hours=hours)
        for closed, day in days.items():
            new = shown[closed] - day.words
            day.words.update(map(sys.intern, new))
            self._remembered += len(new)
            self._days[address, closed.checksum] = day

    def _forget_old(self, now: float) -> None:
        while self._days:
            key, oldest = next(iter(self._days.items()))
            if oldest.ends_at > now and self._remembered <= _MOST_REMEMBERED:
                return
            self._remembered -= len(self._days.pop(key).words)
