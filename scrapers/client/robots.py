"""A site's robots.txt, and a copy that spares a referee one request."""

import time
from contextlib import suppress
from pathlib import Path

from protego import Protego

from lexicon.support.files import replacing
from scrapers.client.transport import AGENT, Reply
from scrapers.pages import TemporaryError

_FRESH_SECONDS = 3600
REFUSALS = (401, 403)
_NOTHING_ALLOWED = "# refused\nUser-agent: *\nDisallow: /\n"


class Rules:
    def __init__(self, text: str, read_at: float) -> None:
        self.text = text
        self._read_at = read_at
        self._parsed = Protego.parse(text)

    def allows(self, url: str) -> bool:
        return self._parsed.can_fetch(url, AGENT)

    @property
    def was_refused(self) -> bool:
        """Then it may be a filter on the way that forbids, and not the site."""
        return self.text == _NOTHING_ALLOWED

    def delay(self) -> float:
        return self._parsed.crawl_delay(AGENT) or 0

    def is_stale(self) -> bool:
        return abs(time.time() - self._read_at) > _FRESH_SECONDS


def read(reply: Reply) -> Rules:
    text = reply.content.decode("utf-8-sig", "replace")
    if "action=busy" in text or "server je přetížen" in text:
        raise TemporaryError("scrape.busy")
    if reply.status in REFUSALS:
        text = _NOTHING_ALLOWED
    elif reply.status != 200 or text.lstrip().startswith("<"):
        text = ""  # the site has no such file
    return Rules(text, time.time())


def recall(stem: Path) -> Rules | None:
    path = stem.with_suffix(".robots")
    try:
        return Rules(path.read_text("utf-8"), path.stat().st_mtime)
    except (OSError, ValueError):
        return None


def keep(stem: Path, rules: Rules) -> None:
    """By renaming, as half a file would allow too much. Without a copy we just ask again."""
    with suppress(OSError), replacing(stem.with_suffix(".robots")) as file:
        file.write(rules.text.encode())
