"""The server's event loop, and its limit of sockets on Windows."""

import asyncio
import socket
import sys
import threading
from contextlib import ExitStack

import pytest
import uvicorn

from service.web.network import listening
from service.web.server import running


def test_windows_gets_the_selector_loop(monkeypatch):
    async def serve(self, sockets):
        loops.append(asyncio.get_running_loop())

    loops = []
    monkeypatch.setattr(uvicorn.Server, "serve", serve)
    monkeypatch.setattr(running, "STOPPING", threading.Event())
    monkeypatch.setattr(running.signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", pytest.fail, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        running.run(None, None)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_past_its_limit_the_server_hangs_up_and_goes_on_listening(site, monkeypatch):
    def ping(connection):
        try:
            connection.sendall(b"GET /api/ping HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return connection.recv(1000).startswith(b"HTTP/1.1 200")
        except ConnectionError:
            return False

    def connect():
        port = int(site.url.rpartition(":")[2])
        return stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=30))

    monkeypatch.setattr(listening, "MOST_CONNECTIONS", 2)
    with ExitStack() as stack:
        first, second, third = connect(), connect(), connect()
        assert (ping(third), ping(second)) == (False, True)
        first.close()
        assert any(ping(connect()) for _ in range(100))
