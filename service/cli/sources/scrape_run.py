"""A bulk run and a self-test as the terminal shows them."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import timestamp
from lexicon.support.messages import Step
from lexicon.support.textfile import Decoder
from scrapers.client import ForbiddenError, GaveUpError
from scrapers.pages import MAX_WORD, TemporaryError, UnrecognisedPageError
from scrapers.sites import Site
from service.cli.terminal import console
from service.cli.terminal.display import progress_bar
from service.cli.terminal.home import open_judge
from service.cli.terminal.word_files import file_words
from service.dictionaries.crawl import Crawl, Tally
from service.dictionaries.estimate import duration, estimate
from service.dictionaries.running import carry_out, claimed, close_killed
from service.dictionaries.selftest import self_test
from service.dictionaries.settings import bulk_client, single_try_client
from service.stores.home import default_home
from service.stores.sources.dictionaries_runs import Runs

_LOG_SECONDS = 60  # between lines of progress, where they cannot be overwritten
_MAX_SHOWN = 10  # skipped lines


def run_self_test(site: Site) -> int:
    home = default_home()
    passed = True
    with closing(single_try_client(home, site)) as client, _or_another_way(site):
        for word, expected, fault in self_test(home, site, client):
            key = "scrape.probe_failed" if fault else "scrape.probe_passed"
            console.say(key, word=word, expected=expected, cause=fault)
            passed &= not fault
    console.say(f"scrape.self_test_{'passed' if passed else 'failed'}", site=site.name)
    if not passed:
        _tell_another_way(site)
    return 0 if passed else 1


@contextmanager
def _or_another_way(site: Site) -> Iterator[None]:
    try:
        yield
    except (ForbiddenError, GaveUpError, TemporaryError, UnrecognisedPageError):
        _tell_another_way(site)
        raise


def _tell_another_way(site: Site) -> None:
    if message := site.other_way:
        console.report(message)


class Order(NamedTuple):
    """What the user asked a run for."""

    site: Site
    file: Path | None
    decoder: Decoder
    limit: int | None
    stop_at: datetime | None


def print_plan(order: Order) -> None:
    with _planned(order) as crawl:
        sys.stdout.writelines(f"{word}\n" for word in crawl.waiting(order.limit))


def run_bulk(order: Order, confirm: Callable[[], None]) -> int:
    home, site = default_home(), order.site
    with _planned(order) as crawl:
        confirm()
        if site.proves_absence and not crawl.lookup.is_trusted:
            console.warn("scrape.untested")
        if crawl.judge:
            close_killed(crawl.judge)
        stop_at = timestamp(order.stop_at) if order.stop_at else ""
        run = Runs(home).add(site.id, "", stop_at, order.limit)
        try:
            with (
                claimed(home, run),
                _or_another_way(site),
                progress_bar() as report,
                closing(carry_out(home, run, crawl, report)) as tallies,
            ):
                for step in _steps(tallies, order):
                    report(step)
        finally:
            console.say("scrape.finished", requests=crawl.lookup.requests, **_numbers(crawl.tally))
            if changed := Runs(home).change_count(run.id):
                console.say("runs.changed_at_terminal", number=console.count(changed), run=run.id)
            if crawl.tally.waiting or crawl.tally.failed:
                console.say("scrape.resume")
    if crawl.tally.failed:
        _tell_another_way(site)
    return 2 if crawl.tally.failed else 0


@contextmanager
def _planned(order: Order) -> Iterator[Crawl]:
    """It says what the run will take, and sends nothing."""
    home = default_home()
    if not order.file:
        open_judge()  # which builds an edition, if there is none
    with (
        closing(bulk_client(home, order.site, console.report)) as client,
        closing(Crawl(home, order.site, client)) as crawl,
    ):
        crawl.plan(_headwords(order.file, order.decoder) if order.file else None)
        console.warn("scrape.starting", **_numbers(crawl.tally))
        expected = estimate(home, order.site, crawl.tally.total(order.limit))
        for line in expected.lines(order.stop_at, console.language()):
            console.report(line)
        yield crawl


def _headwords(file: Path, decoder: Decoder) -> Iterator[str]:
    """Only letters are sent: SSJČ would take anything else for a pattern."""
    usable = skipped = 0
    for line in file_words(file, decoder):
        word = line.lower().removesuffix(" se").removesuffix(" si")
        if word.isalpha() and len(word) <= MAX_WORD:
            usable += 1
            yield word
        elif (skipped := skipped + 1) <= _MAX_SHOWN:
            console.warn("scrape.not_a_headword", text=console.printable(line[:MAX_WORD]))
    if skipped > _MAX_SHOWN:
        console.warn("scrape.more_skipped", number=skipped - _MAX_SHOWN)
    if not usable:
        raise SlovoError("scrape.no_headwords", path=file)


def _numbers(tally: Tally) -> dict[str, str]:
    counts = {**vars(tally), "done": tally.done}
    return {name: console.count(count) for name, count in counts.items()}


def _steps(tallies: Iterable[Tally], order: Order) -> Iterator[Step]:
    started = time.monotonic()
    shown = 0.0
    for tally in tallies:
        now, total = time.monotonic(), tally.total(order.limit)
        is_due = sys.stderr.isatty() or not shown or now - shown > _LOG_SECONDS
        if tally.done and (is_due or tally.done == total):
            shown = now
            left = (now - started) / tally.done * (total - tally.done)
            if order.stop_at:
                left = max(0, min(left, order.stop_at.timestamp() - time.time()))
            figures = {"left": duration(left), "total": console.count(total), **_numbers(tally)}
            yield Step(tally.done / total, "scrape.progress", **figures)
