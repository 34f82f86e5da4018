"""The server's connections: listening for them, keeping their number down, and ending them."""

import asyncio
import errno
import logging
import socket
import ssl
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from wordsage.errors import NetworkError, quoted
from wordsage.net.addresses import address
from wordsage.net.links import CHUNK, Link, TlsLink
from wordsage.net.sessions import ServedGame

_BACKLOG = 1024
# On Windows `select` takes 512 sockets, the listeners and the loop's own among them.
_WINDOWS_CAPACITY = 500

log = logging.getLogger("wordsage.server")

Serving = asyncio.Task[None]
Listeners = Mapping[socket.socket, ssl.SSLContext | None]


def listen(host: str, port: int) -> socket.socket:
    """A socket on one address of `host`, by preference IPv4, which every client can reach."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, where = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(where, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError) as error:
        raise NetworkError(f"cannot listen on the unknown host {quoted(host, 80)}") from error
    except OSError as error:
        cause = {
            errno.EADDRINUSE: "the port is in use; choose another, or 0 for any that is free",
            errno.EACCES: "permission denied; choose a port above 1023",
            errno.EADDRNOTAVAIL: "it is not an address of this machine; check --host",
        }.get(error.errno or 0, error.strerror)
        raise NetworkError(f"cannot listen on {address(host, port)}: {cause}") from error


def possible_capacity(connections: int) -> int:
    return min(connections, _WINDOWS_CAPACITY) if sys.platform == "win32" else connections


class Lobby:
    """Gives each connection the session that `session_for` makes of its link and its address."""

    def __init__(self, session_for: Callable[[Link, str], ServedGame], capacity: int) -> None:
        self._session_for = session_for
        self._capacity = capacity
        self._sessions: dict[Serving, ServedGame] = {}
        # Those that have not said hello, oldest first.
        self._strangers: dict[ServedGame, Serving] = {}
        self._open = True
        self._quiet_until = 0.0

    def serve(self, listeners: Listeners, until: Future[None]) -> None:
        # Windows's default loop closes a listener for good if a client resets before it is
        # accepted: https://github.com/python/cpython/issues/93821
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(listeners, until))

    async def _serve(self, listeners: Listeners, until: Future[None]) -> None:
        asyncio.get_running_loop().set_exception_handler(self._log_trouble)
        servers = [
            await asyncio.start_server(
                partial(self._admit, context), sock=listener, limit=CHUNK, backlog=_BACKLOG
            )
            for listener, context in listeners.items()
        ]
        await asyncio.wrap_future(until)
        self._open = False
        for server in servers:
            server.close()
        for task in list(self._sessions):
            self._remove(task, "the server is stopping")
        # Connections that were accepted but not yet admitted are on their way here.
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )

    def _admit(
        self,
        context: ssl.SSLContext | None,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        link = TlsLink(reader, writer, context) if context else Link(reader, writer)
        peer = writer.get_extra_info("peername")
        session = self._session_for(link, address(*peer[:2]) if peer else "unknown")
        if refusal := self._make_room():
            session.drop(refusal)
            return
        task = asyncio.create_task(session.run(lambda: self._strangers.pop(session)))
        self._sessions[task], self._strangers[session] = session, task
        task.add_done_callback(self._finished)

    def _make_room(self) -> str | None:
        """Find a place for one more, or say why there is none."""
        if not self._open:
            return "the server is stopping"
        if len(self._sessions) < self._capacity:
            return None
        full = f"the server is full, at {self._capacity:,} connections"
        if not self._strangers:
            return f"{full}: try again soon"
        # Otherwise one program's silent connections would shut everyone else out.
        self._remove(next(iter(self._strangers.values())), f"{full}, and no hello had come")
        return None

    def _finished(self, task: Serving) -> None:
        failure = None if task.cancelled() else task.exception()
        self._remove(task, f"the server failed: {failure!r}")

    def _remove(self, task: Serving, reason: str) -> None:
        if session := self._sessions.pop(task, None):
            self._strangers.pop(session, None)
            task.cancel()
            session.drop(reason)

    def _log_trouble(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A line a second in place of asyncio's many tracebacks, as when open files run out."""
        if loop.time() >= self._quiet_until:
            self._quiet_until = loop.time() + 1
            log.warning("%s: %s", context["message"], context.get("exception"))
