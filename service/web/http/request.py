"""One request, with all that a handler needs to answer it."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, Language, Message, text
from service.judge import Judge
from service.stores.host.defaults import Defaults
from service.web.http.errors import status_of
from service.web.http.fields import id_in
from service.web.http.forms import SentForm, Upload, parse_form
from service.web.http.language import preferred
from service.web.http.pools import OTHER_WORK
from service.web.http.state import ServerState

YEAR = 365 * 24 * 3600
RULES_COOKIE = "slovo_chosen_rules"  # not slovo_rules, which every check once set
LANGUAGE_COOKIE = "slovo_lang"
blocking = OTHER_WORK.run  # for disk and judge work, which must stay off the event loop


def json_response(value: object, status: int = 200) -> Response:
    # A lone surrogate from a JSON request is echoed as its escape.
    body = json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")
    return Response(body, status, content_type="application/json; charset=utf-8")


def link(path: str, /, **params: object) -> str:
    """A path with a query string. Empty values are left out."""
    query = urlencode({name: value for name, value in params.items() if value})
    return f"{path}?{query}" if query else path


def redirect(path: str) -> Response:
    """After a form, so that a reload does not send it again."""
    return Response.redirect(path, status=303)


def remember_rules(response: Response, name: str) -> None:
    """Only for a ruleset that the user chose, never for one that a link named."""
    response.set_cookie(RULES_COOKIE, quote(name), max_age=YEAR)


def download(content: bytes, name: str, content_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, 200, {"content-disposition": disposition}, content_type)


class WebRequest:
    def __init__(self, datasette: Any, raw: Any) -> None:
        self.datasette = datasette
        self.raw = raw  # Datasette's own
        self.state: ServerState = datasette.state
        self._body: bytes | None = None
        self._form: SentForm | None = None

    @property
    def home(self) -> Path:
        return self.state.home

    @property
    def judge(self) -> Judge:
        return self.state.judge

    @property
    def member(self) -> str | None:
        """The name of the signed-in committee member."""
        return self.raw.actor["id"] if self.raw.actor else None

    @property
    def address(self) -> str:
        return str((self.raw.scope.get("client") or ("",))[0])

    @property
    def path_values(self) -> dict[str, str]:
        """What stood for each `{name}` of the route."""
        return dict(self.raw.url_vars)

    def path_id(self, missing: SlovoError | None = None) -> int:
        """The route's `{id}`. If that is no number, `missing` is raised, or else "no such page"."""
        return id_in(self.path_values["id"], missing)

    @cached_property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.raw.query_string, keep_blank_values=True))

    @cached_property
    def cookies(self) -> dict[str, str]:
        return dict(self.raw.cookies)

    @cached_property
    def language(self) -> Language:
        asked = self.query.get("lang") or self.query.get("_lang")  # as Datasette's tables have it
        for chosen in (asked, self.cookies.get(LANGUAGE_COOKIE)):
            if chosen in LANGUAGES:
                return "cs" if chosen == "cs" else "en"
        return preferred(self.raw.headers.get("accept-language", ""), self.state.language)

    @property
    def remembered_rules(self) -> str:
        """The name of the ruleset that was chosen in this browser, or else the host's choice."""
        known = {quote(name): name for name in self.judge.ruleset_names()}
        return known.get(self.cookies.get(RULES_COOKIE, "")) or Defaults(self.home).ruleset()

    @property
    def wants_json(self) -> bool:
        path: str = self.raw.path
        return path.startswith("/api/") or path.endswith(".json")

    def words(self, key: str, /, **params: object) -> str:
        return text(key, self.language, **params)

    def shareable(self, path: str) -> str:
        """A whole URL for another device, even if this one came in by `localhost`."""
        local = self.raw.host.startswith(("localhost", "127.", "[::1]", "0.0.0.0"))
        own = f"{self.raw.scheme}://{self.raw.host}"
        return next(iter(self.state.addresses() if local else ()), own) + path

    async def body(self) -> bytes:
        """At most `guard.MAX_BODY` bytes: a longer request never gets here."""
        if self._body is None:
            self._body = bytes(await self.raw.post_body())
        return self._body

    async def json(self) -> dict[str, Any]:
        try:
            value = json.loads(await self.body())
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode("utf-8")
        except (ValueError, RecursionError) as error:
            raise SlovoError("web.bad_json", cause=str(error)[:200]) from None
        if not isinstance(value, dict):
            raise SlovoError("web.not_object")
        return value

    async def form(self) -> dict[str, str]:
        return dict((await self._sent_form()).fields)

    async def values(self, name: str) -> list[str]:
        """Of a field that a form repeats, as tick boxes do."""
        return [value for field, value in (await self._sent_form()).fields if field == name]

    async def upload(self, name: str) -> Upload | None:
        """The file chosen in this field, if one was."""
        return (await self._sent_form()).uploads.get(name)

    async def _sent_form(self) -> SentForm:
        if self._form is None:
            self._form = parse_form(await self.body(), self.raw.headers.get("content-type", ""))
        return self._form

    async def render(self, template: str, status: int = 200, /, **context: object) -> Response:
        """A page that is given an `error` gets that error's status."""
        if isinstance(error := context.get("error"), SlovoError):
            status = status_of(error)
        page = await self.datasette.render_template(template, context, request=self.raw)
        return Response.html(page, status=status)

    def flash(self, key: str, /, **params: object) -> None:
        """Show a message at the top of the next page."""
        self.datasette.add_message(self.raw, self.words(key, **params), "good")

    def warn(self, message: Message) -> None:
        """`flash`, for trouble."""
        self.datasette.add_message(self.raw, message.text(self.language), "warn")

    def error_object(self, error: SlovoError) -> dict[str, object]:
        return {"error": {"code": error.key, "message": error.text(self.language)}}

    async def refuse(self, error: SlovoError) -> Response:
        """The error as JSON or as a page, whichever was asked for."""
        status = status_of(error)
        if self.wants_json:
            return json_response(self.error_object(error), status)
        return await self.render("error.html", error=error, code=status)
