"""A rehearsal of a bulk run against a made-up site: started on the page, and killed twice."""

import sys
import time
from collections.abc import Callable
from importlib import import_module

from benchmarks._measure import scratch_home
from rules.words import STORED
from scrapers.sites import SSJC
from service.dictionaries.coverage import coverage
from service.judge import Judge
from service.stores.sources.dictionaries_runs import Runs
from service.web.dictionaries.worker import preview

HEADWORDS = 750  # with their homonyms and parents, a little over 2,000 requests
KILLS = (600, 1_400)
_RECOUNTED = range(2, 7)  # lengths


def run() -> None:
    rehearsal = import_module("tests.support.rehearsal")  # it has no types
    with scratch_home() as home:
        print(f"The plan: {_seconds(lambda: preview(home, SSJC, None)):.1f} s of CPU time")
        started = time.perf_counter()
        asked = rehearsal.rehearse(home, HEADWORDS, KILLS, 3600)
        each = (time.perf_counter() - started) / len(asked)
        print(
            f"{len(asked):,} requests for {Runs(home).latest(1)[0].done:,} headwords,"
            f" {len(asked) - len(set(asked))} of them repeated;"
            f" {each * 1000:.0f} ms each, {each / 1.5:.2f} of the pause",
            flush=True,
        )
        first, again = (_seconds(lambda: coverage(Judge(home))) for _ in range(2))
        print(f"The coverage: {first:.1f} s of CPU time, then {again:.2f} s", flush=True)
        report = rehearsal.reported(home)
        checks = {f"The report of {len(report):,} rows": report == rehearsal.expected_report(home)}
        for name in STORED:
            counts = rehearsal.counted(home, name, _RECOUNTED)
            expected = rehearsal.expected_counts(home, name, _RECOUNTED)
            checks[f"The coverage of {name}"] = counts == expected
    for name, is_right in checks.items():
        print(f"{name} is {'right' if is_right else 'WRONG'}")
    if not all(checks.values()):
        sys.exit(1)


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started
