"""`wordsage server`: host games until stopped."""

import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordsage.cli.options import shared_options
from wordsage.game.errors import printable
from wordsage.net import limits
from wordsage.net.addresses import PORT, TLS_PORT, address
from wordsage.words.setup import GameOptions

if TYPE_CHECKING:
    from wordsage.net.server import Server

# Open files that are not games: the listeners, and connections about to be turned away.
_SPARE_FILES = 64


def _option(panel: str, metavar: str | None, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, rich_help_panel=panel)


@shared_options(
    None, without=["mode", "max_guesses", "strategy", "opener", "seed", "weights", "threads"]
)
def server(
    options: GameOptions,
    host: Annotated[
        str, _option("Listening", "ADDRESS", "0.0.0.0 opens it to other machines.", "--host")
    ] = "127.0.0.1",
    port: Annotated[
        int, _option("Listening", "N", "The plain port; 0 takes any that is free.", "--port", "-p")
    ] = PORT,
    tls_port: Annotated[int, _option("Listening", "N", "The TLS port, likewise.")] = TLS_PORT,
    no_tls: Annotated[bool, _option("Listening", None, "Serve no TLS.", "--no-tls")] = False,
    cert: Annotated[
        Path | None, _option("Listening", "FILE", "A PEM certificate. Default: a local one.")
    ] = None,
    key: Annotated[Path | None, _option("Listening", "FILE", "Its private key.")] = None,
    secret: Annotated[str | None, _option("Practice", "WORD", "The secret of every game.")] = None,
    seed: Annotated[int | None, _option("Practice", "N", "Draw the same secrets each run.")] = None,
    repeats: Annotated[
        bool, _option("Practice", None, "Draw secrets with a repeated letter.", "--repeats")
    ] = False,
    fragment: Annotated[
        int | None, _option("Practice", "BYTES", "Send each message in pieces of this size.")
    ] = None,
    delay: Annotated[float, _option("Practice", "SECONDS", "Wait before each message.")] = 0,
    max_guesses: Annotated[int, _option("Limits", "N", "Guesses in a game.")] = limits.GUESSES,
    max_connections: Annotated[
        int, _option("Limits", "N", "Connections at once.")
    ] = limits.CONNECTIONS,
    idle_timeout: Annotated[
        float, _option("Limits", "SECONDS", "The wait for each message.")
    ] = limits.IDLE_SECONDS,
    handshake_timeout: Annotated[
        float, _option("Limits", "SECONDS", "The wait for a TLS handshake.")
    ] = limits.HANDSHAKE_SECONDS,
) -> None:
    """Host games for Wordle clients, plain and TLS, until stopped."""
    from wordsage.net.server import Server

    options["max_guesses"] = max_guesses
    hosting = Server(
        host=host,
        port=port,
        tls_port=None if no_tls else tls_port,
        cert=cert,
        key=key,
        secret=secret,
        seed=seed,
        repeats=repeats,
        fragment=fragment,
        delay=delay,
        handshake_timeout=handshake_timeout,
        idle_timeout=idle_timeout,
        max_connections=_within_open_files(max_connections),
        **options,
    )
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), _logging_games(), hosting:
        print(_welcome(hosting, own_certificate=cert is None), flush=True)
        while True:
            time.sleep(0.5)


def _within_open_files(connections: int) -> int:
    """Raise the system's limit on open files to suit, and return the connections that it allows."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= connections + _SPARE_FILES:
        return connections
    wanted = connections + _SPARE_FILES if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OverflowError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(connections, max(files - _SPARE_FILES, 1))


@contextmanager
def _logging_games() -> Iterator[None]:
    from wordsage.net.logs import BackgroundLog

    log = logging.getLogger("wordsage.server")
    with closing(BackgroundLog(sys.stderr)) as handler:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        log.handlers, log.propagate = [handler], False
        try:
            yield
        finally:
            log.handlers, log.propagate = [], True


def _welcome(hosting: "Server", own_certificate: bool) -> str:
    lines = [f"Listening on {address(hosting.host, hosting.port)} (plain)"]
    if hosting.tls_port is not None:
        lines.append(f"Listening on {address(hosting.host, hosting.tls_port)} (TLS)")
        if own_certificate:
            lines.append("To trust its certificate, give a client this file by --cafile, or set")
            lines.append(f'  SSL_CERT_FILE="{printable(str(hosting.cert))}"')
    lines.append(f"Up to {hosting.max_connections:,} connections at once. Ctrl-C stops it.")
    return "\n".join(lines)
