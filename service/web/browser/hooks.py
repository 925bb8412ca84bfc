"""Datasette's hooks for the committee's tables."""

from functools import partial
from typing import Any

from pluggy import HookimplMarker

from service.web.browser.cells import row_link, wording_for
from service.web.browser.database import NAME
from service.web.browser.filters import filters
from service.web.browser.gate import gated
from service.web.browser.menus import menus_for
from service.web.browser.saved_queries import EXAMPLES, SAVED_QUERIES
from service.web.browser.sql_export import MAX_ROWS, query_link
from service.web.browser.table_pages import has_new_pages
from service.web.browser.tables import TABLES
from service.web.http.request import WebRequest, blocking
from service.web.network.asgi import App

hookimpl = HookimplMarker("datasette")  # Datasette's own has no types

_TEMPLATES = ("database.html", "table.html", "row.html", "query.html")


@hookimpl
def startup(datasette: Any) -> None:
    datasette.get_database(NAME).start_catching_up()


@hookimpl
def asgi_wrapper(datasette: Any) -> Any:
    def wrap(app: App) -> App:
        return gated(datasette, app)

    return wrap


@hookimpl
def filters_from_request(datasette: Any, request: Any, table: str) -> Any:
    return filters(WebRequest(datasette, request), table)


@hookimpl
def canned_queries() -> dict[str, str]:
    return SAVED_QUERIES


@hookimpl
def extra_template_vars(datasette: Any, request: Any, template: str, table: str | None) -> Any:
    """For our templates of Datasette's own pages."""

    async def gather() -> dict[str, object]:
        web_request = WebRequest(datasette, request)
        of_readings = table is not None and TABLES[table].has_readings
        wording = await wording_for(web_request, of_readings=of_readings)
        return {
            "specs": TABLES,
            "examples": EXAMPLES,
            "wording": wording,
            "menus_for": partial(menus_for, wording=wording, language=web_request.language),
            "most_exported": MAX_ROWS,
            "row_link": row_link,
            "query_link": query_link,
            "has_new_pages": await blocking(has_new_pages, web_request),
        }

    return gather if template in _TEMPLATES else None
