"""A member's own SQL, for Excel. A visitor gets none: one group_concat gives the whole list."""

import re
from collections.abc import Mapping
from typing import Any

from datasette import Response
from datasette.utils import derive_named_parameters, validate_sql_select

from lexicon.support.spreadsheet import csv_lines
from service.web.access.accounts import signed_in
from service.web.browser.database import database
from service.web.browser.export import CSV
from service.web.browser.querying import worded_errors
from service.web.http.request import WebRequest, blocking, download, link

_PAGE_LIMIT = re.compile(r"\s+limit \d+(?: offset \d+)?\s*$")


def query_link(path: str, query: Mapping[str, Any]) -> str:
    """The query behind a table's page, for all its rows."""
    return link(path, **{**query["params"], "sql": _PAGE_LIMIT.sub("", query["sql"])})


async def export(request: WebRequest) -> Response:
    """All the rows, as long as they come within the time limit."""
    signed_in(request)
    db, sql = database(request), request.query.get("sql", "")
    await db.catch_up(request)
    with worded_errors():
        validate_sql_select(sql)
        names = await derive_named_parameters(db, sql)
        params = {name: request.query.get(name, "") for name in names}
        results = await db.execute(sql, params, truncate=False)
    content = await blocking(lambda: "".join(csv_lines([results.columns, *results])).encode())
    return download(content, "query.csv", CSV)
