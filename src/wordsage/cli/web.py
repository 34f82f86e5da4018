"""`wordsage web`: the page."""

from contextlib import suppress
from threading import Thread
from typing import Annotated, Unpack

from wordsage.api.flags import Flag
from wordsage.api.options import Options
from wordsage.cli.dispatch import Call
from wordsage.render.streams import notice, print_json

DEFAULT_LEXICON = "nyt"


def web(
    call: Call,
    port: Annotated[int, Flag(int, "0 takes any free port.", "P")] = 8765,
    host: Annotated[
        str, Flag(str, "0.0.0.0 opens the page to your network.", "ADDRESS")
    ] = "127.0.0.1",
    browser: Annotated[
        bool, Flag(bool, "Open the page in your browser.", names=("--browser/--no-browser",))
    ] = True,
    **options: Unpack[Options],
) -> None:
    from wordsage.web.app import make_app
    from wordsage.web.guards import is_loopback
    from wordsage.web.routes import Api
    from wordsage.web.server import listen, make_server, open_browser, page_url

    api = Api(options)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        url = page_url(listener)
        if call.output.json:
            print_json({"url": url})
        else:
            print(f"wordsage is at {url} (Ctrl-C stops it)", flush=True)
        if not is_loopback(host):
            notice("Anyone who can reach this machine can use the page: it has no password.")
        # The kernels load while the person plays the opener, which needs none.
        Thread(target=api.warm_up, daemon=True).start()
        if browser:
            Thread(target=open_browser, args=[url], daemon=True).start()
        make_server(make_app(api, host)).run([listener])
