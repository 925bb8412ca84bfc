"""What stands before Datasette's own pages at /db: signing in, fresh tables, and safe CSV."""

import csv
import io
import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette import Request, Response

from lexicon.support.spreadsheet import without_formulas
from service.web.access.accounts import current_actor, signed_in
from service.web.browser.database import NAME, database
from service.web.browser.querying import OWN_REQUEST, worded
from service.web.browser.tables import TABLES, TableSpec
from service.web.http.errors import MethodError, explained, status_of
from service.web.http.request import WebRequest
from service.web.network.asgi import App, Event, Receive, Send

PATHS = rf"/{NAME}(?:/([^/.]*)|\.|$)"
_MEMBERS_PAGES = ("/committee", "/rulings", "/setup")  # what is sent to these may change verdicts


def gated(datasette: Any, app: App) -> App:
    async def gate(scope: Event, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        found = re.match(PATHS, path)
        if not found:
            await app(scope, receive, send)
            if scope.get("method") == "POST" and path.startswith(_MEMBERS_PAGES):
                datasette.get_database(NAME).start_catching_up()
            return None
        if OWN_REQUEST.get():
            return await app(scope | {"actor": {"id": "slovo"}}, receive, send)
        actor = await current_actor(datasette, Request(scope, receive))
        request = WebRequest(
            datasette, Request(scope | {"actor": actor, "csrftoken": str}, receive)
        )
        try:
            signed_in(request)
            if scope["method"] not in ("GET", "HEAD"):
                raise MethodError("web.bad_method", allowed="GET")
            await database(request).catch_up(request, found[1] or "")
        except Exception as error:
            return await (await request.refuse(explained(error))).asgi_send(send)  # type: ignore[no-any-return]
        if found[1] in TABLES:
            scope = _for_table(scope, TABLES[found[1]])
        return await app(scope, receive, _safe_csv(send) if path.endswith(".csv") else send)

    return gate


async def refusal(request: WebRequest, exception: Exception) -> Response:
    """For an error anywhere. A member whose SQL failed gets it back, to mend it."""
    if not re.match(PATHS, request.raw.path):
        return await request.refuse(explained(exception))
    error = explained(worded(exception))
    if OWN_REQUEST.get():
        raise error
    if request.raw.path == f"/{NAME}" and "sql" in request.query and status_of(error) == 400:
        query = {"sql": request.query["sql"]}
        return await request.render("query.html", 400, query=query, editable=True, refused=error)
    return await request.refuse(error)


def _for_table(scope: Event, spec: TableSpec) -> Event:
    """Datasette would take `lang` for a column, and sort millions of words slowly and wrongly."""
    given = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    pairs = [("_lang" if name == "lang" else name, value) for name, value in given]
    if spec.numbered:
        backwards = "_sort_desc", spec.searched
        pairs = [
            ("_sort_desc", "id") if pair == backwards else pair
            for pair in pairs
            if pair not in (("_sort", spec.searched), ("_sort", "id"))
        ]
    return scope | {"query_string": urlencode(pairs).encode()}


def _safe_csv(send: Send) -> Send:
    """Anyone can challenge "=cmd…", which Excel would run. Datasette sends whole rows at a time."""
    is_table = False

    async def safely(event: Event) -> None:
        nonlocal is_table
        if event["type"] == "http.response.start":
            is_table = event["status"] == 200
        elif is_table and event.get("body"):
            rows, safe = csv.reader(io.StringIO(event["body"].decode(), "")), io.StringIO()
            csv.writer(safe).writerows(map(without_formulas, row) for row in rows)
            event = event | {"body": safe.getvalue().encode()}
        await send(event)

    return safely
