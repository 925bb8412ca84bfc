"""A member's own SQL, for Excel. A visitor gets none: one group_concat gives the whole list."""

import asyncio
import re
import sqlite3
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any

from datasette.utils import derive_named_parameters, validate_sql_select
from datasette.utils.asgi import asgi_start

from lexicon.support.errors import SlovoError
from lexicon.support.files import using
from lexicon.support.spreadsheet import BOM, csv_line
from lexicon.support.textfile import MEGABYTE
from service.committee.season.wording import counted
from service.web.access.accounts import signed_in
from service.web.browser.database import database, downloading
from service.web.browser.export import CSV
from service.web.browser.querying import worded_errors
from service.web.browser.sorting import SORTED_TABLE, well_sorted
from service.web.http.request import WebRequest, blocking, link
from service.web.network.asgi import Send

MAX_ROWS = 1_000_000  # about all that Excel opens
_MAX_SIZE = 500 * MEGABYTE
_PAGE_LIMIT = re.compile(r"\s+limit \d+(?: offset \d+)?\s*$")


def query_link(path: str, query: Mapping[str, Any]) -> str:
    """The query behind a table's page, for all its rows."""
    sql = _PAGE_LIMIT.sub("", well_sorted(query["sql"], query["params"], whole=True))
    params = {name: value for name, value in query["params"].items() if name != SORTED_TABLE}
    return link(path, **params | {"sql": sql})


async def export(request: WebRequest) -> Any:
    signed_in(request)
    db, sql = database(request), request.query.get("sql", "")
    await db.catch_up(request)
    with worded_errors():
        validate_sql_select(sql)
        names = await derive_named_parameters(db, sql)
    return _Download(request, sql, {name: request.query.get(name, "") for name in names})


class _Download:
    """A response that is streamed by way of a temporary file.

    So any trouble gets a page that names it, and a slow connection keeps no table locked.
    """

    def __init__(self, request: WebRequest, sql: str, params: Mapping[str, str]) -> None:
        self._request = request
        self._write = partial(_write_rows, sql, params)

    async def asgi_send(self, send: Send) -> None:
        await self._request.body()
        gone = asyncio.ensure_future(self._request.raw.receive())
        try:
            with using(Path(tempfile.gettempdir())), tempfile.TemporaryFile() as file:
                with worded_errors(), downloading(unless=gone.done):
                    size = await database(self._request).execute_fn(partial(self._write, file))
                disposition = 'attachment; filename="query.csv"'
                headers = {"content-disposition": disposition, "content-length": str(size)}
                await asgi_start(send, 200, headers, CSV)
                while not gone.done() and (part := await blocking(file.read, MEGABYTE)):
                    await send({"type": "http.response.body", "body": part, "more_body": True})
                await send({"type": "http.response.body"})
        finally:
            gone.cancel()


def _write_rows(
    sql: str, params: Mapping[str, str], file: IO[bytes], connection: sqlite3.Connection
) -> int:
    """Gives the file's size, and leaves it at its start."""
    rows = connection.execute(sql, params)
    size = file.write((BOM + csv_line(column[0] for column in rows.description or ())).encode())
    for number, row in enumerate(rows, 1):
        size += file.write(csv_line(row).encode())
        if number > MAX_ROWS or size > _MAX_SIZE:
            limits = {"rows": counted(MAX_ROWS), "megabytes": _MAX_SIZE // MEGABYTE}
            raise SlovoError("db.too_large", **limits)
    file.seek(0)
    return size
