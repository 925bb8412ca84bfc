"""What a server answers until its home has an edition: the build's progress, or its failure."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from datasette import Request, Response
from datasette.utils.asgi import asgi_static
from jinja2 import Environment, FileSystemLoader

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message, Step, text
from service.web.building.process import BuildProcess
from service.web.http.errors import explained
from service.web.http.guard import REFUSAL, guarded
from service.web.http.host_key import ENTRY, HostKey
from service.web.http.language import preferred
from service.web.http.request import json_response, redirect
from service.web.network.asgi import App, Event, Receive, Send

_WEB = Path(__file__).parents[1]
_RETRY = "/setup/retry"
_NEEDS_NETWORK = "build.unavailable"


class Starting:
    """An application that becomes the one that `create_app` gives, once the build is done."""

    def __init__(
        self,
        build: BuildProcess,
        create_app: Callable[[], App],
        host_key: HostKey,
        language: Language,
        report: Callable[[Message], None],
    ) -> None:
        self._build, self._create_app, self._report = build, create_app, report
        self._host_key, self._language = host_key, language
        self._pages = Environment(loader=FileSystemLoader(_WEB / "templates"), autoescape=True)
        self._static = asgi_static(_WEB / "static")
        self._meanwhile = guarded(self._answer)
        self._app: App | None = None
        self._failure: SlovoError | None = None
        self._doing, self._done = Message("setup.preparing"), 0.0

    def started(self) -> "Starting":
        self._failure, self._doing, self._done = None, Message("setup.preparing"), 0.0
        threading.Thread(target=self._work, daemon=True).start()
        return self

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        # A script cannot read a page of progress, so it waits for its answer.
        while scope["path"].startswith("/api/") and not (self._app or self._failure):
            await asyncio.sleep(0.2)
        await (self._app or self._meanwhile)(scope, receive, send)

    def _work(self) -> None:
        try:
            self._build.run(self._note)
            self._app = self._create_app()
        except Exception as error:
            self._failure = explained(error)
            self._report(self._failure.message)

    def _note(self, message: Message) -> None:
        self._report(message)
        if isinstance(message, Step):
            self._doing, self._done = message, max(self._done, message.done)
        elif message.key in ("build.downloading", "build.waiting"):
            self._doing = message

    async def _answer(self, scope: Event, receive: Receive, send: Send) -> None:
        if scope["path"].startswith("/static/"):
            route = {"kwargs": {"path": scope["path"].removeprefix("/static/")}}
            await self._static(Request(scope | {"url_route": route}, receive), send)
        else:
            await self._response(Request(scope, receive)).asgi_send(send)

    def _response(self, request: Request) -> Response:
        is_host = self._host_key.knows(request.cookies)
        if request.path == ENTRY:
            return self._host_key.admit(request.args.get("key", ""))
        if request.path == _RETRY:
            if is_host and self._failure and request.method == "POST":
                self.started()
            return redirect("/setup" if is_host else "/")
        language = preferred(request.headers.get("accept-language", ""), self._language)
        failure = self._failure
        if request.path.startswith("/api/") or REFUSAL in request.scope:
            error = {"code": "setup.not_ready", "message": text("setup.not_ready", language)}
            return json_response({"error": error}, 503)
        page = self._pages.get_template("setup/building.html").render(
            t=partial(_words, language),
            language=language,
            is_host=is_host,
            doing=self._doing.text(language),
            percent=round(self._done * 100),
            failure=failure and failure.text(language),
            needs_network=failure and failure.key == _NEEDS_NETWORK,
            retry=_RETRY,
        )
        return Response.html(page, status=503)


def _words(language: Language, key: str, /, **params: object) -> str:
    return text(key, language, **params)
