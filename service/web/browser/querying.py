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

from lexicon.errors import SlovoError
from service.web.browser.database import NAME, CommitteeDatabase
from service.web.visit import Visit

# Datasette meets a malformed filter or page token with whatever Python raises.
_BAD_REQUESTS = (BadRequest, DatasetteError, InvalidSql, sqlite3.Error, ValueError, OverflowError)


def database(visit: Visit) -> CommitteeDatabase:
    found: CommitteeDatabase = visit.datasette.get_database(NAME)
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


def datasette_request(visit: Visit, given: Mapping[str, str], table: str = "") -> Request:
    """The visitor's request as Datasette's views expect it, with only these arguments."""
    route = {"kwargs": {"database": NAME, "table": table, "format": None}}
    scope = visit.request.scope | {"url_route": route, "query_string": urlencode(given).encode()}
    return Request(scope, visit.request.receive)


async def table_page(visit: Visit, table: str, given: Mapping[str, str]) -> dict[str, Any]:
    """Datasette's data for one page: `rows`, `next`, `query` and the rest of its JSON."""
    with worded_errors():
        request = datasette_request(visit, given, table)
        data: dict[str, Any] = (await TableView(visit.datasette).data(request))[0]
    return data
