"""The client's manners."""

import gzip
import threading
import time
from contextlib import closing
from email.utils import formatdate

import pytest

from lexicon.support.errors import SlovoError
from scrapers.client import Client, ForbiddenError, GaveUpError, Pace, turns
from scrapers.client.turns import OutOfTimeError
from scrapers.pages import MAX_PAGE, TemporaryError, UnrecognisedPageError
from scrapers.sites import SSJC
from service.dictionaries.settings import pace_of
from tests.support.dictionary_site import Reply


@pytest.fixture
def site(sites):
    sites["cas"].pages["/page"] = "obsah"
    return sites["cas"]


@pytest.fixture
def fetch(site, home):
    def run(path="page", deadline=None, **pace):
        with closing(
            Client(site.url, home, Pace(**{"pause": 0, **pace}), deadline=deadline)
        ) as client:
            return client.fetch(site.url + path, bytes.decode)

    return run


@pytest.fixture
def slept(monkeypatch):
    """The whole seconds that were waited, on a clock that only pretends to wait."""

    class Clock:
        ahead = 0
        monotonic = staticmethod(time.monotonic)

        def time(self):
            return self.ahead

        def sleep(self, seconds):
            self.ahead += seconds
            if seconds >= 1:
                waits.append(int(seconds))

    waits = []
    monkeypatch.setattr(turns, "time", Clock())
    return waits


def test_it_reads_robots_first_and_names_the_project(site, fetch):
    assert fetch() == "obsah"
    assert [request.path for request in site.requests] == ["/robots.txt", "/page"]
    assert all(request.agent.startswith("slovo/") for request in site.requests)


@pytest.mark.parametrize(
    "robots",
    ["User-agent: *\nDisallow: /page", "User-agent: slovo\nDisallow: /*ge$", Reply("", 403)],
)
def test_what_robots_forbid_is_not_asked(site, fetch, robots):
    site.pages["/robots.txt"] = robots
    with pytest.raises(ForbiddenError, match=f"{site.url}page"):
        fetch()
    assert site.asked == []


def test_nothing_is_asked_while_robots_cannot_be_read(site, fetch):
    site.pages["/robots.txt"] = Reply("", 500)
    with pytest.raises(TemporaryError):
        fetch()
    assert site.asked == []


def test_it_pauses_and_a_longer_crawl_delay_wins(site, fetch, slept):
    site.pages["/robots.txt"] = "User-agent: *\nCrawl-delay: 7"
    fetch(pause=2)
    fetch(pause=2)
    assert slept == [2, 7, 2]


def test_it_backs_off(site, fetch, slept):
    site.pages["/page"] = [Reply("", 500), Reply("", 502), "obsah"]
    assert fetch(pause=1.5) == "obsah"
    assert slept == [1, 15, 30]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(site, fetch, slept, as_date):
    header = formatdate(time.time() + 120, usegmt=True) if as_date else "120"
    site.pages["/page"] = [Reply("", 429, {"Retry-After": header}), "obsah"]
    assert fetch() == "obsah"
    assert 60 < slept[0] <= 120


def test_a_long_retry_after_stops_this_client_and_the_next(site, fetch):
    site.pages["/page"] = Reply("", 503, {"Retry-After": "7200"})
    for deadline in (None, time.monotonic() + 30):
        with pytest.raises(OutOfTimeError, match="wait another"):
            fetch(deadline=deadline)
    assert site.asked == ["/page"]


def test_it_stops_after_five_failures_in_a_row(site, fetch):
    site.pages["/page"] = Reply("", 500)
    with pytest.raises(GaveUpError, match="status 500"):
        fetch(attempts=99)
    assert len(site.asked) == 5


def test_a_redirect_within_the_site_is_followed(site, fetch):
    site.pages["/old"] = Reply("", 301, {"Location": "/page"})
    assert fetch("old") == "obsah"


def test_a_redirect_cannot_lead_off_the_site_or_past_robots(sites, site, fetch):
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /page"
    for target, error in (
        (sites["ssjc"].url, UnrecognisedPageError),
        ("/page", ForbiddenError),
        ("/?action=free", TemporaryError),
        ("/old", UnrecognisedPageError),
    ):
        site.pages["/old"] = Reply("", 302, {"Location": target})
        with pytest.raises(error):
            fetch("old", attempts=1)
    assert set(site.asked) == {"/old"}
    assert sites["ssjc"].requests == []


def test_robots_may_be_on_another_host_and_still_rule_this_one(sites, site, fetch):
    site.pages["/robots.txt"] = Reply("", 301, {"Location": sites["ssjc"].url + "rules.txt"})
    sites["ssjc"].pages["/rules.txt"] = "User-agent: *\nDisallow: /secret"
    assert fetch() == "obsah"
    with pytest.raises(ForbiddenError):
        fetch("secret")
    assert site.asked == ["/page"]


@pytest.mark.parametrize(
    ("sent", "asked"),
    [
        ("/kůň?x=Š".encode(), "/k%C5%AF%C5%88?x=%C5%A0"),
        (b"/k%C5%AF%C5%88", "/k%C5%AF%C5%88"),
        ("/kůň".encode("cp1250"), "/k%F9%F2"),
    ],
)
def test_a_redirect_is_asked_in_the_bytes_that_were_sent(site, fetch, sent, asked):
    site.pages["/old"] = Reply("", 302, {"Location": sent.decode("latin-1")})
    fetch("old")
    assert site.requests[-1].path == asked


@pytest.mark.slow
def test_the_time_limit_is_for_the_whole_reply(site, fetch):
    site.pages["/page"] = Reply("obsah", stall=True)
    with pytest.raises(TemporaryError, match="timed out"):
        fetch(timeout=1, attempts=1)


def test_a_time_out(site, fetch):
    site.pages["/page"] = Reply("obsah", delay=60)
    with pytest.raises(TemporaryError, match="timed out"):
        fetch(timeout=0.5, attempts=1)


def test_a_cut_reply_is_asked_for_again(site, fetch):
    site.pages["/page"] = [Reply("ob", cut=3), "obsah"]
    assert fetch() == "obsah"


@pytest.mark.parametrize("packed", [False, True])
def test_a_reply_past_the_cap_is_refused(site, fetch, packed):
    body = b"x" * (MAX_PAGE + 1)
    headers = {"Content-Encoding": "gzip"} if packed else None
    site.pages["/page"] = Reply(gzip.compress(body) if packed else body, 200, headers)
    with pytest.raises(UnrecognisedPageError, match="2 MB"):
        fetch()


def test_clients_take_turns(site, fetch):
    site.pages["/page"] = Reply("obsah", delay=0.05)
    threads = [threading.Thread(target=fetch) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(site.asked), site.overlaps) == (4, 0)


def test_the_public_site_cannot_be_asked_faster(monkeypatch):
    assert pace_of(SSJC).pause == 0
    monkeypatch.delenv("SLOVO_SSJC_URL")  # only the setting is read here
    assert pace_of(SSJC).pause == 1.5


def test_a_bad_setting_is_named(monkeypatch, slovo):
    monkeypatch.setenv("SLOVO_SCRAPE_PAUSE", "soon")
    with pytest.raises(SlovoError, match="SLOVO_SCRAPE_PAUSE"):
        pace_of(SSJC)
    monkeypatch.delenv("SLOVO_SCRAPE_PAUSE")
    monkeypatch.setenv("SLOVO_SSJC_URL", "127.0.0.1")
    assert "SLOVO_SSJC_URL" in slovo("scrape", "ssjc", "--self-test").err
