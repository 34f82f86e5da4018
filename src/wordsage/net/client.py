"""The client: one game over a blocking socket."""

import logging
import socket
import ssl
import time
from contextlib import suppress

from wordsage.errors import NetworkError, ProtocolError, quoted
from wordsage.game.marks import GREEN, Clue
from wordsage.net import protocol
from wordsage.net.player import Player
from wordsage.net.protocol import Bye, Error, Guess, Hello, Message, Retry, Start, State

log = logging.getLogger("wordsage.client")


def play_remotely(
    connected: socket.socket, where: str, timeout: float, username: str, player: Player
) -> tuple[str, str]:
    """Play one game with the server at `where`. Returns the winning word and the flag."""
    call = _Exchange(connected, where, timeout)
    try:
        return _play(call, username, player)
    except ProtocolError as error:
        raise ProtocolError(f"{where} sent {error}; {call.advice()}") from error


def _play(call: "_Exchange", username: str, player: Player) -> tuple[str, str]:
    start = call.ask(Hello(username))
    assert isinstance(start, Start)
    length = player.position.lexicon.length
    while True:
        word = player.guess()
        reply = call.ask(Guess(start.id, word))
        if isinstance(reply, Bye):
            turns = len(player.position.clues) + 1
            log.debug("%s: won in %d", Clue(word, GREEN * length), turns)
            return word, reply.flag
        assert isinstance(reply, Retry)
        player.learn(_clue_for(word, length, reply))


def _clue_for(word: str, length: int, retry: Retry) -> Clue:
    """The marks of `word`, whether the server sends the whole history or the last guess alone."""
    for echoed, marks in reversed(retry.guesses):
        if echoed.lower() == word:
            if len(marks) != length:
                raise ProtocolError(f"impossible marks for '{word}': {len(marks)}, not {length}")
            if (clue := Clue(word, marks)).won:
                raise ProtocolError(f"impossible marks for '{word}': all in place, yet no flag")
            return clue
    raise ProtocolError(f"marks for {quoted(retry.guesses[-1].word)}, but the guess was '{word}'")


class _Exchange:
    """A connection on which each message gets one reply."""

    def __init__(self, connected: socket.socket, where: str, timeout: float) -> None:
        self._socket = connected
        self._where = where
        self._timeout = timeout
        self._connection = protocol.Connection("client")

    def ask(self, message: Hello | Guess) -> Message:
        _trace(">", message)
        self._socket.settimeout(self._timeout)
        # A server that has hung up may have said why first, so read on.
        with suppress(OSError):
            self._socket.sendall(self._connection.send(message))
        reply = self._reply()
        _trace("<", reply)
        if not isinstance(reply, Error):
            return reply
        refused, cure = "the greeting", "check the username, the port (-p) and -s"
        if isinstance(message, Guess):
            refused = f"the guess '{message.word}'"
            cure = "check that the word list is the server's (--lexicon)"
        raise NetworkError(
            f"{self._where} answered {refused} with the error {quoted(reply.message, 200)}; {cure}"
        )

    def advice(self) -> str:
        """What to try when the server has gone wrong at this point."""
        if self._connection.state is not State.GREETED:
            return "try again with -v to see the messages"
        if isinstance(self._socket, ssl.SSLSocket):
            return "check that the port (-p) is a Wordle server's"
        return "check the port (-p), and add -s if it speaks TLS"

    def _reply(self) -> Message:
        # One deadline for the whole message, so that a trickle cannot hold the client for ever.
        deadline = time.monotonic() + self._timeout
        while (reply := self._connection.next_message()) is None:
            if self._connection.closed:
                raise NetworkError(
                    f"{self._where} hung up: it closed the connection where "
                    f"{self._connection.state.value} was due; {self.advice()}"
                )
            self._connection.receive(self._read(deadline - time.monotonic()))
        return reply

    def _read(self, seconds: float) -> bytes:
        try:
            if seconds <= 0:
                raise TimeoutError
            self._socket.settimeout(seconds)
            return self._socket.recv(2**16)
        except TimeoutError:
            raise NetworkError(
                f"timed out after {self._timeout:g} s waiting for {self._connection.state.value} "
                f"from {self._where}; raise --timeout, or {self.advice()}"
            ) from None
        except OSError:
            # A reset is a hang-up like any other, and what came before it still counts.
            return b""


def _trace(arrow: str, message: Message) -> None:
    if log.isEnabledFor(logging.DEBUG):
        log.debug("%s %s", arrow, protocol.encode(message).decode().rstrip())
