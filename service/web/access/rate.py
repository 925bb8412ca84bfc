"""Limits on how often one visitor may do a thing."""

import math
import time
from ipaddress import IPv6Address, IPv6Network

from lexicon.support.recent import Recent
from service.web.http.errors import BusyError
from service.web.http.request import WebRequest

_MAX_VISITORS = 10_000


def network_of(address: str) -> str:
    """What counts as one address. Under IPv6 one household has a whole /64 to choose from."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


class Rate:
    """`count` uses at once, regained evenly over `seconds`. Use it on the event loop only."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._step = seconds / count
        self._rested_at = Recent[tuple[str, str], float](_MAX_VISITORS)

    def spend(self, request: WebRequest, uses: int = 1, *, on: str = "") -> None:
        """Count uses by the visitor's address, apart for each `on`, or raise BusyError."""
        now, key = time.monotonic(), (network_of(request.address), on)
        rested_at = max(now, self._rested_at.get(key, now)) + uses * self._step
        if (wait := rested_at - now - self._seconds) > 1e-6:
            raise BusyError("web.too_often", seconds=math.ceil(wait))
        self._rested_at[key] = rested_at
