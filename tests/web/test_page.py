"""What holds in every view: no work is lost, text stays text, and all of it can be used."""

import gzip
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.player import PHONE, ROBIN, SHORT_PHONE, SMALL_PHONE, Player, screenshot_of
from wordsage.web.app import STATIC
from wordsage.web.routes import Api

GAME = "solve?clue=parse:00100&clue=clint:00110"
ROWS = ["parse:00100", "clint:00110"]
REVIEW = "review?guess=parse&guess=clint&guess=robin"
CUT_OFF = """() => [...document.querySelectorAll(".masthead *, main *")].filter((element) => {
  const { right, width } = element.getBoundingClientRect();
  const frame = element.parentElement.closest(".card, .coach") ?? document.documentElement;
  return width > 0 && right > frame.getBoundingClientRect().right + 0.5;
}).map((element) => element.outerHTML.slice(0, 80))"""

CLIPPED = """() => [...document.querySelectorAll(".speech, .boards, .stage .tool, .summary b")]
  .filter((e) => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth)
  .map((element) => element.outerHTML.slice(0, 80))"""


def every_view(player):
    """Visits each with something in it and everything unfolded."""
    for address in [
        "solve?clue=salet:00100",
        "solve?clue=parse:00100&clue=clint:00120&clue=robin:22222",
        "solve?boards=4&clue=crane:00100,00010,22222,01000",
        "explore?clue=salet:00000",
        f"play?game={ROBIN}&guess=crane&hints=2",
        "find",
        "opener",
        REVIEW,
        "review?guess=crane&guess=moist&guess=pilot",
        "record",
    ]:
        player.open(address)
        if address == "find":
            player.write("In place, letter 1", "s")
            player.write("Not in this place, letter 2", "ar")
        if address == "opener":
            player.write("Your opener", "crane mamma")
        if address.startswith("review"):
            player.tap("Save to my record")
        player.page.locator("details").evaluate_all("(all) => all.map((one) => one.open = true)")
        yield address


def test_a_reload_in_another_view_keeps_every_view(player):
    player.open(GAME)
    player.type("robin01")
    player.visit("Review")
    player.field("Your guesses").click()
    player.type("crane moi")
    player.open(f"play?game={ROBIN}")
    player.type("crane\nmo")
    player.visit("Explore")
    player.reload()
    player.visit("Solve")
    assert player.rows() == [*ROWS, "robin:01"]
    player.visit("Play")
    assert player.rows() == ["crane:01010", "mo"]
    player.page.go_back()
    player.visit("Review")
    expect(player.field("Your guesses")).to_have_value("crane moi")


def test_settings_are_the_same_in_every_view(player):
    player.open("solve")
    player.set("Words", "nyt2022")
    player.set("Mode", "hard")
    for view in ["Explore", "Review", "Play", "Find", "Record", "Opener", "Solve"]:
        player.visit(view)
        expect(player.button("Settings: Hard · NYT 2022")).to_be_visible()


def test_a_link_says_that_it_replaced_a_game_and_undo_brings_that_back(player):
    player.open(GAME)
    player.open("solve?clue=crane:01010&draft=robin:22&mode=hard")
    assert player.rows() == ["crane:01010", "robin:22"]
    expect(player.notice).to_contain_text("Undo brings back")
    player.reload()
    player.tap("Undo")
    assert player.rows() == ROWS
    expect(player.button("Settings: Original")).to_be_visible()
    player.open("solve?lexicon=nyt2022")
    assert player.rows() == ROWS


def test_a_link_to_the_game_opens_it_in_a_fresh_browser(player, browser):
    player.open(f"{GAME}&exclude=groin&lexicon=nyt2022")
    player.type("rob")
    player.tap("Copy a link to this game")
    with browser.new_context() as elsewhere:
        friend = Player(elsewhere.new_page())
        site, address = player.clipboard().split("#")
        friend.open(address, site)
        assert friend.rows() == [*ROWS, "rob"]
        friend.sees("GROIN refused")
        friend.sees("NYT 2022")


