"""A server on a scratch home, and a client light enough not to be what is measured."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from benchmarks._measure import SLOVO
from rules.games.referee import Json


@contextmanager
def serving(home: Path) -> Iterator[int]:
    """Gives the port."""
    environment = {**os.environ, "SLOVO_HOME": str(home)}
    command = [SLOVO, "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            found = server.stdout and re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
            if not found:
                sys.exit("the server did not start")
            yield int(found[1])
        finally:
            server.terminate()


class Connection:
    """HTTP/1.1 with keep-alive, for the chunked answers that Datasette gives."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    @classmethod
    async def open(cls, port: int) -> Self:
        return cls(*await asyncio.open_connection("127.0.0.1", port, limit=10_000_000))

    async def get(self, path: str, cookie: str = "") -> tuple[int, bytes]:
        """The status, and the whole answer as it came."""
        head = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        if cookie:
            head += f"Cookie: {cookie}\r\n"
        self._writer.write(f"{head}\r\n".encode())
        answer = await self._reader.readuntil(b"\r\n0\r\n\r\n")
        return int(answer[9:12]), answer

    async def post(self, path: str, form: bytes) -> None:
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(form)}\r\n\r\n"
        self._writer.write(head.encode() + form)
        await self._reader.readuntil(b"\r\n0\r\n\r\n")

    def close(self) -> None:
        self._writer.close()


class Device(Connection):
    """A client of the games' API."""

    async def send(
        self, path: str, body: Json | bytes | None = None, key: str = ""
    ) -> tuple[int, Json]:
        content = json.dumps(body).encode() if isinstance(body, dict) else body or b""
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Authorization: Bearer {key}\r\n" if key else ""
        self._writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        answer = await self._reader.readuntil(b"\r\n0\r\n\r\n")
        return int(answer[9:12]), json.loads(answer[answer.index(b"{") : answer.rindex(b"}") + 1])
