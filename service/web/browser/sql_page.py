"""A member's own SQL. A visitor gets none: one group_concat would hand over the whole list."""

from datasette import Response
from datasette.utils import derive_named_parameters, validate_sql_select

from lexicon.support.errors import SlovoError
from lexicon.support.spreadsheet import csv_lines
from service.web.accounts import signed_in
from service.web.browser.export import CSV
from service.web.browser.querying import database, worded_errors
from service.web.browser.schema import VIEWS
from service.web.request import WebRequest, blocking, download, link

_EXAMPLE = "SELECT form, headwords\nFROM forms\nWHERE length = 2 AND cas = 'valid'\nORDER BY id"


async def show(request: WebRequest) -> Response:
    signed_in(request)
    db = database(request)
    await db.catch_up()
    sql, params = request.query.get("sql", ""), {}
    results = error = None
    try:
        if sql:
            params = await _parameters(request, sql)
            with worded_errors():
                results = await db.execute(sql, params, truncate=True, log_sql_errors=False)
    except SlovoError as refusal:
        error = refusal.text(request.language)
    return await request.render(
        "committee/sql.html",
        400 if error else 200,
        sql=sql or _EXAMPLE,
        params=params,
        results=results,
        error=error,
        views={name: await db.table_columns(name) for name in VIEWS},
        csv_link=link("/committee/sql.csv", **params | {"sql": sql}),
    )


async def export(request: WebRequest) -> Response:
    """All the rows, as long as they come within the time limit."""
    signed_in(request)
    db = database(request)
    await db.catch_up()
    sql = request.query.get("sql", "")
    params = await _parameters(request, sql)
    with worded_errors():
        results = await db.execute(sql, params, log_sql_errors=False)
    content = await blocking(lambda: "".join(csv_lines([results.columns, *results])).encode())
    return download(content, "query.csv", CSV)


async def _parameters(request: WebRequest, sql: str) -> dict[str, str]:
    with worded_errors():
        validate_sql_select(sql)
        names = await derive_named_parameters(database(request), sql)
    return {name: request.query.get(name, "") for name in names}
