import re

import pytest
from playwright.sync_api import expect

from wordsage import mark
from wordsage.web.routes import Api

ROBIN = "ojxwe2lo"
BAD_REQUEST = "Failed to load resource: the server responded with a status of 400 (Bad Request)"


def tile(page, row, place):
    return page.get_by_role("group", name=f"Row {row}").locator(".tile").nth(place - 1)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def clues(page):
    return re.findall(r"clue=([^&]*)", page.url)


def suggestion(page):
    """The advised word, or None once the game is solved."""
    prompt = page.locator(".prompt")
    expect(prompt).to_contain_text(re.compile("Use |Solved"))
    found = re.search(r"Use (\w+)", prompt.inner_text())
    return found and found[1].lower()


def forgive_bad_requests(page):
    """Chromium logs every 400, though the page expects it."""
    assert set(page.errors) == {BAD_REQUEST}
    page.errors.clear()


def test_a_whole_game_by_mouse(page):
    page.goto("/")
    assert suggestion(page) == "salet"
    expect(page.get_by_text("148 groups, the largest of 221")).to_be_visible()
    for letter in "PARSE":
        page.get_by_role("group", name="Keyboard").get_by_text(letter, exact=True).click()
    guess, row = "parse", 0
    while guess:
        row += 1
        if row > 1:
            click(page, f"Use {guess.upper()}")
        for place, shown in enumerate(mark(guess, "robin"), 1):
            for _ in range(int(shown)):
                tile(page, row, place).click()
        click(page, "Next guess")
        guess = suggestion(page)
    assert (clues(page)[0], clues(page)[-1]) == ("parse:00100", "robin:22222")
    page.get_by_role("link", name="Review this game").click()
    expect(page.get_by_role("heading", name=f"ROBIN, found in {row}")).to_be_visible()


def test_a_whole_game_by_keyboard(page):
    page.goto("/")
    suggestion(page)
    page.keyboard.type("parw")
    page.keyboard.press("Backspace")
    page.keyboard.type("sebbybb\nclint")
    expect(tile(page, 2, 5)).to_have_text("T")
    for key in ["ArrowRight", "ArrowRight", "Space", "ArrowRight", "1", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".candidate")).to_have_count(3)
    assert clues(page) == ["parse:00100", "clint:00110"]
    while guess := suggestion(page):
        page.keyboard.type(mark(guess, "robin") + "\n")
        page.wait_for_url(re.compile(f"clue={guess}"))
    assert clues(page)[-1] == "robin:22222"


def test_a_slip_is_ringed_and_mended_with_one_tap(page):
    page.goto("/#solve?clue=parse:00100&clue=clint:00120&clue=robin:22222")
    expect(page.locator(".suspect")).to_have_count(1)
    expect(tile(page, 2, 4)).to_have_accessible_name("Letter 4: N, in place, suspect")
    page.get_by_role("button", name="Fix row 2").click()
    expect(page.get_by_text("Solved in 3 guesses.")).to_be_visible()
    assert clues(page)[1] == "clint:00110"


def test_reload_and_back_keep_the_game(page):
    page.goto("/#solve?clue=parse:00100")
    suggestion(page)
    page.keyboard.type("clint001")
    expect(tile(page, 2, 3)).to_have_accessible_name("Letter 3: I, elsewhere")
    page.reload()
    tile(page, 2, 4).click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("3, all equally likely")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("109, all equally likely")).to_be_visible()
    page.get_by_role("link", name="Explore").click()
    page.get_by_role("link", name="Solve").click()
    expect(tile(page, 2, 4)).to_have_accessible_name("Letter 4: N, elsewhere")


def test_any_row_can_be_changed_or_removed(page):
    page.goto("/#solve?clue=parse:00000&clue=clint:00110")
    tile(page, 1, 3).click()
    expect(page.get_by_text("3, all equally likely")).to_be_visible()
    click(page, "Change row 1")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("salet\n")
    page.wait_for_url(re.compile("clue=salet:00000&clue=clint:00110$"))
    click(page, "Change row 2")
    click(page, "Remove row 2")
    expect(page.get_by_text("221, all equally likely")).to_be_visible()


def test_a_refused_word_names_the_cause_and_loses_nothing(page):
    page.goto("/#solve?clue=parse:00100&clue=clint:00110")
    suggestion(page)
    page.keyboard.type("robni\n")
    expect(page.get_by_role("alert")).to_contain_text("did you mean robin")
    page.keyboard.press("Escape")
    page.get_by_label("Mode").select_option("hard")
    expect(page.get_by_role("alert")).to_contain_text("'clint' breaks hard mode")
    assert len(clues(page)) == 2
    forgive_bad_requests(page)


