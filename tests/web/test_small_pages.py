import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest

from lexicon.support.messages import area_texts
from lexicon.support.resources import table
from tests.support.pages import PASSWORD, Client
from tests.support.server import Server

LISTS = (
    "/find",
    "/api/find?length=2",
    "/committee/short-words",
    "/committee/forms",
    "/committee/headwords.json",
    "/committee/disagreements",
)


@pytest.mark.slow
def test_the_host_can_reserve_every_list_for_members(toy, jana):
    options = {"trust_env": False, "follow_redirects": True, "timeout": 60}
    with (
        Server(toy, "--finder", "members") as server,
        Client(base_url=server.url, **options) as client,
    ):
        assert {client.get(path).status_code for path in LISTS} == {403}
        assert client.verdict("nesu") == "valid"
        client.submit("/-/login", username="Jana", password=PASSWORD)
        assert {client.get(path).status_code for path in LISTS} == {200}


def test_every_credit_of_the_manifest_has_its_czech():
    translated = {texts["en"] for texts in area_texts("credits").values()}
    for source in table("sources").values():
        versions = [each["version"] for each in (source, *source["place"]) if "version" in each]
        assert {source["makers"], *versions} <= translated


@pytest.mark.slow
def test_a_tables_sql_downloads_more_than_one_page(member):
    (path,) = member.page("/committee/forms").xpath("//a[text()='SQL']/@href")
    (download,) = member.page(path).xpath("//a[contains(@href, 'sql.csv')]/@href")
    assert len(member.get(download).text.splitlines()) > 1000


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_with_a_request_open_prints_no_error(server, stop):
    server.http.post("/api/games/import", content="this starts a child process")
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as waiting:
        waiting.sendall(b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n")
        server.http.get("/api/ping")
        server._process.send_signal(stop)
        server._process.wait(60)
        server._process.stdout.read()  # until its children have ended too
    assert server.log.read_text("utf-8") == ""
