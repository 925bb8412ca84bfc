"""Handing the pocket judge out: as a file to the host and members, and by a link to anyone."""

import base64
import hashlib
from functools import lru_cache

from datasette import Response

from lexicon.support.messages import Language
from lexicon.support.secret_keys import is_key
from rules.words import Decider
from service.judge import Judge
from service.stores.host.pocket_link import new_pocket_key, pocket_key
from service.web.access.host import host_or_member
from service.web.http.errors import ForbiddenError
from service.web.http.guard import POLICY
from service.web.http.pools import WorkerPool
from service.web.http.request import WebRequest, blocking, download, json_response, link, redirect
from service.web.http.routing import get, post
from service.web.network.listening import is_local
from service.web.pocket.page import pack_tables, pocket_page, script, static

_PACKING = WorkerPool("pocket", 1, queue=200)
_KEPT_SECONDS = 3 * 24 * 3600  # a tournament's weekend


async def share(request: WebRequest) -> Response:
    host_or_member(request)
    home, rules = request.home, _rules(request)
    key = await blocking(lambda: pocket_key(home) or new_pocket_key(home))
    url = request.shareable(f"/pocket/{key}/{_query(request)}")
    context = {"rules": rules, "url": url, "reachable": not is_local(url)}
    return await request.render("pocket/share.html", 200, **context)


async def replace_link(request: WebRequest) -> Response:
    host_or_member(request)
    await blocking(new_pocket_key, request.home)
    request.flash("pocket.link_replaced")
    return redirect(link("/pocket", rules=_rules(request)))


async def as_file(request: WebRequest) -> Response:
    host_or_member(request)
    page = await _PACKING.run(_page, request.judge, _rules(request), request.language, "")
    return download(page.encode(), f"slovo-{_rules(request)}.html", "text/html; charset=utf-8")


async def by_link(request: WebRequest) -> Response:
    await _check_key(request)
    asked = _rules(request), request.language, _query(request)
    if f"?{request.raw.query_string}" != _query(request):
        return redirect(request.raw.path + _query(request))  # the one address that is kept offline
    page = await _PACKING.run(_page, request.judge, *asked)
    digest = base64.b64encode(hashlib.sha256(script().encode()).digest()).decode()
    headers = {
        "content-security-policy": f"{POLICY}; script-src 'self' 'sha256-{digest}'",
        # Plain HTTP has no worker, but a tab that a phone put to sleep can wake from the cache.
        "cache-control": f"private, max-age={_KEPT_SECONDS}",
    }
    return Response.html(page, headers=headers)


async def fingerprint(request: WebRequest) -> Response:
    await _check_key(request)
    rules = _rules(request)
    code = await blocking(lambda: request.judge.decider(rules).fingerprint)
    return json_response({"fingerprint": code})


async def manifest(request: WebRequest) -> Response:
    await _check_key(request)
    ruleset = await blocking(request.judge.ruleset, _rules(request))
    return json_response(
        {
            "name": f"slovo: {ruleset.title[request.language]}",
            "short_name": "slovo",
            "start_url": f"./{_query(request)}",
            "display": "standalone",
            "theme_color": "#143d33",
            "icons": [{"src": "/static/pocket/icon.png", "sizes": "512x512", "type": "image/png"}],
        }
    )


async def worker(request: WebRequest) -> Response:
    code = await blocking(static, "pocket/worker.js")
    return Response(code, content_type="text/javascript; charset=utf-8")


async def _check_key(request: WebRequest) -> None:
    if not is_key(await blocking(pocket_key, request.home), request.path_values["key"]):
        raise ForbiddenError("pocket.old_link")


def _rules(request: WebRequest) -> str:
    return request.state.rules(request.query.get("rules") or request.remembered_rules)


def _query(request: WebRequest) -> str:
    return link("", rules=_rules(request), lang=request.language)


def _page(judge: Judge, rules: str, language: Language, served: str) -> str:
    decider = judge.decider(rules)
    tables = _tables(rules, decider, language)
    return pocket_page(judge, {rules: decider}, language, tables, served=served)


@lru_cache(maxsize=3)
def _tables(rules: str, decider: Decider, language: Language) -> str:
    """A room of referees waits for one packing: a decider stays the same until the home changes."""
    return pack_tables({rules: decider}, language)


ROUTES = [
    get("/pocket", share),
    post("/pocket/link", replace_link),
    get("/pocket/file", as_file),
    get("/pocket/{key}/", by_link),
    get("/pocket/{key}/fingerprint.json", fingerprint),
    get("/pocket/{key}/manifest.json", manifest),
    get("/pocket/{key}/worker.js", worker),
]
