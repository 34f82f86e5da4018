"""The server, as a context manager that runs it on a thread of its own."""

import logging
import socket
import ssl
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Self, Unpack

from wordsage.api.flags import Flag
from wordsage.api.options import GameOptions
from wordsage.api.start import empty_board
from wordsage.errors import InputError
from wordsage.files.atomic import PathLike
from wordsage.files.folders import data_folder
from wordsage.game.arguments import whole
from wordsage.game.dealer import Dealer
from wordsage.game.lexicon import Lexicon
from wordsage.net import keys
from wordsage.net.addresses import (
    PORT,
    TLS_PORT,
    address,
    checked_host,
    checked_port,
    checked_seconds,
)
from wordsage.net.certificates import local_certificate, server_context
from wordsage.net.links import Link
from wordsage.net.lobby import Lobby, listen, possible_capacity
from wordsage.net.protocol import check_marking
from wordsage.net.referee import ConnectionReport, GameReferee
from wordsage.net.sessions import Pace, ServedGame

DEFAULT_LEXICON = "course"
MAX_GUESSES, MAX_CONNECTIONS = 500, 12_000
USUAL_PORTS = PORT, TLS_PORT

Secret = str | Callable[[str], str]

_GAMES_KEPT = 1000
_listening, _practice, _limit = (
    partial(Flag, panel=p) for p in ("Listening", "Practice", "Limits")
)

log = logging.getLogger("wordsage.server")


class Server:
    """A Wordle server, listening from the start of a `with` block to its end.

    A port of 0 is any free one: read `port` and `tls_port` inside the block. A `tls_port` of None
    serves no TLS. With no `cert` it makes one, and `cert` is then the file for clients to trust.

    `secret` is a word, or a function from the username to a word. Otherwise it is drawn at
    random: repeatably with a `seed`, and among words with a repeated letter with `repeats`.
    `fragment` cuts each message into writes of that many bytes, and `delay` is the seconds before
    each. Every game is a line in the logger `wordsage.server`, whose debug level has the bytes.
    """

    def __init__(
        self,
        *,
        host: Annotated[
            str, _listening(str, "0.0.0.0 opens it to other machines.", "ADDRESS")
        ] = "127.0.0.1",
        port: int = 0,
        tls_port: int | None = 0,
        cert: Annotated[
            PathLike | None, _listening(Path, "A PEM certificate. Default: a local one.")
        ] = None,
        key: Annotated[PathLike | None, _listening(Path, "Its private key.")] = None,
        secret: Annotated[
            Secret | None, _practice(str, "The secret of every game.", "WORD")
        ] = None,
        seed: Annotated[int | None, _practice(int, "Draw the same secrets each run.")] = None,
        repeats: Annotated[bool, _practice(bool, "Draw secrets with a repeated letter.")] = False,
        fragment: Annotated[
            int | None, _practice(int, "Send each message in pieces of this size.", "BYTES")
        ] = None,
        delay: Annotated[float, _practice(float, "Wait before each message.")] = 0,
        handshake_timeout: Annotated[float, _limit(float, "The wait for a TLS handshake.")] = 10,
        idle_timeout: Annotated[float, _limit(float, "The wait for each message.")] = 120,
        max_connections: Annotated[int, _limit(int, "Connections at once.")] = MAX_CONNECTIONS,
        **options: Unpack[GameOptions],
    ) -> None:
        self.host = checked_host(host)
        self.port = checked_port(port, lowest=0)
        self.tls_port = None if tls_port is None else checked_port(tls_port, lowest=0)
        if port and port == tls_port:
            raise InputError(f"the plain port and the TLS port must differ, but both are {port}")
        if key and not cert:
            raise InputError("a key needs its certificate: give --cert too")
        self.cert = Path(cert) if cert else None
        self._key = Path(key) if key else None
        self._board = empty_board(DEFAULT_LEXICON, {"max_guesses": MAX_GUESSES, **options})
        check_marking(self._board.rules)
        if self._board.rules.mode != "normal":
            raise InputError(f"the protocol has no {self._board.rules.mode} mode")
        self._secret_for = _secrets(self._board.lexicon, secret, seed, repeats)
        self._pace = Pace(
            checked_seconds(handshake_timeout, "handshake timeout"),
            checked_seconds(idle_timeout, "idle timeout"),
            delay and checked_seconds(delay, "delay"),
            None if fragment is None else whole(fragment, "the number of bytes in a fragment", 1),
        )
        self.max_connections = possible_capacity(
            whole(max_connections, "the number of connections", 1)
        )
        self._folder = data_folder() / "server"
        self._flag_key = keys.flag_key(self._folder)
        self._games: deque[ConnectionReport] = deque(maxlen=_GAMES_KEPT)
        self._running = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as running:
            plain = running.enter_context(listen(self.host, self.port))
            self.port = plain.getsockname()[1]
            listeners: dict[socket.socket, ssl.SSLContext | None] = {plain: None}
            if self.tls_port is not None:
                secure = running.enter_context(listen(self.host, self.tls_port))
                self.tls_port = secure.getsockname()[1]
                listeners[secure] = self._tls_context()
            stop: Future[None] = Future()
            lobby = Lobby(self._session, self.max_connections)
            thread = threading.Thread(target=lobby.serve, args=(listeners, stop), daemon=True)
            thread.start()
            running.callback(thread.join)
            running.callback(stop.set_result, None)
            self._running = running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    @property
    def games(self) -> tuple[ConnectionReport, ...]:
        """The last thousand games to end, oldest first."""
        return tuple(self._games)

    @property
    def addresses(self) -> dict[str, str]:
        """Where it listens, under `plain` and `TLS`."""
        ports = {"plain": self.port, "TLS": self.tls_port}
        return {kind: address(self.host, port) for kind, port in ports.items() if port is not None}

    def flag(self, username: str, *, tls: bool = False) -> str:
        """The flag that `username` gets for a win."""
        return keys.flag(self._flag_key, username, tls)

    def _tls_context(self) -> ssl.SSLContext:
        if self.cert is None:
            self.cert, self._key = local_certificate(self._folder, self.host)
        return server_context(self.cert, self._key)

    def _session(self, link: Link, peer: str) -> ServedGame:
        referee = GameReferee(self._board, self._secret_for, partial(self.flag, tls=link.tls))
        return ServedGame(link, peer, referee, self._pace, self._report)

    def _report(self, record: ConnectionReport) -> None:
        self._games.append(record)
        log.info("%s", record)


def _secrets(
    lexicon: Lexicon, secret: Secret | None, seed: int | None, repeats: bool
) -> Callable[[str], str]:
    """A function from the username to the next game's secret."""
    if callable(secret):
        return lambda username: lexicon.spell(secret(username))
    if secret is not None:
        word = lexicon.spell(secret)
        return lambda _: word
    key, length = lexicon.key, lexicon.length
    words = [word for word in lexicon.answers if not repeats or len(set(key(word))) < length]
    if not words:
        raise InputError(f"no answer in {lexicon.label} has a repeated letter")
    dealer = Dealer(lexicon, seed, words)
    return lambda _: dealer.draw()
