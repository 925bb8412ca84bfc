"""The runs that members start. They work in a thread of the server, and go on after a restart."""

import threading
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.fields import timestamp
from scrapers.sites import DICTIONARY_SITES, Site
from service.dictionaries.crawl import Crawl
from service.dictionaries.estimate import Estimate, estimate, stop_time
from service.dictionaries.running import carry_out, claimed, close_killed, is_alive
from service.dictionaries.selftest import self_test
from service.dictionaries.settings import bulk_client, single_try_client
from service.judge import Judge
from service.stores.sources.dictionaries import Dictionaries
from service.stores.sources.dictionaries_runs import Run, Runs

_STARTING = threading.Lock()
_FIRST_SHOWN = 20  # headwords
_RECENT = 10  # runs, of which one may still be winding up


def preview(home: Path, site: Site, limit: int | None) -> tuple[Estimate, list[str]]:
    """What a run would take, and its first headwords. It sends nothing."""
    _refuse_a_second(home)
    with (
        closing(single_try_client(home, site)) as client,
        closing(Crawl(home, site, client)) as crawl,
    ):
        crawl.plan()
        total = crawl.tally.total(limit)
        return estimate(home, site, total), crawl.waiting(_FIRST_SHOWN)[:total]


def start(
    judge: Judge, site: Site, member: str, stop_at: datetime | None, most: int | None
) -> None:
    with _STARTING:
        _make_way(judge)
        until = timestamp(stop_at) if stop_at else ""
        _in_background(judge.home, Runs(judge.home).add(site.id, member, until, most).id)


def resume(judge: Judge, run: Run) -> None:
    """It stops at the same time of day as before."""
    clock = run.stop_at and f"{datetime.fromisoformat(run.stop_at).astimezone():%H:%M}"
    stop_at = stop_time(clock)
    with _STARTING:
        _make_way(judge)
        Runs(judge.home).resume(run.id, timestamp(stop_at) if stop_at else "")
        _in_background(judge.home, run.id)


def go_on(home: Path) -> None:
    """For a server that starts. A store that cannot be read is reported by the page."""
    with suppress(SlovoError):
        for run in Runs(home).running():
            if run.member:
                _in_background(home, run.id)


def is_under_way(home: Path, run: Run) -> bool:
    """A member's run may be about to begin, and a paused one still waiting for a reply."""
    return (run.state == "running" and bool(run.member)) or is_alive(home, run)


def _make_way(judge: Judge) -> None:
    close_killed(judge)
    _refuse_a_second(judge.home)


def _refuse_a_second(home: Path) -> None:
    if any(is_under_way(home, run) for run in Runs(home).latest(_RECENT)):
        raise SlovoError("runs.under_way")


def _in_background(home: Path, run_id: int) -> None:
    threading.Thread(target=_work, args=(home, run_id), daemon=True).start()


def _work(home: Path, run_id: int) -> None:
    runs = Runs(home)
    if not (run := runs.find(run_id)):
        return
    with claimed(home, run) as is_ours:
        if not is_ours:  # another server on this home has it
            return
        try:
            _crawl(home, run)
        except SlovoError as error:
            runs.note_trouble(run_id, error.message)
        finally:
            runs.stop(run_id, "failed")  # unless it has ended in another way


def _crawl(home: Path, run: Run) -> None:
    site = DICTIONARY_SITES[run.site]
    _pass_self_test(home, site)
    with (
        closing(bulk_client(home, site, lambda message: None)) as client,
        closing(Crawl(home, site, client)) as crawl,
    ):
        crawl.plan()
        for _ in carry_out(home, run, crawl, lambda message: None):
            pass


def _pass_self_test(home: Path, site: Site) -> None:
    """Without it an evening's "not found" would prove nothing, and a member has no terminal."""
    with closing(single_try_client(home, site)) as client:
        earlier = Dictionaries(home).self_test(site.id, client.base_url)
        if not (earlier and earlier.passed):
            findings = list(self_test(home, site, client))
            if any(finding.fault for finding in findings):
                raise SlovoError("scrape.self_test_failed", site=site.name)
