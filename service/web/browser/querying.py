"""Asking Datasette for a page of rows, and wording what can go wrong."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode

from datasette import Request
from datasette.database import QueryInterrupted
from datasette.utils import InvalidSql
from datasette.utils.asgi import BadRequest
from datasette.views.base import DatasetteError
from datasette.views.table import TableView

from lexicon.support.errors import SlovoError
from service.web.browser.database import NAME, CommitteeDatabase
from service.web.request import WebRequest

# Datasette meets a malformed filter or page token with whatever Python raises.
_BAD_REQUESTS = (BadRequest, DatasetteError, InvalidSql, sqlite3.Error, ValueError, OverflowError)


def database(request: WebRequest) -> CommitteeDatabase:
    found: CommitteeDatabase = request.datasette.get_database(NAME)
    return found


@contextmanager
def worded_errors() -> Iterator[None]:
    try:
        yield
    except QueryInterrupted:
        raise SlovoError("browse.too_slow") from None
    except _BAD_REQUESTS as error:
        cause = getattr(error, "message", error)
        raise SlovoError("browse.bad_query", cause=str(cause)[:300]) from None


def datasette_request(request: WebRequest, given: Mapping[str, str], table: str = "") -> Request:
    """The visitor's request as Datasette's views expect it, with only these arguments."""
    route = {"kwargs": {"database": NAME, "table": table, "format": None}}
    scope = request.raw.scope | {"url_route": route, "query_string": urlencode(given).encode()}
    return Request(scope, request.raw.receive)


async def table_page(request: WebRequest, table: str, given: Mapping[str, str]) -> dict[str, Any]:
    """Datasette's data for one page: `rows`, `next`, `query` and the rest of its JSON."""
    with worded_errors():
        raw = datasette_request(request, given, table)
        data: dict[str, Any] = (await TableView(request.datasette).data(raw))[0]
    return data
