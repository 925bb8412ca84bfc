"""Importing a closed list from the browser. The request's body is the file."""

import tempfile
from pathlib import Path
from typing import get_args

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, quoted
from lexicon.support.messages import Message
from lexicon.support.textfile import Decoder
from scrapers.wordfile.layout import Layout
from service.committee.list_file import read_list
from service.committee.list_report import preview, warnings_of_a_cut
from service.committee.tables.cache import prepare
from service.stores.sources.lists import ClosedLists
from service.web.access.host import host_only
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, blocking, json_response, redirect
from service.web.http.routing import post

UPLOAD = "/api/setup/list"
# The readers' messages name the command's options. On the page, those are fields.
_LABELS = {
    "--layout first": "layout_first",
    "--layout all": "layout_all",
    "--layout": "layout",
    "--encoding": "encoding",
    "--sheet": "sheet",
    "--lengths": "list_lengths",
}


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
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        path = Path(folder) / f"list{_suffix(origin)}"
        path.write_bytes(content)
        try:
            found = read_list(path, lengths, layout, decoder, asked.get("sheet", ""))
        except SlovoError as error:
            cause = _for_page(request, error.text(request.language).replace(str(path), origin))
            raise SlovoError("setup.list_refused", cause=cause) from None
    if not asked.get("store"):
        report = [*preview(found, ruleset.title[request.language], request.language)]
        if decoder.used:
            report.append(request.words("files.encoding_used", encoding=", ".join(decoder.used)))
        warnings = warnings_of_a_cut(found, ruleset.id, Message("lists.would_look_cut"))
        report += [line.text(request.language) for line in warnings]
        return {"report": _for_page(request, "\n".join(report)), "looks_cut": bool(warnings)}
    name, lists = Path(origin).stem, ClosedLists(request.home)
    closed = lists.add(name, ruleset.id, lengths, found.words, origin=origin, glosses=found.glosses)
    prepare(request.home)
    return {"id": closed.id}


def _for_page(request: WebRequest, text: str) -> str:
    for option, key in _LABELS.items():
        label = request.words("setup.option", label=request.words(f"setup.{key}"))
        text = text.replace(option, label)
    return text


def _suffix(name: str) -> str:
    suffix = Path(name).suffix
    return suffix if suffix[1:].isalnum() else ""


async def remove_list(request: WebRequest) -> Response:
    host_only(request)
    given = request.path_values["id"]
    number = int(given) if given.isdecimal() and len(given) < 10 else 0
    closed = await blocking(ClosedLists(request.home).remove, number)
    request.flash("lists.removed", id=closed.id, name=closed.name)
    return redirect("/setup")


ROUTES = [post(UPLOAD, import_list), post("/setup/lists/{id}/remove", remove_list)]
