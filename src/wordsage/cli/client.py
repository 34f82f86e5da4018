"""`wordsage client`: win a game on a server, and print its flag."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.game.errors import printable
from wordsage.game.position import Position
from wordsage.reports.advice import game_json
from wordsage.study.options import Options


@shared_options("client")
def client(
    options: Options,
    host: Annotated[str, typer.Argument(metavar="HOST", help="The server's name or address.")],
    username: Annotated[str, typer.Argument(metavar="USERNAME", help="Whose flag it is.")],
    port: Annotated[
        int | None,
        typer.Option("--port", "-p", metavar="PORT", help="Default: 27993, or 27994 with -s."),
    ] = None,
    tls: Annotated[
        bool | None, typer.Option("--tls/--no-tls", "-s", help="Use TLS.", show_default=False)
    ] = None,
    cafile: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Trust this certificate, as SSL_CERT_FILE does."),
    ] = None,
    insecure: Annotated[
        bool, typer.Option("--insecure", help="Do not verify the server's certificate.")
    ] = False,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The wait for each reply. Default: 15.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show the messages and the board on stderr.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Win a game on a Wordle server, and print the flag."""
    from wordsage.net import client as net

    net.log.setLevel(logging.DEBUG if verbose else logging.NOTSET)
    game = net.client(
        host,
        username,
        port=port,
        tls=bool(tls),
        cafile=cafile,
        insecure=insecure,
        timeout=net.TIMEOUT if timeout is None else timeout,
        **options,
    )
    if verbose:
        _show_board(game.position)
    if as_json:
        print_json({**game_json(game), "flag": game.flag})
    else:
        print(printable(game.flag))


def _show_board(position: Position) -> None:
    from wordsage.cli.terminal.console import make_console
    from wordsage.cli.terminal.tiles import board

    console = make_console(stderr=True)
    console.print(board(console, position))
