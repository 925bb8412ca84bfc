"""The turn clock. Times are seconds on the game's own clock, and are passed in."""

from typing import NamedTuple


class Clock(NamedTuple):
    allowed: int  # 0: this game has no clock
    left: float  # at `since`
    since: float | None  # None: it stands
    paused: bool = False
    announced: bool = False  # the player has announced a play, which is being entered

    def left_at(self, now: float) -> float:
        spent = 0.0 if self.since is None else max(0.0, now - self.since)
        return round(max(0.0, self.left - spent), 3)

    def expired(self, now: float) -> bool:
        return self.allowed > 0 and self.left_at(now) == 0

    def held(self, now: float) -> "Clock":
        return self._replace(left=self.left_at(now), since=None)

    def released(self, now: float) -> "Clock":
        """Running again, unless something else still holds it."""
        stands = self.paused or self.announced or not self.allowed
        return self._replace(left=self.left_at(now), since=None if stands else now)


def fresh_clock(seconds: int, now: float, *, paused: bool = False) -> Clock:
    return Clock(seconds, seconds, None, paused).released(now)
