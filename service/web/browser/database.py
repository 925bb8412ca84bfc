"""The committee's tables as a Datasette database, which follows the home without a restart."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from datasette import NotFound
from datasette.database import Database

from lexicon.support.errors import SlovoError
from service.committee.tables.cache import VerdictCache
from service.judge import Judge
from service.web.browser.mirror import Mirror
from service.web.browser.sorting import well_sorted
from service.web.browser.tables import LINKS, TABLES
from service.web.http.errors import BusyError
from service.web.http.pools import AMENDING, DOWNLOADS, MIRRORING, QUERIES, STOPPING
from service.web.http.request import WebRequest

T = TypeVar("T")
NAME = "db"
KNOWN_COUNT = "_count"  # a parameter that spares Datasette counting the rows
_COUNTING_MS = 500
# Seconds that a request waits for the verdicts. A browser then gets a page that reloads itself.
_BROWSERS_PATIENCE, _PATIENCE = 5, 120
_DOWNLOAD_SECONDS = 120
_STOP_DOWNLOAD = ContextVar[Callable[[], bool] | None]("stop_download", default=None)


class UpdatingError(SlovoError):
    """The error page reloads itself."""

    status = 503


def database(request: WebRequest) -> "CommitteeDatabase":
    found: CommitteeDatabase = request.datasette.get_database(NAME)
    return found


@contextmanager
def downloading(unless: Callable[[], bool] = lambda: False) -> Iterator[None]:
    """Its queries get minutes instead of seconds, in threads that no page waits for."""
    end = time.monotonic() + _DOWNLOAD_SECONDS
    before = _STOP_DOWNLOAD.set(lambda: unless() or STOPPING.is_set() or time.monotonic() > end)
    try:
        yield
    finally:
        _STOP_DOWNLOAD.reset(before)


class CommitteeDatabase(Database):  # type: ignore[misc]
    """Our views are temporary and have no keys of their own, so Datasette is told of both here."""

    def __init__(self, datasette: Any, judge: Judge) -> None:
        super().__init__(datasette, is_memory=True)
        self._judge = judge
        self._mirror = Mirror(judge)
        self._following = threading.Lock()
        self.verdicts = VerdictCache(judge)

    def start_catching_up(self) -> None:
        """For whoever will soon want a table. An error is left for their own `catch_up`."""
        _in_background(MIRRORING.run(self._refresh_records))
        _in_background(AMENDING.run(self._refresh_verdicts, ""))

    async def catch_up(self, request: WebRequest, table: str = "") -> None:
        """Take in what has changed for this table, or for all."""
        await MIRRORING.run(self._refresh_records)
        if table not in TABLES or TABLES[table].judged:
            work = _in_background(AMENDING.run(self._refresh_verdicts, request.raw.query_string))
            is_page = (
                "text/html" in request.raw.headers.get("accept", "") and "." not in request.raw.path
            )
            await asyncio.wait([work], timeout=_BROWSERS_PATIENCE if is_page else _PATIENCE)
            if not work.done():
                raise UpdatingError("browse.updating")
            work.result()

    def _refresh_records(self) -> None:
        self._follow_edition()
        self._mirror.refresh()

    def _refresh_verdicts(self, asked: str) -> None:
        self._follow_edition()
        self.verdicts.keep_up(asked, _stop_with_the_server)

    def _follow_edition(self) -> None:
        with self._following:
            if self.verdicts.edition.id != self._judge.edition.id:
                self.verdicts = VerdictCache(self._judge)

    async def execute_fn(self, fn: Callable[[sqlite3.Connection], T]) -> T:
        stop = _STOP_DOWNLOAD.get()

        def run() -> T:
            # Connecting takes a millisecond, and then nothing keeps an old edition open.
            with closing(self._mirror.connect(self.verdicts)) as connection:
                if stop:
                    connection.run_until(stop)
                return fn(connection)

        return await (DOWNLOADS if stop else QUERIES).run(run)

    async def execute(self, sql: str, params: Any = None, **options: Any) -> Any:
        """Two of a table page's queries need help on millions of rows."""
        if sql.startswith("select count(*) from ") and not options:
            options["custom_time_limit"] = _COUNTING_MS
            if KNOWN_COUNT in (params or ()):
                sql = f"select :{KNOWN_COUNT}"
        sql = well_sorted(sql, params if isinstance(params, dict) else {})
        return await super().execute(sql, params, **options | {"log_sql_errors": False})

    async def table_names(self) -> list[str]:
        return list(TABLES)

    async def table_exists(self, table: str) -> bool:
        return table in TABLES

    async def get_view_definition(self, view: str) -> str | None:
        """Datasette pages a view by a slow offset, and a table by its key."""
        return view if view in TABLES and not TABLES[view].large else None

    async def primary_keys(self, table: str) -> list[str]:
        if table not in TABLES:
            raise NotFound(table)
        return list(TABLES[table].keys)

    async def get_all_foreign_keys(self) -> dict[str, dict[str, list[dict[str, str]]]]:
        """A row's page counts the rows that point to it. `cells` makes the links that lead out."""
        return {
            name: {
                "incoming": [
                    {"other_table": other, "other_column": column, "column": spec.keys[0]}
                    for other, column in LINKS.get(name, ())
                ]
            }
            for name, spec in TABLES.items()
        }


def _in_background(work: Awaitable[None]) -> asyncio.Future[None]:
    future = asyncio.ensure_future(work)
    future.add_done_callback(lambda done: done.cancelled() or done.exception())
    return future


def _stop_with_the_server() -> None:
    if STOPPING.is_set():
        raise BusyError("web.busy")
