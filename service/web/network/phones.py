"""Letting phones in to a server that was started for its own computer alone."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from service.web.network import listening
from service.web.network.asgi import App

EVERY_INTERFACE = "0.0.0.0"


class Phones:
    """A second listener for the same application, on the next free port."""

    def __init__(self) -> None:
        self._open: tuple[uvicorn.Server, socket.socket, asyncio.Task[None]] | None = None

    def addresses(self) -> list[str]:
        """As they are now: a laptop may have changed its network. Empty while it is closed."""
        return listening.addresses(*self._open[1].getsockname()[:2]) if self._open else []

    def let_in(self, app: App, own_port: int) -> None:
        if not self._open:
            listener = listening.listen_from(EVERY_INTERFACE, own_port + 1)
            second = _SecondServer(listening.configured(app, lifespan="off"))
            self._open = second, listener, asyncio.create_task(second.serve([listener]))

    async def shut_out(self) -> None:
        if self._open:
            (second, listener, serving), self._open = self._open, None
            second.should_exit = True
            await serving
            listener.close()


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C is for the first one, whose end ends this too."""
        yield
