"""Limits on how often one visitor may do a thing."""

import math
import time

from service.web.http.errors import BusyError
from service.web.http.request import WebRequest

_MAX_VISITORS = 10_000


class Rate:
    """`count` uses at once, regained evenly over `seconds`. Use it on the event loop only."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._step = seconds / count
        self._rested_at: dict[tuple[str, str], float] = {}

    def spend(self, request: WebRequest, uses: int = 1, *, on: str = "") -> None:
        """Count uses by the visitor's address, apart for each `on`, or raise BusyError."""
        now, key = time.monotonic(), (request.address, on)
        rested_at = max(now, self._rested_at.get(key, now)) + uses * self._step
        if (wait := rested_at - now - self._seconds) > 1e-6:
            raise BusyError("web.too_often", seconds=math.ceil(wait))
        self._rested_at.pop(key, None)
        self._rested_at[key] = rested_at
        if len(self._rested_at) > _MAX_VISITORS:
            del self._rested_at[next(iter(self._rested_at))]
