"""The one polite client. Every request to a dictionary's site goes through it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import unquote, urljoin, urlsplit

import requests

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from scrapers.client import robots
from scrapers.client.transport import Reply, get, open_session
from scrapers.client.turns import OutOfTimeError, Turns
from scrapers.pages import TemporaryError, UnrecognisedPageError, unrecognised

MAX_FAILURES = 5  # in a row
_MAX_REDIRECTS = 5
_BACK_OFF = 10  # pauses after the first failure; it doubles with each further one
_LONGEST_WAIT = 15 * 60
_MARGIN = 2  # seconds

T = TypeVar("T")


class Pace(NamedTuple):
    pause: float = 1.5  # seconds from one reply to the next request
    timeout: float = 30  # for a whole reply
    attempts: int = 3  # for one page


class ForbiddenError(SlovoError):
    """robots.txt does not let a program ask for this. A person may still open the link."""


class RefusedError(UnrecognisedPageError):
    """The site, or a filter on the way, will not let us in. That is no sign of a changed site."""

    def __init__(self, url: str) -> None:
        super().__init__("scrape.refused", page=url, reason=Message("scrape.why_refused"))


class GaveUpError(SlovoError):
    """Too many requests failed in a row."""


class Client:
    """For one site and one thread. Clients that share a `folder` take turns, in any process.

    With a `deadline` (of `time.monotonic`) somebody is waiting: the client goes before a bulk
    run, relies on a recent copy of robots.txt, and never waits past that time.
    """

    def __init__(
        self,
        base_url: str,
        folder: Path,
        pace: Pace,
        *,
        deadline: float | None = None,
        on_wait: Callable[[Message], None] = lambda message: None,
    ) -> None:
        self.base_url = base_url
        self._pace = pace
        self._deadline = deadline
        # A request that is abandoned can leave Příručka busy for minutes, so none starts late.
        self._margin = min(_MARGIN, (deadline - time.monotonic()) / 6) if deadline else 0
        self._on_wait = on_wait
        self._session = open_session()
        self._turns = Turns(folder, urlsplit(base_url).netloc)
        self._rules = robots.recall(self._turns.stem) if deadline else None
        self._failures = 0

    def close(self) -> None:
        self._session.close()

    def allows(self, url: str) -> bool:
        if self._rules is None or self._rules.is_stale():
            address = urljoin(self.base_url, "/robots.txt")
            self._rules = self._persist(lambda: robots.read(self._follow(address, ruled=False)))
            robots.keep(self._turns.stem, self._rules)
        return self._rules.allows(url)

    def fetch(self, url: str, read: Callable[[bytes], T], *, must_exist: bool = False) -> T:
        """What `read` makes of the page. If it raises a TemporaryError, we wait and ask again."""
        if not self.allows(url):
            was_refused = self._rules is not None and self._rules.was_refused
            key = "scrape.refused" if was_refused else "scrape.forbidden"
            raise ForbiddenError(key, link=url, page=url)
        result = self._persist(lambda: _read(url, self._follow(url, ruled=True), read, must_exist))
        self._failures = 0
        return result

    def _persist(self, attempt: Callable[[], T]) -> T:
        tries = 0
        while True:
            try:
                return attempt()
            except (TemporaryError, UnrecognisedPageError) as error:
                tries += 1
                self._failures += 1
                if self._failures >= MAX_FAILURES:
                    raise GaveUpError(
                        "scrape.gave_up", failures=self._failures, cause=error.message
                    ) from None
                if isinstance(error, UnrecognisedPageError) or self._pace.attempts == 1:
                    raise
                delay = self._pace.pause * _BACK_OFF * 2 ** (self._failures - 1)
                seconds = round(max(delay, self._turns.remaining()))
                if seconds > _LONGEST_WAIT:
                    raise OutOfTimeError("scrape.told_to_wait", seconds=seconds) from None
                self._turns.hold(delay, _LONGEST_WAIT)
                if tries >= self._pace.attempts:
                    raise
                self._on_wait(Message("scrape.waiting", cause=error.message, seconds=seconds))

    def _follow(self, url: str, *, ruled: bool) -> Reply:
        """Each hop is a request like any other: in turn, on this site, and within its rules.

        Only robots.txt, which is not `ruled`, may be on another host (RFC 9309, 2.3.1.2).
        """
        first = url
        for _ in range(_MAX_REDIRECTS + 1):
            reply = self._request(url)
            if reply.status == 429 or reply.status == 408 or reply.status >= 500:
                raise TemporaryError("scrape.status", page=url, status=reply.status)
            if not reply.location:
                return reply
            url = reply.location
            is_web = urlsplit(url).scheme in ("http", "https")
            if not is_web or (ruled and not _is_same_site(self.base_url, url)):
                raise unrecognised(first, "moved", target=ascii(url)[1:-1][:200])
            if "action=free" in unquote(url):  # the busy page's way to jump the queue
                raise TemporaryError("scrape.busy")
            if ruled and not self.allows(url):
                raise ForbiddenError("scrape.forbidden", link=first)
        raise unrecognised(first, "redirects")

    def _request(self, url: str) -> Reply:
        pause = max(self._pace.pause, self._rules.delay() if self._rules else 0)
        patience = self._left(_LONGEST_WAIT) - self._margin
        with self._turns.take(pause, patience, urgent=bool(self._deadline)) as turn:
            try:
                reply = get(self._session, url, self._left(self._pace.timeout))
            except requests.exceptions.SSLError:
                raise GaveUpError("scrape.certificate", page=url) from None
            turn.retry_after = reply.retry_after
        return reply

    def _left(self, most: float) -> float:
        if self._deadline is None:
            return most
        if (left := self._deadline - time.monotonic()) <= 0:
            raise OutOfTimeError("scrape.out_of_time")
        return min(most, left)


def _read(url: str, reply: Reply, read: Callable[[bytes], T], must_exist: bool) -> T:
    if reply.status in robots.REFUSALS:
        raise RefusedError(url)
    # A site may well send its "not found" page with status 404.
    if reply.status != 200 and (must_exist or reply.status != 404):
        raise unrecognised(url, "status", status=reply.status)
    if urlsplit(url).query and not urlsplit(reply.url).query:
        # The front page has a search form and no entry, just as "not found" has.
        raise unrecognised(url, "moved", target=ascii(reply.url)[1:-1][:200])
    try:
        return read(reply.content)
    except UnrecognisedPageError:
        if reply.status == 200:
            raise
        raise unrecognised(url, "status", status=reply.status) from None


def _is_same_site(base_url: str, url: str) -> bool:
    base, other = urlsplit(base_url), urlsplit(url)
    return other.netloc.lower() == base.netloc.lower() and other.scheme in (base.scheme, "https")
