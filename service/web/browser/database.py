"""The mirror as a Datasette database, which follows rebuilds and rulings without a restart."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from datasette.database import Database

from lexicon.support.errors import SlovoError
from lexicon.support.sqlite import explained
from service.judge import Judge
from service.web.browser.mirror import Mirror
from service.web.browser.tables import TABLES
from service.web.pools import MIRRORING, QUERIES

T = TypeVar("T")
NAME = "committee"
_PATIENCE = 8  # seconds that a page waits for the mirror


class UpdatingError(SlovoError):
    """The error page reloads itself."""

    status = 503


class CommitteeDatabase(Database):  # type: ignore[misc]
    """Our views are temporary, so Datasette is told of them here.

    Those with an `id` pose as tables, which Datasette pages by key and not by a slow offset.
    """

    mirror: Mirror

    def __init__(self, datasette: Any, judge: Judge) -> None:
        super().__init__(datasette, is_memory=True)
        self._judge = judge
        self._sound = False

    def start_catching_up(self) -> asyncio.Future[None]:
        """For whoever will soon want a table. An error is left for their own `catch_up`."""
        work = asyncio.ensure_future(MIRRORING.run(self._refresh))
        work.add_done_callback(lambda done: done.cancelled() or done.exception())
        return work

    async def catch_up(self) -> None:
        """Take in all that has changed. A long closed list may take longer than a page waits."""
        work = self.start_catching_up()
        await asyncio.wait([work], timeout=_PATIENCE)
        if not work.done():
            raise UpdatingError("browse.updating")
        work.result()

    def _refresh(self) -> None:
        edition = self._judge.edition
        reusable = self._sound and self.mirror.edition.id == edition.id
        self._sound = False
        with explained(edition.path):
            mirror = self.mirror if reusable else Mirror(self._judge, edition)
            mirror.refresh()
        self.mirror, self._sound = mirror, True

    async def execute_fn(self, fn: Callable[[sqlite3.Connection], T]) -> T:
        mirror = self.mirror

        def run() -> T:
            # Connecting takes a millisecond, and then nothing keeps an old edition open.
            with closing(mirror.connect()) as connection:
                return fn(connection)

        return await QUERIES.run(run)

    async def table_exists(self, table: str) -> bool:
        return table in TABLES

    async def get_view_definition(self, view: str) -> str | None:
        return view if view in TABLES and not TABLES[view].keyed else None

    async def primary_keys(self, table: str) -> list[str]:
        return ["id"] if TABLES[table].keyed else []

    async def foreign_keys_for_table(self, table: str) -> list[Any]:
        return []

    async def fts_table(self, table: str) -> None:
        return None
