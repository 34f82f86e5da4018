"""One client's time on the server, from its handshake to the close."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from wordsage.errors import NetworkError, ProtocolError, WordsageError, counted
from wordsage.net.links import Link
from wordsage.net.protocol import Bye, Connection, Error, Message, shown
from wordsage.net.referee import ConnectionReport, GameReferee

_FRAGMENT_GAP = 0.002
_LINGER = 2.0

log = logging.getLogger("wordsage.server")

T = TypeVar("T")


@dataclass(frozen=True)
class Pace:
    """How long the server waits for a client, and how it drags out its own messages."""

    handshake_timeout: float
    idle_timeout: float
    delay: float
    fragment: int | None


class ServedGame:
    """`report` hears once how the game ended, before the client does."""

    def __init__(
        self,
        link: Link,
        peer: str,
        referee: GameReferee,
        pace: Pace,
        report: Callable[[ConnectionReport], None],
    ) -> None:
        self._link = link
        self._peer = peer
        self._referee = referee
        self._pace = pace
        self._report = report
        self._connection = Connection("server")
        self._ended = False
        self._tracing = log.isEnabledFor(logging.DEBUG)
        # How many writes the last reply took, until the client sends anything back.
        self._pieces = 0

    async def run(self, greeted: Callable[[], object]) -> None:
        ending: Bye | Error
        try:
            ending = await self._play(greeted)
        except ProtocolError as error:
            ending = Error(f"the client sent {error}")
        except WordsageError as error:
            ending = Error(str(error))
        except OSError:
            ending = Error(f"the client {self._left_off('hung up')}")
        self._end(ending)
        with suppress(OSError, NetworkError):
            await self._send(ending)
            async with asyncio.timeout(_LINGER):
                await self._link.close()

    def drop(self, reason: str) -> None:
        """Close at once. A client whose game was still on is told the reason."""
        if not self._ended:
            self._pieces = 0
            self._end(Error(reason))
            self._write(self._connection.send(Error(reason)))
        self._link.abort()

    async def _play(self, greeted: Callable[[], object]) -> Bye:
        log.debug("%s connected to the %s port", self._peer, "TLS" if self._link.tls else "plain")
        if self._link.tls:
            seconds = self._pace.handshake_timeout
            await _within(seconds, self._link.open(), lambda: "finished no TLS handshake")
        reply = self._referee.reply(await self._receive())
        greeted()
        while not isinstance(reply, Bye):
            await self._send(reply)
            reply = self._referee.reply(await self._receive())
        return reply

    async def _receive(self) -> Message:
        # The time is for a whole line, so that a trickle of bytes cannot hold a place for ever.
        seconds = self._pace.idle_timeout
        return await _within(seconds, self._read(), lambda: self._left_off("fell silent"))

    async def _read(self) -> Message:
        while True:
            if self._connection.unread:
                self._pieces = 0
            if message := self._connection.next_message():
                return message
            if self._connection.closed:
                raise NetworkError(f"the client {self._left_off('hung up')}")
            if self._tracing and (unread := self._connection.unread):
                so_far = counted(len(unread), "byte")
                log.debug("%s has a message of %s that waits for its newline", self._peer, so_far)
            data = await self._link.read()
            self._trace("<", data)
            self._connection.receive(data)

    async def _send(self, message: Message) -> None:
        # Even with no delay this lets the others have a turn, if one client sends ahead.
        if self._pace.delay or self._connection.unread:
            await asyncio.sleep(self._pace.delay)
        data = self._connection.send(message)
        size = self._pace.fragment or len(data)
        starts = range(0, len(data), size)
        self._pieces = len(starts)
        for start in starts:
            if start:
                await asyncio.sleep(_FRAGMENT_GAP)
            self._write(data[start : start + size])
            if not self._link.flowing:
                seconds = self._pace.idle_timeout
                await _within(seconds, self._link.drain(), lambda: "stopped reading")

    def _write(self, data: bytes) -> None:
        if self._link.write(data):
            self._trace(">", data)

    def _trace(self, arrow: str, data: bytes) -> None:
        if self._tracing and data:
            # As a literal, which a terminal cannot obey, and in which \n and \\n differ.
            log.debug("%s %s %s", self._peer, arrow, repr(data).removeprefix("b"))

    def _left_off(self, how: str) -> str:
        if unread := self._connection.unread:
            if b"\n" in unread:
                return f"{how} before it had read every reply"
            return f"{how} after {shown(unread)}, with no newline to end the message"
        return f"{how} before the game was over"

    def _end(self, ending: Bye | Error) -> None:
        self._ended = True
        self._report(self._referee.record(self._peer, self._link.tls, ending, self._hints()))

    def _hints(self) -> list[str]:
        if self._pieces < 2:
            return []
        return [
            f"--fragment {self._pace.fragment} cut the last reply into {self._pieces:,} pieces, "
            "and nothing came back: if the client takes one recv for a message, "
            "it must read up to the newline"
        ]


async def _within(seconds: float, work: Awaitable[T], lapse: Callable[[], str]) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise NetworkError(f"timed out after {seconds:g} s: the client {lapse()}") from None