def test_the_game_refuses_a_word_and_takes_an_unlisted_one(page):
    page.goto("/#solve?clue=parse:00100&clue=clint:00110")
    refused = suggestion(page)
    click(page, "Word refused")
    expect(page.get_by_text("2, all equally likely")).to_be_visible()
    assert suggestion(page) != refused
    click(page, f"Forget that {refused} was refused")
    expect(page.get_by_text("3, all equally likely")).to_be_visible()
    page.keyboard.type("zobzz")
    click(page, "The game took it")
    page.keyboard.type("02200\n")
    expect(page.get_by_role("button", name="Use ROBIN")).to_be_visible()
    page.keyboard.type("22222\n")
    page.get_by_role("link", name="Review this game").click()
    expect(page.get_by_role("heading", name="ROBIN, found in 4")).to_be_visible()
    forgive_bad_requests(page)


def test_a_slow_reply_shows_work_and_a_stale_one_is_dropped(page):
    page.goto("/#solve?clue=salet:00000")
    suggestion(page)
    held = []
    page.route("**/api/suggest?clue=salet%3A00001", lambda route: held.append(route))
    tile(page, 1, 5).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("Thinking…")).to_be_visible()
    tile(page, 1, 5).click()
    newer = suggestion(page)
    held[0].fulfill(json={"error": "stale"})
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert (suggestion(page), clues(page)) == (newer, ["salet:00002"])


def test_a_game_is_reviewed_from_share_text(page):
    page.goto("/#review")
    page.get_by_label("Your guesses").fill("Parse, clint minor\nrobin")
    grid = "⬛⬛🟨⬛⬛\n⬛⬛🟨🟨⬛\n⬛🟨🟨🟨🟨\n🟩🟩🟩🟩🟩"
    page.get_by_label("Share text").fill(f"Wordle 235 4/6\n\n{grid}")
    click(page, "Review")
    page.reload()
    expect(page.get_by_role("img", name="turn by turn, from 3.42 to 4.00")).to_be_visible()
    expect(page.locator(".turns tbody tr").nth(2)).to_contain_text("+0.33")
    expect(page.get_by_text("CLINT ignored a clue")).to_be_visible()


def test_a_practice_game_with_hints(page):
    page.goto(f"/#play?game={ROBIN}")
    expect(page.get_by_text("Guess 1 of 6")).to_be_visible()
    page.keyboard.type("parse\nclint\n")
    expect(page.get_by_text("Guess 3 of 6")).to_be_visible()
    page.get_by_role("button", name="Reveal").click()
    expect(page.locator(".hints .open")).to_have_text([re.compile("3 words are left")])
    page.get_by_role("button", name="Reveal").click()
    page.reload()
    expect(page.locator(".hints .open")).to_have_count(2)
    page.get_by_role("button", name="Reveal").focus()
    page.keyboard.type("robin\n")
    expect(page.get_by_role("status")).to_have_text("You got it in 3 guesses.")
    click(page, "Play again")
    expect(page.get_by_text("Guess 1 of 6")).to_be_visible()
    assert "game=" in page.url
    assert "guess=" not in page.url


def test_the_tree_is_walked_by_branch_and_by_tile(page):
    page.goto("/#explore")
    expect(page.get_by_text("7,920 guesses for 2,315 answers")).to_be_visible()
    page.locator(".branches a").first.click()
    expect(page.get_by_text("for 221 answers")).to_be_visible()
    page.get_by_role("link", name="Up a level").click()
    expect(page.get_by_text("for 2,315 answers")).to_be_visible()
    tile(page, 1, 3).click()
    click(page, "Follow")
    expect(page.get_by_text("for 99 answers")).to_be_visible()


@pytest.mark.parametrize("view", ["solve?clue", "review?guess", "explore?clue", "play?game"])
def test_users_text_stays_text(page, view):
    page.goto(f"/#{view}=<img src=x>:00000")
    expect(page.get_by_role("alert")).to_contain_text("<img src=x>")
    expect(page.locator("main img")).to_have_count(0)
    forgive_bad_requests(page)


def test_every_view_fits_a_small_phone_and_the_theme_is_kept(page):
    page.set_viewport_size({"width": 340, "height": 640})
    page.goto("/")
    page.get_by_label("Theme").select_option("contrast")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    views = {
        "solve?clue=salet:00100": ".groups",
        "review?guess=parse&guess=clint&guess=robin": ".turns",
        "play": ".hints",
        "explore": ".branches",
    }
    for view, last_to_come in views.items():
        page.goto(f"/#{view}")
        expect(page.locator(last_to_come)).to_be_visible()
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 340, view


def test_own_words_bring_their_own_keys(page, serve, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("кот\nток\nрот\n", encoding="utf-8")
    page.goto(serve(Api({"answers": words})))
    for key in ["Р", "О", "Т"]:
        click(page, key)
    page.keyboard.type("022\n")
    expect(page.get_by_role("button", name="Use КОТ")).to_be_visible()
