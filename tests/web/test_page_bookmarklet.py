"""The bookmarklet, on a stand-in for the game's page."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.site.hosts import hosting
from tests.web.player import Player
from wordsage import mark

DAY = datetime.date(2022, 2, 13)
LOST = ["crane", "moist", "fuzzy", "pudgy", "whelk", "robot"]


def saved_state(words, status, day=DAY, hard=False):
    data = {"boardState": [*words, *[""] * (6 - len(words))], "status": status, "hardMode": hard}
    return {"puzzleId": "7", "printDate": str(day), "data": data}


def board(words):
    """Its answer is ROBIN. The last row is still being typed."""
    tiles = [
        (letter, ["absent", "present", "correct"][int(shown)])
        for word in words
        for letter, shown in zip(word, mark(word, "robin"), strict=True)
    ]
    tiles += [("r", "tbd"), *[("", "empty")] * 4]
    return "".join(f'<div data-testid="tile" data-state="{s}">{c}</div>' for c, s in tiles)


@pytest.fixture
def run(player, browser, tmp_path):
    """Open the bookmark on a game with these rows and accounts, and give the page that it opens."""
    player.open("solve?lexicon=nyt")
    player.tap(player.page.get_by_text("Skip the typing"))
    player.tap("Copy the bookmark")
    bookmark = player.clipboard()
    expect(player.page.get_by_role("link", name="To wordsage")).to_have_attribute("href", bookmark)
    with hosting(tmp_path) as host, browser.new_context() as context:

        def run(words, **accounts):
            (tmp_path / "index.html").write_text(f'<a href="{bookmark}">bookmark</a>{board(words)}')
            game.goto(host.url)
            for name, states in accounts.items():
                key, text = f"games-state-wordleV2/{name}", json.dumps({"states": states})
                game.evaluate("([key, text]) => localStorage[key] = text", [key, text])
            game.on("request", lambda request: asked.append(request.url))
            return game

        game, asked = context.new_page(), []
        yield run
        assert [address for address in asked if not address.endswith("favicon.ico")] == []


def opened(game):
    with game.context.expect_page() as new:
        game.get_by_role("link").click()
    player = Player(new.value)
    expect(player.page.locator(".view > *").first).to_be_attached()
    player.wait()
    return player


def test_an_unfinished_game_opens_in_solve_without_another_accounts_answer(run):
    mine = [
        saved_state(["crane"], "WIN", DAY.replace(day=12)),
        saved_state(["crane"], "", hard=True),
    ]
    won = saved_state(["crane", "robin"], "WIN")
    player = opened(run(["crane"], ANON=[won], a123=mine, broken=None))
    assert player.rows() == ["crane:01010"]
    expect(player.button("Settings: Hard · NYT today")).to_be_visible()
    assert "robin" not in player.page.evaluate("() => JSON.stringify(localStorage)")
    player.type("robin22222\n")
    player.sees("This game is from 13 February 2022.")


@pytest.mark.parametrize(
    ("words", "status", "outcome"),
    [(["crane", "robin"], "WIN", "ROBIN, found in 2"), (LOST, "FAIL", "not found in 6")],
)
def test_a_finished_game_opens_in_review(run, words, status, outcome):
    player = opened(run(words, ANON=[saved_state(words, status)]))
    player.sees(outcome)
    player.sees("13 February 2022")
    expect(player.field("Your guesses")).to_have_value(" ".join(words))


def test_with_no_row_on_show_it_opens_nothing(run):
    game, said = run([], ANON=[saved_state(["crane", "robin"], "WIN")]), []
    game.on("dialog", lambda dialog: (said.append(dialog.message), dialog.dismiss()))
    with game.expect_event("dialog"):
        game.get_by_role("link").click()
    assert "found no game" in said[0]
    assert game.context.pages == [game]