def test_two_tabs_keep_their_own_work_and_a_third_gets_the_latest(player):
    player.open(GAME)
    with player.page.context.new_page() as second:
        other = Player(second)
        other.open("solve")
        assert other.rows() == ROWS
        other.open("solve?clue=crane:01010")
        other.open(REVIEW)
        player.type("rob")
        player.reload()
        other.reload()
        other.visit("Solve")
        assert (player.rows(), other.rows()) == ([*ROWS, "rob"], ["crane:01010"])
    with player.page.context.new_page() as third:
        other = Player(third)
        other.open("solve")
        assert other.rows() == [*ROWS, "rob"]
        other.visit("Review")
        other.sees("ROBIN, found in 3")


@pytest.mark.parametrize(
    "damage",
    ["{", "null", '{"version": 1, "clues": [1], "word": 5, "undo": [null], "lexicon": "gone"}'],
)
def test_damaged_storage_gives_a_working_page(player, damage):
    player.open(GAME)
    player.page.evaluate(
        """(damage) => [localStorage, sessionStorage].map((area) =>
          Object.keys(area).map((key) => area.setItem(key, damage)))""",
        damage,
    )
    player.reload()
    player.type("parse00100\n")
    player.sees("109 words fit")


def test_forbidden_storage_gives_a_working_page_that_says_so(browser, url):
    with browser.new_context() as context:
        context.add_init_script("""for (const area of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, area, { get() { throw new DOMException("no"); } })""")
        player = Player(context.new_page())
        player.open(GAME, url)
        player.sees("3 words fit")
        player.sees("not keeping your games")
        player.open(REVIEW, url)
        player.tap("Save to my record")
        player.sees("Nothing was saved")


def test_keys_and_taps_write_no_history(player):
    player.open("solve")
    player.page.evaluate("""() => {
      window.writes = 0;
      navigation.onnavigate = () => { writes += 1; };
    }""")
    player.type("parse00100\nclint00110\n")
    player.tap(player.tile(1, 1))
    player.tap("Undo")
    assert (player.rows(), player.page.evaluate("() => writes")) == (ROWS, 0)
    player.visit("Play")
    player.type("crane\n")
    assert player.page.evaluate("() => writes") == 1


@pytest.mark.parametrize("view", ["solve?clue", "review?guess", "explore?clue", "play?game"])
def test_users_text_stays_text(player, view):
    player.open(f"{view}=<img src=x>:00000")
    player.sees("<img src=x>")
    expect(player.page.locator("main img")).to_have_count(0)


def test_nothing_is_cut_off_on_a_small_phone(player):
    player.page.set_viewport_size(SMALL_PHONE)
    for address in every_view(player):
        assert player.page.evaluate(CUT_OFF) == [], address


@pytest.mark.parametrize("window", [PHONE, SHORT_PHONE, SMALL_PHONE])
def test_what_comes_next_is_on_the_first_screen(player, window):
    player.page.set_viewport_size(window)
    for address, text in {
        "solve?clue=parse:00100": "109 words fit",
        "solve?clue=robin:22222": "Review this game",
        "solve?mode=hard&clue=crane:01110&draft=thorn": "Fix row 1",
        f"play?game={ROBIN}&lexicon=nyt2022&mode=hard&guess=crane": "A new game takes your",
        f"play?game={ROBIN}&hints=3": "Try ",
        f"play?game={ROBIN}&guess=robin": "Review this game",
    }.items():
        player.open(address)
        expect(player.tile(6, 5)).to_be_in_viewport(ratio=0.99)
        assert player.page.evaluate(CLIPPED) == [], address
        expect(player.coach.get_by_text(text)).to_be_in_viewport(ratio=0.99)
        expect(player.button("New game")).to_be_in_viewport(ratio=0.99)


