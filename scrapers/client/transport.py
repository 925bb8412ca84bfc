"""One request, with limits on its time and size."""

import string
import threading
import time
from concurrent.futures import Future
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import PackageNotFoundError, version
from typing import NamedTuple
from urllib.parse import quote, urljoin

import requests
import urllib3

from lexicon.support.textfile import MEGABYTE
from scrapers.pages import MAX_PAGE, TemporaryError, unrecognised

AGENT = "slovo"
_LONGEST_RETRY_AFTER = 24 * 3600


class Reply(NamedTuple):
    url: str
    status: int
    content: bytes
    location: str  # where it redirects
    retry_after: float


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """None, or requests would read a redirect's body, however long, even if not following."""


def open_session() -> requests.Session:
    try:
        release = version("slovo")
    except PackageNotFoundError:
        release = "0"
    session = _Session()
    session.headers["User-Agent"] = f"{AGENT}/{release} (a referee for Czech word games)"
    return session


def get(session: requests.Session, url: str, seconds: float) -> Reply:
    """Redirects are not followed. A certificate that fails is left to the caller."""
    reply: Future[Reply] = Future()

    def ask() -> None:
        try:
            reply.set_result(_ask(session, url, seconds))
        except Exception as error:
            reply.set_exception(error)

    # A socket's time-out is for each read, and none covers looking up the host's name.
    threading.Thread(target=ask, daemon=True).start()
    try:
        return reply.result(seconds)
    except requests.exceptions.SSLError:
        raise
    except (requests.Timeout, urllib3.exceptions.TimeoutError, TimeoutError):
        raise TemporaryError("scrape.timeout", page=url, seconds=max(1, round(seconds))) from None
    except requests.RequestException:
        raise TemporaryError("scrape.unreachable", page=url) from None
    except urllib3.exceptions.HTTPError:
        raise TemporaryError("scrape.cut", page=url) from None
    except ValueError:
        raise unrecognised(url, "redirects") from None


def _ask(session: requests.Session, url: str, seconds: float) -> Reply:
    deadline = time.monotonic() + seconds
    with session.get(url, timeout=seconds, stream=True, allow_redirects=False) as response:
        # Headers are read as Latin-1, which gives back the very bytes that the site sent.
        location = response.headers["Location"].encode("latin-1") if response.is_redirect else b""
        return Reply(
            url,
            response.status_code,
            b"" if location else _body(response, url, deadline),
            urljoin(url, quote(location, safe=string.punctuation)) if location else "",
            _retry_after(response.headers.get("Retry-After", "").strip()),
        )


def _body(response: requests.Response, url: str, deadline: float) -> bytes:
    content = bytearray()
    # read1 returns what has come, so we hang up on a reply that drips past the deadline.
    while chunk := response.raw.read1(65_536, decode_content=True):
        content += chunk
        if len(content) > MAX_PAGE:
            raise unrecognised(url, "too_large", limit=MAX_PAGE // MEGABYTE)
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(content)


def _retry_after(header: str) -> float:
    """Given in seconds or as a date."""
    try:
        if header.isdecimal():
            seconds = float(header)
        else:
            moment = parsedate_to_datetime(header)
            moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
            seconds = (moment - datetime.now(UTC)).total_seconds()
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), _LONGEST_RETRY_AFTER)
