"""The web application on loopback in a thread of this process, and a client that reads pages."""

import itertools
import os
import threading

import httpx
import lxml.html
import uvicorn

from service.judge import Judge
from service.web.http.host_key import HostKey
from service.web.http.state import ServerState
from service.web.network.listening import listen
from service.web.server.app import create_app
from tests.support.server import CLIENT_OPTIONS
from tests.support.templates import share_compiled_templates

share_compiled_templates()

PASSWORD = "žluťoučký kůň"
_VISITORS = itertools.count(1)


class Client(httpx.Client):
    def build_request(self, method, url, **options):
        """A page's whole addresses name the host that it was asked by. We stay on loopback."""
        by_name = f"http://{self.headers.get('host')}/"
        return super().build_request(method, str(url).replace(by_name, "/"), **options)

    def page(self, path, **params):
        response = self.get(path, params=params or None)
        assert response.status_code == 200, response.text
        return lxml.html.fromstring(response.text)

    def text(self, path, **params):
        return text_of(self.page(path, **params).find(".//main"))

    def submit(self, path, **fields):
        """Send a form with its token, as a browser does."""
        self.get("/")
        return self.post(path, data={"csrftoken": self.cookies["ds_csrftoken"], **fields})

    def rule(self, **fields):
        """Preview a ruling and save it. The answer is the preview's if that was refused."""
        shown = self.submit("/rulings/new", **fields)
        if shown.status_code != 200:
            return shown
        form = lxml.html.fromstring(shown.text)
        (previewed,) = form.xpath("//input[@name='previewed']/@value")
        return self.submit("/rulings/new", **fields, previewed=previewed)

    def rows(self, table, **params):
        """All of a table's rows, by way of its JSON pages."""
        rows = []
        while True:
            response = self.get(f"/committee/{table}.json", params=params)
            assert response.status_code == 200, response.text
            rows += response.json()["rows"]
            params["_next"] = response.json()["next"]
            if not params["_next"]:
                return rows

    def verdict(self, word, rules="kriskros"):
        return self.get("/api/check", params={"word": word, "rules": rules}).json()["verdict"]


def text_of(element):
    return " ".join(element.text_content().split())


class InProcess:
    def __init__(self, home, *, online=False, sites=()):
        self.home = home
        self._listener = listen("127.0.0.1", 0)
        self._clients = []
        self.host_key = HostKey()
        app = create_app(
            ServerState(Judge(home), host_key=self.host_key, online=online, language="en"), sites
        )
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self._server.should_exit = True
        self._thread.join()
        self._listener.close()

    def client(self):
        """As if behind a proxy, so that each client has rate limits of its own."""
        headers = {"x-forwarded-for": f"visitor-{next(_VISITORS)}"}
        if name := os.environ.get("SLOVO_TEST_HOST"):  # as if the server were opened by this name
            headers["host"] = f"{name}:{self._listener.getsockname()[1]}"
        options = CLIENT_OPTIONS | {"follow_redirects": True}
        self._clients.append(Client(base_url=self.url, headers=headers, **options))
        return self._clients[-1]


def as_host(site):
    """The client that uses the site's one-time link."""
    client = site.client()
    assert client.get(site.host_key.path).status_code == 200
    return client
