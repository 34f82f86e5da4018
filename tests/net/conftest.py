import asyncio
import json
import logging
import selectors
import socket
import ssl
import threading
from contextlib import ExitStack, suppress

import pytest
import trustme

from wordsage.api.server import Server

# Seconds after which a wait fails the test. No passing test waits for them.
HUNG = 120


class Wire:
    """One end of a connection, spoken with no help from wordsage."""

    def __init__(self, connected):
        connected.settimeout(HUNG)
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket, self.lines = connected, connected.makefile("rb")
        self.id = None

    def send(self, message):
        data = message if isinstance(message, bytes) else json.dumps(message).encode() + b"\n"
        self.socket.sendall(data)

    def read(self):
        line = self.lines.readline()
        return json.loads(line) if line else None

    def ask(self, message):
        self.send(message)
        return self.read()

    def hello(self, username="ada"):
        self.id = self.ask({"type": "hello", "northeastern_username": username})["id"]
        return self

    def guess(self, word):
        return self.ask({"type": "guess", "id": self.id, "word": word})

    def close(self):
        self.lines.close()
        self.socket.close()


class WatchedServer(Server):
    def __init__(self, **options):
        super().__init__(**options)
        self._news = threading.Condition()

    def _report(self, record):
        with self._news:
            super()._report(record)
            self._news.notify()

    def ended(self, count=1):
        """The last record, once there are `count`."""
        with self._news:
            assert self._news.wait_for(lambda: len(self.games) >= count, HUNG)
        return self.games[count - 1]


class Clock(selectors.DefaultSelector):
    """A server's time, which stands still but for `lapse`."""

    def __init__(self):
        super().__init__()
        self.now, self._lapsing = 0.0, False
        self.loop = asyncio.SelectorEventLoop(self)
        self.loop.time = lambda: self.now

    def lapse(self):
        """Bring on the next timeout, once the server has dealt with all that was sent."""
        self.loop.call_soon_threadsafe(setattr, self, "_lapsing", True)

    def select(self, timeout=None):
        if not (timeout and self._lapsing):
            return super().select(0 if timeout == 0 else None)
        if not (ready := super().select(0)):
            self.now, self._lapsing = self.now + timeout, False
        return ready


@pytest.fixture
def clock(monkeypatch):
    """For a test with one server."""
    clock = Clock()
    monkeypatch.setattr(asyncio, "SelectorEventLoop", lambda: clock.loop)
    return clock


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(stack, monkeypatch):
    """Start real servers. Their log stays out of the stderr that a client's test reads."""
    monkeypatch.setattr(logging.getLogger("wordsage.server"), "propagate", False)
    return lambda **options: stack.enter_context(WatchedServer(**options))


@pytest.fixture
def connect(stack):
    def connect(server, tls=False):
        connected = socket.create_connection((server.host, server.tls_port if tls else server.port))
        if tls:
            context = ssl.create_default_context(cafile=server.cert)
            context.verify_flags |= ssl.VERIFY_X509_STRICT
            connected = context.wrap_socket(connected, server_hostname=server.host)
        stack.callback((wire := Wire(connected)).close)
        return wire

    return connect


@pytest.fixture
def mock(stack):
    """Run `script` as the server of one connection, and return its port."""

    def mock(script, context=None):
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(HUNG)

        def run():
            with suppress(OSError), listener.accept()[0] as accepted:
                wire = Wire(
                    context.wrap_socket(accepted, server_side=True) if context else accepted
                )
                try:
                    script(wire)
                finally:
                    wire.close()

        (thread := threading.Thread(target=run)).start()
        stack.callback(thread.join)
        return listener.getsockname()[1]

    return mock


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()
