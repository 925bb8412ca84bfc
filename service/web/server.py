"""The listening socket, its address, and the server that runs on it."""

import errno
import ipaddress
import socket

import uvicorn

from lexicon.errors import SlovoError
from lexicon.textfile import os_cause
from service.web.guard import App


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise SlovoError("serve.port_taken", port=port) from None
        cause = os_cause(error) if isinstance(error, OSError) else error
        raise SlovoError("serve.cannot_listen", host=host, port=port, cause=cause) from None
    # Connections inherit this. Without it each answer waits 40 ms between its head and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def address(listener: socket.socket) -> str:
    """The URL to open: for "every interface", this computer's address on its network."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: App, listener: socket.socket) -> None:
    # Followers of a game hold requests open, so Ctrl-C does not wait for them.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, timeout_graceful_shutdown=1, ws="none"
    )
    uvicorn.Server(config).run([listener])
