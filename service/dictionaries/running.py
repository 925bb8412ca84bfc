"""A crawl as a stored run: anybody can watch or pause it, and it has a report."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from lexicon.support.errors import SlovoError
from lexicon.support.files import using
from lexicon.support.messages import Message
from service.dictionaries.crawl import Crawl, Tally
from service.dictionaries.report import Report
from service.judge import Judge
from service.stores.sources.dictionaries_runs import Run, Runs

_REPORT_SECONDS = 10
_LOCK_SECONDS = 2  # whoever only looks holds it for a moment


@contextmanager
def claimed(home: Path, run: Run, patience: float = _LOCK_SECONDS) -> Iterator[bool]:
    """Whether no other process or thread works on the run. None can until the block ends."""
    lock = FileLock(home / "sites" / f"run-{run.id}.lock")
    with using(home / "sites"), suppress(Timeout):
        (home / "sites").mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=patience)
    try:
        yield lock.is_locked
    finally:
        lock.release()


def is_alive(home: Path, run: Run) -> bool:
    with claimed(home, run, 0) as is_free:
        return not is_free


def close_killed(judge: Judge) -> None:
    """Finish the reports of runs that were killed at a terminal. A server resumes its own."""
    runs = Runs(judge.home)
    for run in runs.running():
        with claimed(judge.home, run, 0) as is_free:
            if is_free and not run.member and run.total:
                Report(judge, run).finish()
                runs.stop(run.id, "paused")


def carry_out(
    home: Path, run: Run, crawl: Crawl, warn: Callable[[Message], None]
) -> Generator[Tally, None, None]:
    """Go on with a claimed run until it is finished, paused or out of time."""
    runs, tally = Runs(home), crawl.tally
    tally.found, tally.missing, tally.failed = run.found, run.missing, run.failed
    report = Report(crawl.judge, run) if crawl.judge else None
    reported = time.monotonic()

    def note(trouble: Message) -> None:
        runs.note_trouble(run.id, trouble)
        warn(trouble)

    def save() -> None:
        requests = run.requests + crawl.lookup.requests
        total = tally.total(run.most)
        runs.count(run.id, total, tally.found, tally.missing, tally.failed, requests)

    def wind_up() -> None:
        save()
        if report:
            report.finish()

    save()
    try:
        with closing(crawl.run(run.most, note)) as steps:
            while _is_wanted(runs.find(run.id)) and next(steps, None):
                save()
                if report and time.monotonic() - reported > _REPORT_SECONDS:
                    report.catch_up()
                    reported = time.monotonic()
                yield tally
    except SlovoError as error:
        runs.note_trouble(run.id, error.message)
        wind_up()
        runs.stop(run.id, "failed")
        raise
    except (KeyboardInterrupt, GeneratorExit):
        wind_up()
        runs.stop(run.id, "paused")
        raise
    wind_up()
    runs.stop(run.id, "finished" if tally.done >= tally.total(run.most) else "paused")


def _is_wanted(run: Run | None) -> bool:
    if not run or run.state != "running":
        return False
    return not run.stop_at or datetime.now(UTC) < datetime.fromisoformat(run.stop_at)
