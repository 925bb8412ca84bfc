"""What a run will take, and when it is to stop."""

import re
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.messages import Language, Message, number
from scrapers.sites import Site
from service.dictionaries.settings import pace_of
from service.stores.sources.dictionaries_runs import Runs

_REQUESTS_EACH = 1.5  # homonyms and parents take more than one; earlier runs tell better
_ENOUGH_TO_TELL = 200  # headwords
_REPLY_SECONDS = 0.3


class Estimate(NamedTuple):
    headwords: int
    requests: int
    seconds: float

    def lines(self, stop_at: datetime | None, language: Language) -> list[Message]:
        headwords, requests = (number(count, language) for count in self[:2])
        took = duration(self.seconds)
        lines = [Message("runs.estimate", headwords=headwords, requests=requests, time=took)]
        if stop_at and (left := (stop_at - _now()).total_seconds()) < self.seconds:
            reached = number(round(self.headwords * left / self.seconds), language)
            when = {"clock": f"{stop_at:%H:%M}", "time": duration(left)}
            lines.append(Message("runs.estimate_until", headwords=reached, **when))
        return lines


def estimate(home: Path, site: Site, headwords: int) -> Estimate:
    asked, sent = Runs(home).headwords_and_requests(site.id)
    requests = round(headwords * (sent / asked if asked >= _ENOUGH_TO_TELL else _REQUESTS_EACH))
    return Estimate(headwords, requests, requests * (pace_of(site).pause + _REPLY_SECONDS))


def stop_time(typed: str) -> datetime | None:
    """The next moment at which this computer's clock shows the time, if one is given."""
    if not typed.strip():
        return None
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:[:.]([0-5]\d))?", typed.strip())
    if not found:
        raise SlovoError("runs.bad_time", text=quoted(typed))
    today = datetime.combine(_now().date(), time(int(found[1]), int(found[2] or 0)))
    return (today + timedelta(days=today.astimezone() <= _now())).astimezone()


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if seconds >= 90 else f"{seconds:.0f} s"


def _now() -> datetime:
    return datetime.now().astimezone()
