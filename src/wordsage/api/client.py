"""Win a game on a server."""

import logging
from dataclasses import dataclass
from typing import Annotated, Unpack

from wordsage.api.flags import Argument, Flag
from wordsage.api.options import Cafile, Options, Port, Timeout, Tls
from wordsage.api.start import prepare
from wordsage.errors import InputError
from wordsage.game.marks import GREEN
from wordsage.game.transcript import Game
from wordsage.net.addresses import (
    PORT,
    TLS_PORT,
    address,
    checked_host,
    checked_port,
    checked_seconds,
)
from wordsage.net.client import play_remotely
from wordsage.net.dialer import dial, tls_context
from wordsage.net.player import Player
from wordsage.net.protocol import check_marking

DEFAULT_LEXICON = "course"

_log = logging.getLogger("wordsage.client")


@dataclass(frozen=True, repr=False)
class NetworkGame(Game):
    """A game that ended with the server's `flag`."""

    flag: str

    @property
    def won(self) -> bool:
        """The server says so, however many guesses the strategy meant to take."""
        return True


def client(
    host: Annotated[str, Argument(str, "The server's name or address.", "HOST")],
    username: Annotated[str, Argument(str, "Whose flag it is.", "USERNAME")],
    *,
    port: Port = None,
    tls: Tls = False,
    cafile: Cafile = None,
    insecure: Annotated[bool, Flag(bool, "Do not verify the server's certificate.")] = False,
    timeout: Timeout = 15.0,
    **options: Unpack[Options],
) -> NetworkGame:
    """Play one game against the server at `host`, in the `course` lexicon unless told otherwise.

    `timeout` is the seconds allowed to connect, and for each reply. The messages and the board
    go to the logger `wordsage.client`, at the debug level.
    """
    usual_port = TLS_PORT if tls else PORT
    host, port = checked_host(host), checked_port(usual_port if port is None else port)
    checked_seconds(timeout, "timeout")
    if not username.strip():
        raise InputError("the username is empty")
    board, strategy = prepare(DEFAULT_LEXICON, options)
    check_marking(board.rules)
    context = tls_context(cafile, insecure) if tls else None
    if not tls and (cafile or insecure):
        _log.warning("Warning: without -s this game is plain, and no certificate is involved.")
    player = Player(board, strategy)
    player.get_ready()
    with dial(host, port, context, cafile, timeout) as connected:
        word, flag = play_remotely(connected, address(host, port), timeout, username, player)
    return NetworkGame(
        player.position.play(word, GREEN * board.lexicon.length), strategy.name, flag
    )