def test_axe_finds_no_fault_in_any_view_or_theme(player, axe):
    def faults():
        for theme in ["light", "dark", "contrast"]:
            page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
            # Only colours differ between themes.
            rules = {"runOnly": ["color-contrast"]} if theme != "light" else {}
            found = page.evaluate("async (rules) => (await axe.run(rules)).violations", rules)
            yield from ((theme, each["id"], each["nodes"][0]["html"]) for each in found)

    page = player.page
    player.open("solve")
    page.evaluate(axe)
    found = {address: list(faults()) for address in every_view(player)}
    player.tap(page.get_by_role("button", name="Settings"))
    found["settings"] = list(faults())
    assert {address: some for address, some in found.items() if some} == {}


def test_the_theme_is_kept(player):
    player.open("solve")
    player.set("Theme", "contrast")
    player.reload()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_the_page_works_in_a_folder_and_shows_what_a_site_says(player, url):
    def answer(route):
        reply = route.fetch(url=route.request.url.replace("/a/b/", "/"))
        if "/api/" not in reply.url:
            return route.fulfill(response=reply)
        return route.fulfill(json=reply.json() | {"day_note": "Old weights."})

    asked = []
    player.page.route("**/*", lambda route: (asked.append(route.request.url), answer(route)))
    player.open(GAME, f"{url}a/b/")
    player.sees("3 words fit")
    player.sees("Old weights.")
    assert all(address.startswith(f"{url}a/b/") for address in asked)


@pytest.mark.parametrize(
    ("words", "tiles", "keys", "left"),
    [
        ("кот ток рот", "letters", ["Р", "О", "Т"], "КОТ"),
        ("किताब किसान मिठास", "clusters", ["मि", "ठा", "स"], "कि"),
        ("감 곰 밤", "jamo", ["ㅂ", "ㅏ", "ㅁ"], "감"),
    ],
)
def test_own_words_bring_their_own_tiles_and_keys(
    player, serve, tmp_path, words, tiles, keys, left
):
    (path := tmp_path / "words.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
    player.open("solve", serve(Api({"answers": path, "tiles": tiles})))
    for key in keys:
        player.tap(key)
    player.type("000\n" if tiles == "clusters" else "022\n")
    expect(player.page.get_by_role("button", name=re.compile(f"^Use {left}"))).to_be_visible()
    assert all(player.tile(2, place).inner_text() for place in (1, 2, 3))


def test_the_page_is_small():
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 75_000


def test_a_link_in_a_new_tab_leaves_a_resumed_game_alone(player):
    player.open(f"{GAME}&mode=hard")
    player.page.evaluate("() => sessionStorage.clear()")
    player.reload()
    with player.page.context.new_page() as second:
        Player(second).open("solve?clue=crane:01010")
    assert player.rows() == ROWS
    player.reload()
    assert player.rows() == ROWS
    expect(player.page.locator("#mode")).to_have_value("hard")


def test_the_first_advice_says_that_it_is_loading(player):
    held = []
    player.page.route("**/api/suggest*", lambda route: held.append(route))
    player.page.goto("/#solve")
    expect(player.coach).to_have_text("Loading the advice…")
    player.page.unroute_all()
    player.reload()
    player.sees("Or type your own.")


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, SMALL_PHONE])
def test_a_message_covers_no_control_and_moves_nothing(player, size):
    player.page.set_viewport_size(size)
    player.open(GAME)
    stage = player.page.locator(".stage")
    before = stage.bounding_box()
    player.open("solve?clue=crane:01010")
    expect(player.notice).to_contain_text("Undo brings back")
    assert stage.bounding_box() == before
    assert player.notice.bounding_box()["y"] >= before["y"] + before["height"]


def test_the_rules_of_a_link_serve_that_game_only(player):
    player.open("solve?lexicon=nyt2022&mode=hard&clue=parse:00100")
    expect(player.notice).to_contain_text("for this game only")
    player.reload()
    expect(player.button("Settings: Hard · NYT 2022")).to_be_visible()
    player.visit("Play")
    expect(player.button("Settings: Original")).to_be_visible()
    player.visit("Solve")
    player.type("robin22222\n")
    player.tap("Review this game")
    player.sees("NYT 2022 · hard mode")
    player.visit("Solve")
    for way_back in ["New game", "Go back to my own rules"]:
        player.tap(way_back)
        expect(player.button("Settings: Original")).to_be_visible()
        player.tap("Undo")


