"""The listening socket, its addresses, and the settings of a server on it."""

import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar, Literal
from urllib.parse import urlsplit

import ifaddr
import uvicorn

from lexicon.support.errors import SlovoError, os_cause
from service.web.network.asgi import App

# On Windows the selector loop fails past 512 sockets. The rest are left for the server's own.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else None


class _Listener(socket.socket):
    """It hangs up on a connection that the event loop would have no room for."""

    _accepted: ClassVar[list[socket.socket]] = []  # by all listeners, since they share the loop

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if MOST_CONNECTIONS:
            self._accepted[:] = (each for each in self._accepted if each.fileno() != -1)
            if len(self._accepted) >= MOST_CONNECTIONS:
                connection.close()
                raise ConnectionAbortedError  # asyncio then goes on listening
            self._accepted.append(connection)
        return connection, address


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
    return _Listener(listener.family, listener.type, listener.proto, listener.detach())


def listen_from(host: str, port: int) -> socket.socket:
    """On this port or one of the next few, so that the address is the same on most days."""
    for each in range(port, min(port + 10, 65536)) if port else ():
        with suppress(SlovoError):
            return listen(host, each)
    return listen(host, 0)


def own_address(host: str, port: int) -> str:
    """For a browser on this computer, whose requests should stay off the network."""
    return addresses({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)[0]


def addresses(host: str, port: int) -> list[str]:
    """The URLs of a bound socket, likeliest first. "Every interface" gives those phones can use."""
    hosts = [ipaddress.ip_address(host)]
    if hosts[0].is_unspecified:
        own = [
            ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            for adapter in sorted(ifaddr.get_adapters(), key=_is_virtual)
            for ip in adapter.ips
        ]
        usable = [ip for ip in own if not ip.is_link_local and ip.version == hosts[0].version]
        hosts = [ip for ip in usable if not ip.is_loopback] or usable or hosts
    return [f"http://{ip}:{port}" if ip.version == 4 else f"http://[{ip}]:{port}" for ip in hosts]


def is_local(url: str) -> bool:
    """Whether only this computer can open it. A name is not looked up."""
    host = (urlsplit(url).hostname or "").removesuffix(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return bool(re.search(r"docker|virt|veth|vbox|vmn|vmw|vpn|^br-|tun", adapter.nice_name.lower()))


def configured(app: App, lifespan: Literal["auto", "off"] = "auto") -> uvicorn.Config:
    # Followers of a game hold requests open, so stopping does not wait for them.
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=1,
        ws="none",
        lifespan=lifespan,
    )
