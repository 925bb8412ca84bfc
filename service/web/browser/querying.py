"""Asking Datasette for a page of rows, and wording what can go wrong."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from datasette.database import QueryInterrupted
from datasette.utils import InvalidSql
from datasette.utils.asgi import BadRequest
from datasette.views.base import DatasetteError

from lexicon.support.errors import SlovoError
from service.web.browser.database import NAME
from service.web.http.errors import NotFoundError
from service.web.http.request import WebRequest

# Set while we ask Datasette ourselves, having checked what the visitor may see.
OWN_REQUEST = ContextVar("own_request", default=False)

# Datasette meets a malformed filter, facet or page token with whatever Python raises.
_BAD_REQUESTS = (
    *(BadRequest, DatasetteError, InvalidSql, sqlite3.Error, sqlite3.Warning),
    *(ValueError, OverflowError, LookupError, TypeError),
)


def worded(error: Exception) -> Exception:
    """A query's error in the visitor's terms. Any other stays as it is."""
    is_stopped = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT
    if is_stopped or any(isinstance(e, QueryInterrupted) for e in (error, error.__context__)):
        return SlovoError("browse.too_slow")
    if not isinstance(error, _BAD_REQUESTS):
        return error
    if getattr(error, "status", None) == 404:
        return NotFoundError("web.not_found")
    return SlovoError("browse.bad_query", cause=str(getattr(error, "message", error))[:300])


@contextmanager
def worded_errors() -> Iterator[None]:
    try:
        yield
    except (QueryInterrupted, *_BAD_REQUESTS) as error:
        raise worded(error) from None


async def table_page(request: WebRequest, table: str, given: Mapping[str, str]) -> dict[str, Any]:
    """Datasette's JSON for one page: `rows`, `next`, `query` and the rest."""
    before = OWN_REQUEST.set(True)
    try:
        params = {**given, "_shape": "objects"}
        response = await request.datasette.client.get(f"/{NAME}/{table}.json", params=params)
    finally:
        OWN_REQUEST.reset(before)
    page: dict[str, Any] = response.json()
    return page