@pytest.mark.parametrize(("odd", "said"), [("mode=easy", "unknown"), ("lexicon=gone", "GONE")])
def test_unknown_rules_in_a_link_are_left_out(player, odd, said):
    player.open(f"{GAME}&{odd}")
    expect(player.notice).to_contain_text(said)
    player.sees("3 words fit")
    player.change_stored("settings", mode="easy")
    player.sees("3 words fit")


@pytest.mark.parametrize("stored", [{}, {"start": None}], ids=["today", "310f831"])
def test_a_server_for_other_words_opens_on_them(player, serve, tmp_path, stored):
    (path := tmp_path / "words.txt").write_text("año\nuña\nuso", encoding="utf-8")
    other = serve(Api({"answers": path}))
    player.open("solve")
    player.set("Words", "nyt2022")
    player.change_stored("setup", **stored)
    expect(player.button("Settings: NYT 2022")).to_be_visible()
    player.page.route(
        "**/api/**",
        lambda route: route.fulfill(
            response=route.fetch(url=f"{other}api/{route.request.url.partition('/api/')[2]}")
        ),
    )
    player.change_stored("setup", **stored)
    expect(player.button("Settings: Your words")).to_be_visible()


def test_the_tabs_and_the_lists_stay_apart_with_large_text(player):
    player.page.set_viewport_size(SMALL_PHONE)
    player.open("solve?lexicon=nyt2022&mode=strict&boards=4")
    assert player.page.evaluate(CLIPPED) == []
    player.page.evaluate("() => document.documentElement.style.fontSize = '150%'")
    tabs = player.page.locator("nav > :is(a, button)")
    edges = tabs.evaluate_all("""(tabs) => tabs.map((tab) => {
      const text = new Range();
      text.selectNodeContents(tab);
      return text.getBoundingClientRect();
    })""")
    assert len(edges) == 5
    assert all(after["left"] - before["right"] >= 12 for before, after in pairwise(edges))


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_a_ruled_out_key_stands_out_from_an_unused_one(player, theme):
    def luminance(name):
        colour = player.button(name).evaluate("(key) => getComputedStyle(key).backgroundColor")
        parts = [(int(part) / 255) ** 2.2 for part in re.findall(r"\d+", colour)]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    player.open(GAME)
    player.set("Theme", theme)
    darker, lighter = sorted(map(luminance, ["P, absent", "Q"]))
    assert lighter / darker > 2.5


def test_words_that_run_leftwards_are_drawn_so(player, serve, tmp_path):
    (path := tmp_path / "words.txt").write_text("ספר\nספל\nילד", encoding="utf-8")
    player.open("solve?clue=ספר:220", serve(Api({"answers": path})))
    assert player.tile(1, 1).bounding_box()["x"] > player.tile(1, 3).bounding_box()["x"]
    player.tile(1, 1).focus()
    player.press("ArrowLeft")
    expect(player.tile(1, 2)).to_be_focused()


def test_no_message_names_a_flag(player, serve, tmp_path):
    player.open("solve")
    player.pick("Screenshot", screenshot_of("cat:001"))
    expect(player.notice).to_have_text(re.compile(r"this game has 5: show the whole board\.$"))
    (path := tmp_path / "words.txt").write_text("sál\nmal\nuso", encoding="utf-8")
    player.open("solve?clue=sál:022", site := serve(Api({"answers": path})))
    player.sees("The clues fit if accents are ignored.")
    assert "--" not in player.text()
    player.open("solve?accept=한국어한", site)
    player.sees("has 4")
    assert "--" not in player.text()


def test_the_foot_links_to_the_licences(player):
    player.open("solve")
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name="Credits and licences").click()
    with opened.value as licences:
        for words in ["Robyn Speer", "Attribution-ShareAlike", "CatchemAl", "MIT License"]:
            expect(licences.locator("body")).to_contain_text(words)
