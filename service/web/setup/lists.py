"""Importing a closed list from the browser. The request's body is the file."""

from io import BytesIO
from pathlib import Path
from typing import get_args

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, quoted, whole_number
from lexicon.support.messages import Lines, Message
from lexicon.support.tables import table_blocks
from lexicon.support.textfile import Decoder
from scrapers.wordfile.layout import Layout
from service.committee.list_file import MAX_FILE, parse_list
from service.committee.list_report import preview, warnings_of_a_cut
from service.committee.tables.cache import prepare
from service.stores.sources.lists import ClosedLists
from service.web.access.host import host_only
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, blocking, json_response, redirect
from service.web.http.routing import post

UPLOAD = "/api/setup/list"


async def import_list(request: WebRequest) -> Response:
    host_only(request)
    return json_response(await BATCHES.run(_import, request, await request.body()))


def _import(request: WebRequest, content: bytes) -> dict[str, object]:
    """Only a report, unless the query says `store`."""
    asked = request.query
    ruleset = request.judge.ruleset(request.state.rules(asked.get("rules")))
    lengths, origin = parse_lengths(asked.get("lengths", "")), quoted(asked.get("file", ""))
    layout = next((each for each in get_args(Layout) if each == asked.get("layout")), None)
    decoder = Decoder(asked.get("encoding") or None)
    try:
        blocks = table_blocks(BytesIO(content), origin, MAX_FILE, decoder, asked.get("sheet", ""))
        found = parse_list(blocks, origin, lengths, layout, decoder)
    except SlovoError as error:
        cause = error.text(request.language, "list_form")
        raise SlovoError("setup.list_refused", cause=cause) from None
    if not asked.get("store"):
        report = [*preview(found, ruleset.title[request.language])]
        if decoder.used:
            report.append(Message("files.encoding_used", encoding=", ".join(decoder.used)))
        warnings = warnings_of_a_cut(found, ruleset.id, Message("lists.would_look_cut"))
        worded = Lines(report + warnings).text(request.language, "list_form")
        return {"report": worded, "looks_cut": bool(warnings)}
    name, lists = Path(origin).stem, ClosedLists(request.home)
    closed = lists.add(name, ruleset.id, lengths, found.words, origin=origin, glosses=found.glosses)
    prepare(request.home)
    return {"id": closed.id}


async def remove_list(request: WebRequest) -> Response:
    host_only(request)
    number = whole_number(request.path_values["id"]) or 0
    closed = await blocking(ClosedLists(request.home).remove, number)
    request.flash("lists.removed", id=closed.id, name=closed.name)
    return redirect("/setup")


ROUTES = [post(UPLOAD, import_list), post("/setup/lists/{id}/remove", remove_list)]
