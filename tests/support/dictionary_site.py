"""A stand-in for the dictionaries' sites, on loopback."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from tests.support import dictionary_pages as made

# Enough for the self-tests to pass.
MATKA = "<matka,> -y {ž. (2. mn.} -tek) /rodička;/ #→# <matčin,> -ina, -ino {příd.}"
WELL_KNOWN_ARTICLES = {
    "matka": MATKA,
    "dělati": "<dělati> {ned.} /konat/",
    "smáti": "<smáti se> {ned. (1. j.} směji) /jevit radost/",
}
WELL_KNOWN_ENTRIES = {
    "matka": made.prirucka_entry(
        "matka",
        "rod: ž.",
        table=made.declension(
            "matka matky matce matku matko matce matkou",
            "matky matek matkám matky matky matkách matkami",
        ),
        ssjc=[MATKA],
    ),
    "dělat": made.prirucka_entry(
        "dělat",
        table=made.conjugation(
            "dělám děláš dělá dělej", "děláme děláte dělají dělejte", "dělal dělán dělání"
        ),
    ),
    "zelený": made.prirucka_entry("zelený", "2. stupeň: zelenější", "3. stupeň: nejzelenější"),
}


class Reply(NamedTuple):
    body: str | bytes = ""
    status: int = 200
    headers: dict | None = None
    delay: float = 0
    cut: int = 0  # bytes that are promised and never sent
    stall: bool = False  # it sends a header now and then, and never gets to the body


class Request(NamedTuple):
    path: str
    agent: str
    started: float


class Site:
    """`pages` maps a word, an id or a path to a page, a Reply, a function or a list of those."""

    def __init__(self, not_found):
        self.pages = {}
        self.not_found = not_found
        self.requests = []
        self.overlaps = 0
        self._busy = threading.Lock()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def asked(self):
        return [_key(one.path) for one in self.requests if one.path != "/robots.txt"]

    def add_articles(self, **articles):
        self.pages.update({word: made.ssjc_page(text) for word, text in articles.items()})

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def reply(self, path, agent):
        self.requests.append(Request(path, agent, time.monotonic()))
        key = _key(path)
        page = self.pages.get(key)
        if isinstance(page, list):
            page = page.pop(0) if len(page) > 1 else page[0]
        if page is None:
            page = Reply("", 404) if key.startswith("/") else self.not_found(key)
            page = made.PRIRUCKA_UNKNOWN_ID if "?id=" in path else page
        page = page() if callable(page) else page
        reply = page if isinstance(page, Reply) else Reply(page)
        alone = self._busy.acquire(blocking=False)
        self.overlaps += not alone
        self._closing.wait(reply.delay)
        if alone:
            self._busy.release()
        return reply


def _key(path):
    asked = dict(parse_qsl(urlsplit(path).query))
    if "sti" in asked:
        return f"sti={asked['sti']}"
    if "id" in asked:
        return f"id={asked['id']}"
    return asked.get("heslo") or asked.get("slovo") or unquote_plus(path)


def _handler(site):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = site.reply(self.path, self.headers["User-Agent"])
            body = reply.body.encode() if isinstance(reply.body, str) else reply.body
            with suppress(OSError):
                self.send_response(reply.status)
                for name, value in (reply.headers or {}).items():
                    self.send_header(name, value)
                while reply.stall and not site._closing.wait(0.2):
                    self.send_header("X-Wait", "1")
                    self.flush_headers()
                self.send_header("Content-Length", str(len(body) + reply.cut))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    return Handler
