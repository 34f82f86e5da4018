"""`ask` in a real browser, where workers answer it."""

import base64
import io
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from PIL import Image

from benchmarks.mockups import draw, saved
from tests.site.twins import differences
from tests.web.player import screenshot_of

SEARCHED = "clue=crane:00100&clue=salon:01000"
# With no book for it, this is the longest search that the lists offer.
LONG = "lexicon=course&accept=zzzzz&top=20"
COUNT_WORKERS = """() => {
    window.ended = 0;
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () { ended++; terminate.call(this); };
}"""
READ = """(data) => {
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    return ask("read", "", { body: new Blob([bytes]) });
}"""


@pytest.fixture(scope="module")
def host(twins):
    """A static host with the site under a sub-path. Paths that end as in `down` fail."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.endswith(server.down):
                self.send_error(503)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    handler = partial(Handler, directory=twins.folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(browser, host):
    """A page that has `ask`, and none of the site's views."""
    host.down = ()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/")
        page.evaluate("async () => { window.ask = (await import('/site/wordsage.js')).ask; }")
        yield page


def ask(page, route, query=""):
    return page.evaluate("([route, query]) => ask(route, query).catch(String)", [route, query])


def test_workers_answer_as_the_server_does(page, twins):
    for route, query in [
        ("suggest", SEARCHED),
        ("suggest", "clue=crnae:00100"),
        ("review", "lexicon=original&guess=salet&guess=crony&guess=cigar"),
    ]:
        assert not list(differences(twins.from_server(route, query), ask(page, route, query)))
    assert ask(page, "stats")["games"] == 0


def test_the_first_guess_of_quordle_needs_no_search(page, host):
    host.down = ("boards.wasm.gz",)
    assert ask(page, "suggest", "boards=4")["remaining"] == [14855] * 4
    assert "Error" in ask(page, "suggest", "boards=3")


def test_a_stale_search_is_stopped_and_holds_nothing_up(page, twins):
    ask(page, "suggest", "lexicon=course&clue=crane:00100&clue=salon:01000")
    page.evaluate(COUNT_WORKERS)
    events, ended, advice = page.evaluate(
        """async ([long, searched]) => {
            const [controller, events] = [new AbortController(), []];
            const note = (event) => events.push(event);
            const { postMessage } = Worker.prototype;
            const begun = new Promise((resolve) => {
                Worker.prototype.postMessage = function (message) {
                    postMessage.call(this, message);
                    if (message.job) resolve();
                };
            });
            ask("suggest", long, controller).then(() => note("stale"), (error) => note(error.name));
            await begun;
            const queued = ask("suggest", searched).finally(() => note("advice"));
            await ask("play", "game=mnuwoyls&guess=crane").then(() => note("play"));
            controller.abort();
            const advice = await queued;
            return [events, ended, advice];
        }""",
        [LONG, SEARCHED],
    )
    assert (events, ended) == (["play", "AbortError", "advice"], 1)
    assert not list(differences(twins.from_server("suggest", SEARCHED), advice))


@pytest.mark.parametrize("file", ["routes.js", "kernel.js", "nyt.json.gz", "search.wasm.gz"])
def test_an_outage_rejects_and_the_next_question_tries_again(page, host, file):
    host.down = (file,)
    assert "Error" in ask(page, "suggest", SEARCHED)
    host.down = ()
    assert ask(page, "suggest", SEARCHED)["remaining"] > 1


def test_screenshots_are_read_as_on_the_server(page, twins):
    clues = ["crane:00100", "salon:01000", "zzzzq:00000"]
    board, huge = draw(clues)[0], io.BytesIO()
    Image.new("1", (7100, 7100)).save(huge, "PNG")
    images = [
        saved(board),
        saved(board, "JPEG"),
        saved(draw(["cranes:001000"], length=6, tile=50)[0]),
    ]
    images += [saved(Image.new("RGB", (300, 300))), huge.getvalue(), b"no image"]
    screen, (_, upper, _, _) = draw(["crane:00100", "salty:12010"])
    images += [saved(screen.crop((0, upper + 100, *screen.size))), b"\0\0\0\x18ftypheic\0\0\0\0"]
    images += [screenshot_of(*clues, hiding=1)["buffer"]]
    replies = [page.evaluate(READ, base64.b64encode(data).decode()) for data in images]
    assert replies == [twins.from_server("read", "", body=data) for data in images]
    assert replies[0]["clues"] == clues
    assert {"row": 1, "tile": 2} in replies[-1]["doubts"]
