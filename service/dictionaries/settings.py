"""A client for a site, as the environment sets it up."""

import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from scrapers.client import Client, Pace
from scrapers.sites import Site

_MAX_SECONDS = 600


def seconds(variable: str, default: float, *, least: float = 0) -> float:
    setting = os.environ.get(variable, "").strip()
    try:
        value = float(setting.replace(",", ".") or default)
    except ValueError:
        value = -1
    if not least <= value <= _MAX_SECONDS:
        raise SlovoError(
            "scrape.bad_seconds", name=variable, value=repr(setting), least=least, most=_MAX_SECONDS
        )
    return value


def pace_of(site: Site) -> Pace:
    """Only a mirror or a test server may be asked faster than the default."""
    default = Pace()
    pause = seconds("SLOVO_SCRAPE_PAUSE", default.pause)
    timeout = seconds("SLOVO_SCRAPE_TIMEOUT", default.timeout, least=0.1)
    return Pace(max(pause, default.pause) if site.is_public else pause, timeout)


def bulk_client(home: Path, site: Site, on_wait: Callable[[Message], None]) -> Client:
    return Client(_checked_url(site), home / "sites", pace_of(site), on_wait=on_wait)


def single_try_client(home: Path, site: Site, deadline: float | None = None) -> Client:
    """For somebody who would rather hear of trouble than wait it out."""
    pace = pace_of(site)._replace(attempts=1)
    return Client(_checked_url(site), home / "sites", pace, deadline=deadline)


def _checked_url(site: Site) -> str:
    url = site.base_url
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise SlovoError("scrape.bad_address", name=site.variable, value=repr(url))
