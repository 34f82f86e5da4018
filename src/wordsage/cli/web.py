"""`wordsage web`: the page."""

import sys
from contextlib import suppress
from threading import Thread
from typing import Annotated

import typer

from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import notice, print_json
from wordsage.study.options import Options


@shared_options("play", without=["strategy", "seed", "weights"])
def web(
    options: Options,
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")
    ] = 8765,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 opens the page to your network.")
    ] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    as_json: AsJson = False,
) -> None:
    """Solve, review, play and explore in your browser."""
    from wordsage.engine.search import warm_up
    from wordsage.web.app import make_app
    from wordsage.web.guards import is_loopback
    from wordsage.web.routes import Api
    from wordsage.web.serving import listen, make_server, open_browser, page_url

    api = Api(options)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        url = page_url(listener)
        if as_json:
            print_json({"url": url})
        else:
            print(f"wordsage is at {url} (Ctrl-C stops it)")
        sys.stdout.flush()
        if not is_loopback(host):
            notice("Anyone who can reach this machine can use the page: it has no password.")
        # The kernels load while the person plays the opener, which needs none.
        Thread(target=warm_up, args=[api.boards.start().lexicon.length], daemon=True).start()
        if browser:
            Thread(target=open_browser, args=[url], daemon=True).start()
        make_server(make_app(api, host)).run([listener])
