"""A bulk run and a self-test as the terminal shows them."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Step
from lexicon.support.textfile import Decoder
from scrapers.client import ForbiddenError, GaveUpError
from scrapers.pages import MAX_WORD, TemporaryError, UnrecognisedPageError
from scrapers.sites import Site
from service.cli.terminal import console
from service.cli.terminal.display import progress_bar
from service.cli.terminal.home import open_judge
from service.cli.terminal.word_files import file_words
from service.dictionaries.crawl import Crawl, Tally, edition_headwords
from service.dictionaries.selftest import self_test
from service.dictionaries.settings import bulk_client, single_try_client
from service.stores.home import default_home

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


def run_bulk(
    site: Site, file: Path | None, decoder: Decoder, limit: int | None, confirm: Callable[[], None]
) -> int:
    home = default_home()
    with closing(bulk_client(home, site, console.report)) as client:
        confirm()
        words = _headwords(file, decoder) if file else edition_headwords(open_judge().edition)
        crawl = Crawl(home, site, client)
        crawl.plan(words)
        if site.proves_absence and not crawl.lookup.is_trusted:
            console.warn("scrape.untested")
        console.warn("scrape.starting", **_numbers(crawl.tally))
        try:
            with _or_another_way(site), progress_bar() as report:
                for step in _steps(crawl.run(limit, report)):
                    report(step)
        finally:
            console.say("scrape.finished", requests=crawl.lookup.requests, **_numbers(crawl.tally))
            if crawl.tally.waiting or crawl.tally.failed:
                console.say("scrape.resume")
    if crawl.tally.failed:
        _tell_another_way(site)
    return 2 if crawl.tally.failed else 0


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


def _steps(tallies: Iterable[Tally]) -> Iterator[Step]:
    started = time.monotonic()
    shown = 0.0
    for tally in tallies:
        now = time.monotonic()
        is_due = sys.stderr.isatty() or not shown or now - shown > _LOG_SECONDS
        if tally.done and (is_due or tally.done == tally.total):
            shown = now
            left = _duration((now - started) / tally.done * (tally.total - tally.done))
            yield Step(tally.done / tally.total, "scrape.progress", left=left, **_numbers(tally))


def _duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if seconds >= 90 else f"{seconds:.0f} s"
