"""Running the server until it is stopped."""

import asyncio
import logging
import signal
import socket
import sys

import uvicorn

from service.web.http.pools import STOPPING
from service.web.network.asgi import App
from service.web.network.listening import configured


def run(app: App, listener: socket.socket) -> None:
    # A check gives up the GIL a dozen times, and beside a busy thread waits this long for each.
    sys.setswitchinterval(0.0005)
    config = configured(app)
    logging.getLogger("uvicorn.error").addFilter(_is_not_about_stopping)
    # Uvicorn stops and then repeats the signal, which would leave child processes' locks behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        # Windows' default loop closes the listener when a client drops while it is being accepted
        # (CPython's issue 93821), so one phone could stop the server.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(uvicorn.Server(config).serve([listener]))
    finally:
        STOPPING.set()


def _is_not_about_stopping(record: logging.LogRecord) -> bool:
    """Cutting off the requests that still wait is how the server stops, and no error."""
    cancelled = record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError)
    return not (cancelled or "graceful shutdown exceeded" in str(record.msg))
