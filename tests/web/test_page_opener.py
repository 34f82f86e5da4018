from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.web.player import SMALL_PHONE
from wordsage import opener


def test_an_opener_is_ranked_in_words_and_its_figures_are_one_tap_away(player):
    player.page.set_viewport_size(SMALL_PHONE)
    player.open("solve")
    player.set("Words", "nyt2022")
    player.visit("Opener")
    player.write("Your opener", "Crane")
    verdict = player.page.get_by_text(opener("crane", lexicon="nyt2022").openers[0].verdict)
    expect(verdict).to_be_in_viewport(ratio=0.99)
    assert "3.4223" not in player.text()
    player.tap(player.page.get_by_text("Exact figures"))
    expect(player.page.locator("tbody tr").last.locator("td")).to_have_text(
        ["CRANE", "7", "3.4223", "+0.0082", "100%"]
    )


def test_nothing_is_asked_until_a_word_is_whole(player):
    asked = []
    player.page.route("**/api/opener*", lambda r: (asked.append(r.request.url), r.continue_()))
    player.open("opener?lexicon=nyt2022")
    player.field("Your opener").click()
    player.type("crane, adi")
    player.sees("CRANE is 7th")
    assert [parse_qs(urlsplit(address).query)["word"] for address in asked] == [["crane"]]
    player.type("eu tarse")
    player.reload()
    expect(player.page.locator("tbody .word")).to_have_text(["TARSE", "CRANE", "ADIEU"])


def test_it_answers_for_the_list_and_mode_in_the_settings(player):
    player.open("opener?lexicon=nyt2022")
    player.write("Your opener", "salet")
    player.sees("SALET is 2nd")
    player.set("Mode", "hard")
    player.sees("SALET is the best opener")
    player.set("Words", "nyt")
    player.sees(opener("salet", mode="hard").openers[0].verdict)


def test_a_slip_and_an_outage_are_told_in_place_of_a_rank(player):
    player.open("opener?lexicon=nyt2022")
    player.write("Your opener", "salet")
    player.write("Your opener", "crnae")
    player.sees("did you mean crane?")
    player.cut_off()
    player.write("Your opener", "crane")
    player.sees("not answering")
    assert "SALET" not in player.text()
    player.reconnect()
    player.sees("CRANE is 7th")
