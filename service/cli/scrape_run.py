"""A bulk run and a self-test as the terminal shows them."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from lexicon.errors import SlovoError
from lexicon.messages import Message, number
from lexicon.wordfile import read_words
from scrapers.pages import MAX_WORD
from service.cli import console
from service.cli.shared import open_judge
from service.dictionaries.crawl import Crawl, Tally, edition_headwords
from service.dictionaries.selftest import self_test
from service.dictionaries.settings import bulk_client, single_try_client
from service.dictionaries.sites import NAMES
from service.home import default_home

_LOG_SECONDS = 60  # between lines of progress, where they cannot be overwritten
_MAX_SHOWN = 10  # skipped lines


def run_self_test(site: str) -> int:
    home = default_home()
    passed = True
    with closing(single_try_client(home, site)) as client:
        for word, expected, fault in self_test(home, site, client):
            key = "scrape.probe_failed" if fault else "scrape.probe_passed"
            console.say(key, word=word, expected=expected, cause=fault)
            passed &= not fault
    console.say(f"scrape.self_test_{'passed' if passed else 'failed'}", site=NAMES[site])
    return 0 if passed else 1


def run_bulk(site: str, file: Path | None, limit: int | None, confirm: Callable[[], None]) -> int:
    home = default_home()
    progress = _Progress()
    with closing(bulk_client(home, site, progress.warn)) as client:
        confirm()
        words = _headwords(file) if file else edition_headwords(open_judge().edition)
        crawl = Crawl(home, site, client)
        crawl.plan(words)
        if site == "ssjc" and not crawl.lookup.is_trusted:
            console.warn("scrape.untested")
        console.warn("scrape.starting", **_numbers(crawl.tally))
        progress.start()
        try:
            for tally in crawl.run(limit, progress.warn):
                progress.show(tally)
        finally:
            progress.clear()
            console.say("scrape.finished", requests=crawl.lookup.requests, **_numbers(crawl.tally))
            if crawl.tally.waiting or crawl.tally.failed:
                console.say("scrape.resume")
    return 2 if crawl.tally.failed else 0


def _headwords(file: Path) -> Iterator[str]:
    """Only letters are sent: SSJČ would take anything else for a pattern."""
    usable = skipped = 0
    for line in read_words(file):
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
    return {name: number(count, console.language()) for name, count in counts.items()}


class _Progress:
    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._started = self._logged = 0.0
        self._width = 0

    def start(self) -> None:
        self._started = time.monotonic()

    def show(self, tally: Tally) -> None:
        now = time.monotonic()
        is_due = self._live or not self._logged or now - self._logged > _LOG_SECONDS
        if not tally.done or not (is_due or tally.done == tally.total):
            return
        self._logged = now
        left = (now - self._started) / tally.done * (tally.total - tally.done)
        line = console.words("scrape.progress", left=_duration(left), **_numbers(tally))
        if self._live:
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        else:
            print(line, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def warn(self, message: Message) -> None:
        self.clear()
        console.report(message)


def _duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if seconds >= 90 else f"{seconds:.0f} s"
