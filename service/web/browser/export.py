"""CSV for a Czech Excel, of any length. Datasette's own has commas, codes and no BOM."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence

from datasette.utils.asgi import AsgiWriter, asgi_start

from lexicon.support.errors import SlovoError
from lexicon.support.spreadsheet import BOM, csv_line
from service.web.browser.cells import Column, Row
from service.web.browser.database import database, downloading
from service.web.browser.querying import table_page
from service.web.http.request import WebRequest, blocking
from service.web.network.asgi import Send

CSV = "text/csv; charset=utf-8"


class CsvDownload:
    """A response. Trouble in mid-stream breaks it off, so a part never passes for the whole."""

    def __init__(
        self, request: WebRequest, table: str, given: Mapping[str, str], columns: Sequence[Column]
    ) -> None:
        self._request = request
        self._table = table
        self._columns = columns
        self._pages = _pages(request, table, given)

    async def asgi_send(self, send: Send) -> None:
        rows = await anext(self._pages)  # an error here still gets a page of its own
        disposition = f'attachment; filename="{self._table}.csv"'
        await asgi_start(send, 200, {"content-disposition": disposition}, CSV)
        response = AsgiWriter(send)
        await response.write(BOM + csv_line(column.title for column in self._columns))
        await self._request.body()
        gone = asyncio.ensure_future(self._request.raw.receive())
        try:
            while rows and not gone.done():
                await response.write(await blocking(self._lines, rows))
                rows = await anext(self._pages, [])
        except SlovoError as error:
            logging.getLogger("slovo").warning(error.text(self._request.state.language, "terminal"))
        else:
            await send({"type": "http.response.body"})
        finally:
            gone.cancel()

    def _lines(self, rows: Sequence[Row]) -> str:
        return "".join(csv_line([column.text(row) for column in self._columns]) for row in rows)


async def _pages(
    request: WebRequest, table: str, given: Mapping[str, str]
) -> AsyncIterator[list[Row]]:
    arguments = {**given, "_size": "max", "_nocount": "1", "_next": ""}
    verdicts = database(request).verdicts
    while True:
        with downloading():
            page = await table_page(request, table, arguments)
        if database(request).verdicts is not verdicts:
            raise SlovoError("browse.export_overtaken")
        yield page["rows"]
        if not page["next"]:
            return
        arguments["_next"] = page["next"]
