"""Importing a closed list or glosses from the browser. The request's body is the file.

Either gives only a report, unless the query says `store`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import get_args

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, quoted
from lexicon.support.messages import Lines, Message
from lexicon.support.tables import table_blocks
from lexicon.support.textfile import MEGABYTE, Decoder
from rules.words import BUILT_IN
from scrapers.wordfile.layout import Layout
from service.committee import gloss_file, list_file, list_report
from service.stores.sources.glosses import Glosses
from service.stores.sources.lists import ClosedLists
from service.web.access.host import host_only
from service.web.browser.database import database
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, blocking, json_response, redirect
from service.web.http.routing import post

UPLOAD = "/api/setup/list"
GLOSSES_UPLOAD = "/api/setup/glosses"


class _SentFile:
    """The file, and what the form says of it."""

    def __init__(self, request: WebRequest, content: bytes) -> None:
        self._request, self._content = request, content
        self.origin = quoted(request.query.get("file", ""))
        self.name = Path(self.origin).stem
        self._decoder = Decoder(request.query.get("encoding") or None)

    def blocks(self, limit: int) -> Iterable[str]:
        if len(self._content) > limit:
            raise SlovoError("files.too_large", path=self.origin, limit=limit // MEGABYTE)
        sheet = self._request.query.get("sheet", "")
        return table_blocks(BytesIO(self._content), self.origin, limit, self._decoder, sheet)

    def report(self, lines: Iterable[Message]) -> str:
        used = [Message("files.encoding_used", encoding=each) for each in self._decoder.used]
        return Lines([*lines, *used]).text(self._request.language, "list_form")

    @contextmanager
    def refused_as(self, key: str) -> Iterator[None]:
        """Words an error with the remedies that the form has."""
        try:
            yield
        except SlovoError as error:
            raise SlovoError(key, cause=error.text(self._request.language, "list_form")) from None


async def import_list(request: WebRequest) -> Response:
    host_only(request)
    answer = await BATCHES.run(_import_list, request, await request.body())
    if "id" in answer:
        database(request).start_catching_up()  # the tables may take long, so nobody waits for them
    return json_response(answer)


def _import_list(request: WebRequest, content: bytes) -> dict[str, object]:
    """A list that is far off is stored only if the query says `yes` too."""
    asked, sent = request.query, _SentFile(request, content)
    ruleset = request.judge.ruleset(request.state.rules(asked.get("rules")))
    lengths = parse_lengths(asked.get("lengths", ""))
    layout = next((each for each in get_args(Layout) if each == asked.get("layout")), None)
    with sent.refused_as("setup.list_refused"):
        found = list_file.parse_list(sent.blocks(list_file.MAX_FILE), sent.origin, lengths, layout)
        is_confirmed = asked.get("store") and asked.get("yes")
        warnings = [] if is_confirmed else list_report.warnings(found, request.judge, ruleset)
        if not asked.get("store"):
            preview = list_report.preview(found, ruleset.title[request.language])
            return {"report": sent.report([*warnings, *preview]), "far_off": bool(warnings)}
    if warnings:
        raise SlovoError("setup.list_refused", cause=sent.report(warnings))
    closed = ClosedLists(request.home).add(
        sent.name, ruleset.id, lengths, found.words, origin=sent.origin, glosses=found.glosses
    )
    request.judge.study_lists([*BUILT_IN, ruleset])
    return {"id": closed.id}


async def import_glosses(request: WebRequest) -> Response:
    host_only(request)
    return json_response(await BATCHES.run(_import_glosses, request, await request.body()))


def _import_glosses(request: WebRequest, content: bytes) -> dict[str, object]:
    sent = _SentFile(request, content)
    with sent.refused_as("glosses.refused"):
        found = gloss_file.parse_glosses(sent.blocks(gloss_file.MAX_FILE), sent.origin)
    if not request.query.get("store"):
        return {"report": sent.report(found.preview())}
    return {"id": Glosses(request.home).add(sent.name, found.glosses, origin=sent.origin).id}


async def remove_list(request: WebRequest) -> Response:
    host_only(request)
    closed = await blocking(ClosedLists(request.home).remove, request.path_id())
    await BATCHES.run(request.judge.study_lists, BUILT_IN)
    request.flash("lists.removed", id=closed.id, name=closed.name)
    return redirect("/setup")


async def remove_glosses(request: WebRequest) -> Response:
    host_only(request)
    removed = await blocking(Glosses(request.home).remove, request.path_id())
    request.flash("glosses.removed", name=removed.name)
    return redirect("/setup")


ROUTES = [
    post(UPLOAD, import_list),
    post(GLOSSES_UPLOAD, import_glosses),
    post("/setup/lists/{id}/remove", remove_list),
    post("/setup/glosses/{id}/remove", remove_glosses),
]
