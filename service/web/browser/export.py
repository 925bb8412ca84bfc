"""CSV for a Czech Excel, of any length. Datasette's own has commas, no BOM, and live formulas."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from datasette.utils.asgi import AsgiStream

from service.spreadsheet import BOM, csv_line
from service.web.browser.cells import Column, Row
from service.web.browser.querying import database, table_page
from service.web.visit import Visit, blocking

CSV = "text/csv; charset=utf-8"


async def stream_csv(
    visit: Visit, table: str, given: Mapping[str, str], columns: Sequence[Column]
) -> AsgiStream:
    """An error in mid-stream breaks the connection, so a part never passes for the whole."""
    pages = _pages(visit, table, given)
    first = await anext(pages)  # its errors still get a page of their own

    def lines(rows: Sequence[Row]) -> str:
        return "".join(csv_line([column.text(row) for column in columns]) for row in rows)

    async def write(response: Any) -> None:
        await visit.body()
        gone = asyncio.ensure_future(visit.request.receive())
        try:
            await response.write(BOM + csv_line(column.title for column in columns))
            rows: Sequence[Row] | None = first
            while rows and not gone.done():
                await response.write(await blocking(lines, rows))
                rows = await anext(pages, None)
        finally:
            gone.cancel()

    headers = {"content-disposition": f'attachment; filename="{table}.csv"'}
    return AsgiStream(write, headers=headers, content_type=CSV)


async def _pages(visit: Visit, table: str, given: Mapping[str, str]) -> AsyncIterator[list[Row]]:
    arguments = {**given, "_size": "max", "_nocount": "1", "_next": ""}
    mirror = database(visit).mirror
    while True:
        page = await table_page(visit, table, arguments)
        if database(visit).mirror is not mirror:
            raise ConnectionAbortedError("a new edition has renumbered the rows")
        yield page["rows"]
        if not page["next"]:
            return
        arguments["_next"] = page["next"]
