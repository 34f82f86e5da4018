"""The whole site in Chromium: under a sub-path, with no host, and through an update."""

import datetime
import json
import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.site.hosts import hosting
from tests.web.player import PHONE, Player, screenshot_of
from wordsage import mark
from wordsage.standalone.offline import with_offline_use


@pytest.fixture
def folder(twins, tmp_path):
    return shutil.copytree(twins.folder, tmp_path / "host" / "some" / "where")


@pytest.fixture
def visit(browser, folder):
    with hosting(folder.parents[1]) as host, browser.new_context(viewport=PHONE) as context:
        player, asked = Player(context.new_page()), []
        context.on("request", lambda request: asked.append(request.url))
        player.open("solve", site=f"{host.url}/some/where/")
        yield host, player
        assert all(re.match(f"(blob:)?{host.url}/", url) for url in asked)


def stored(player):
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")


def test_the_first_searched_advice_needs_under_400_kb(browser, folder):
    with hosting(folder) as host, browser.new_context(service_workers="block") as context:
        player = Player(context.new_page())
        player.open("solve", site=f"{host.url}/")
        player.type("00100\n")
        assert player.suggestion()
        assert "/solver/search.wasm.gz" in host.sent
        assert "/data/totals.json.gz" not in host.sent
        assert sum(host.sent.values()) < 400_000


def test_after_one_visit_everything_works_with_no_host(visit):
    host, player = visit
    stored(player)
    host.down = True
    player.reload()
    player.set("Words", "nyt2023")
    player.set("Mode", "hard")
    while guess := player.suggestion():
        player.type(mark(guess, "robin") + "\n")
    player.tap("Review this game")
    player.sees("ROBIN, found in")
    player.visit("Opener")
    player.write("Your opener", "crane")
    player.sees("CRANE is 7th of 14,855")
    picture = list(screenshot_of("crane:00100")["buffer"])
    read = """async (bytes) => (await import("./wordsage.js"))
        .ask("read", "", { body: new Blob([new Uint8Array(bytes)]) })"""
    assert player.page.evaluate(read, picture)["clues"] == ["crane:00100"]


def test_an_update_waits_for_its_moment_and_loses_no_game(visit, folder):
    host, player = visit
    player.type("crane00100\nmoi")
    stored(player)
    names = json.loads((folder / "wordsage-site.json").read_text())
    files = {name: (folder / name).read_bytes() for name in names if name != ".nojekyll"}
    files["index.html"] = files["index.html"].replace(b"<body", b"<body data-new")
    files["service-worker.js"] = files["service-worker.js"].split(b"\n", 2)[2]
    for name, content in with_offline_use(files, "nyt", None).items():
        (folder / name).write_bytes(content)
        os.utime(folder / name, (time.time() + 5,) * 2)
    host.sent.clear()
    player.page.evaluate("async () => (await navigator.serviceWorker.ready).update()")
    player.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        while (!registration.waiting) await new Promise(requestAnimationFrame);
    }""")
    expect(player.page.locator("[data-new]")).to_have_count(0)
    assert not [path for path in host.sent if "/data/" in path]
    player.page.reload()
    expect(player.page.locator("[data-new]")).to_have_count(1, timeout=30_000)
    expect(player.page.locator(".tile").first).to_have_text(re.compile("c", re.IGNORECASE))
    assert player.rows()[:2] == ["crane:00100", "moi"]


def test_a_file_of_another_build_is_never_mixed_in(browser, folder):
    lexicons = folder / "data" / "lexicons"
    shutil.copy(lexicons / "nyt2022.json.gz", lexicons / "original.json.gz")
    with hosting(folder) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        fetched = "(path) => fetch(path).then((reply) => reply.ok, () => false)"
        assert page.evaluate(fetched, "data/lexicons/nyt2022.json.gz")
        assert not page.evaluate(fetched, "data/lexicons/original.json.gz")
        first = (folder / "service-worker.js").read_text().split("\n")[1]
        assert f"data/days/{datetime.date.today()}" in first


def test_it_can_be_installed(visit):
    _, player = visit
    stored(player)
    tools = player.page.context.new_cdp_session(player.page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
