"""Listen on a port, and run the application there."""

import asyncio
import errno
import ipaddress
import os
import socket
import sys
import webbrowser

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from wordsage.errors import InputError, JobError, quoted

# Windows can wait on 512 sockets at most.
MAX_CONNECTIONS = 500
_IDLE_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. A browser may connect at once, and is answered when the server runs."""
    if not 0 <= port <= 65535:
        raise InputError(f"a port must be 0 to 65535, not {port}")
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise InputError(f"the host {quoted(host)} is not a known name or address") from None
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cure = "choose another with --port, or any free one with --port 0"
            raise JobError(f"port {port} is in use: {cure}") from None
        cause = os.strerror(error.errno) if error.errno else error
        raise JobError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    # Connections inherit this. Without it a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def page_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the page."""
    host, port, *_ = listener.getsockname()
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"


def open_browser(url: str) -> None:
    """Open the page, unless there is no desktop: a text browser would take over the terminal."""
    told = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if told or sys.platform in ("win32", "darwin"):
        webbrowser.open(url)


def make_server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=_IdleConnection,
        # Windows's default loop closes the listener if a client resets early (cpython#93821).
        loop="asyncio:SelectorEventLoop",
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_IDLE_SECONDS,
    )
    return _PageServer(config)


class _PageServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for every reply. Hanging up stops the searches instead.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


class _IdleConnection(H11Protocol):
    """Is closed when it has been idle for a while, or the longest of too many.

    Uvicorn times only the silence after a reply, and its own limit turns newcomers away.
    """

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()
        if len(self.connections) > MAX_CONNECTIONS:
            idle = (c for c in self.connections if isinstance(c, _IdleConnection) and c._idle)
            min(idle, key=lambda connection: connection._deadline).transport.abort()

    def on_response_complete(self) -> None:
        self._start_timer()
        super().on_response_complete()

    @property
    def _idle(self) -> bool:
        answering = self.cycle is not None and not self.cycle.response_complete
        return not answering and not self.transport.is_closing()

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._deadline = self.loop.time() + _IDLE_SECONDS
        self._timer = self.loop.call_at(self._deadline, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self._idle:
            self.transport.close()
