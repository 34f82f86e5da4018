import re

import pytest
from playwright.sync_api import expect

from tests.web.player import ROBIN, SMALL_PHONE, screenshot_of
from wordsage import review

WORDS = ["parse", "clint", "minor", "robin"]
SIX = "crane light might sight tight fight"


def submit(player, guesses, answer=None):
    player.write("Your guesses", guesses)
    if answer:
        player.write("Answer", answer)
    player.tap("Review")


def test_a_review_has_verdicts_and_its_figures_are_one_tap_away(player):
    expected = review(*WORDS, lexicon="original")
    player.open("review")
    submit(player, "Parse, clint minor\nrobin")
    player.reload()
    verdicts = [turn.verdict.capitalize() for turn in expected.turns]
    expect(player.page.locator(".badge")).to_have_text(verdicts)
    player.sees(expected.turns[2].reason.partition(": ")[2])
    player.sees(f"{expected.skill} of 99")
    assert "3.42" not in player.text()
    player.tap(player.page.get_by_text("Exact figures"))
    player.sees(re.compile(r"Par\s+3.42\s+The guesses that the best play takes"))


def test_a_setting_keeps_the_typed_text(player):
    player.open("review")
    player.write("Your guesses", "parse cli")
    player.set("Mode", "hard")
    player.set("Words", "nyt2022")
    expect(player.field("Your guesses")).to_have_value("parse cli")


def test_the_example_changes_no_setting_and_a_star_means_hard_mode(player):
    player.open("review?lexicon=nyt2022&mode=normal")
    player.tap("See an example")
    player.sees("ROBIN, found in 4")
    expect(player.button("Save to my record")).to_have_count(0)
    player.tap(player.page.get_by_text("Share text, or another day"))
    player.write("Share text", "Wordle 235 2/6*\n\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩")
    submit(player, "crane robin")
    player.sees("NYT 2022 · hard mode")


def test_an_answer_is_not_left_over_for_the_next_game(player):
    player.open("review")
    submit(player, SIX, "night")
    player.sees("NIGHT, not found in 6")
    submit(player, "parse robin")
    player.sees("ROBIN, found in 2")


def test_six_guesses_with_no_answer_are_asked_about(player):
    player.page.set_viewport_size(SMALL_PHONE)
    player.open("review")
    submit(player, SIX)
    expect(player.page.get_by_text("Was FIGHT the answer?")).to_be_in_viewport()
    assert "found in" not in player.text()
    player.tap("Yes, I won")
    player.sees("FIGHT, found in 6")
    player.tap("Undo")
    player.tap("No, I lost")
    assert "Was FIGHT the answer?" not in player.text()
    player.type("night\n")
    player.sees("NIGHT, not found in 6")


def test_errors_show_tiles_and_no_digits(player):
    player.open("review?guess=crane:00210&guess=pilot")
    alert = player.page.get_by_role("alert")
    expect(alert.locator(".pattern")).to_have_count(2)
    expect(alert).not_to_contain_text("00")


def test_only_a_word_of_the_right_length_can_be_vouched_for(player):
    player.open("review")
    submit(player, "parse robins")
    player.sees("has 6 letters")
    expect(player.button("The game took it")).to_have_count(0)
    submit(player, "zobzz robin")
    player.tap("The game took it")
    player.sees("ROBIN, found in 2")


@pytest.mark.parametrize(("theme", "row"), [("light", "⬜🟨⬜🟨⬜"), ("contrast", "⬜🟦⬜🟦⬜")])
def test_copied_squares_follow_the_theme(player, theme, row):
    player.open("review?guess=crane&guess=robin")
    player.set("Theme", theme)
    player.tap("Copy result")
    assert row in player.clipboard()


@pytest.mark.parametrize(
    ("last", "outcome"),
    [("robin:22222", "ROBIN, found in 2"), ("clint:00110", "not found after 2")],
)
def test_a_screenshot_is_reviewed(player, last, outcome):
    player.open("review")
    player.pick("Use a screenshot", screenshot_of("parse:00100", last))
    player.sees(outcome)
    expect(player.field("Your guesses")).to_have_value(f"parse {last[:5]}")


def test_an_outage_keeps_the_text_and_offers_a_retry(player):
    player.open("review")
    player.cut_off()
    submit(player, "crane robin")
    player.reconnect()
    player.sees("ROBIN, found in 2")


def test_correcting_a_guess_of_a_lost_game_keeps_the_answer(player):
    player.open("review")
    submit(player, "crane moist pilot fight blood worth", "pivot")
    player.field("Your guesses").focus()
    player.press("End", *["Backspace"] * 5)
    player.type("world\n")
    expect(player.field("Answer")).to_have_value("pivot")
    player.sees("PIVOT, not found in 6")


def test_an_answer_is_not_left_over_from_a_review_that_has_not_come(player):
    player.open("review")
    player.page.route("**/api/review?*night*", lambda route: None)
    player.write("Your guesses", SIX)
    player.write("Answer", "night")
    player.button("Review").click()
    player.sees("Reviewing…")
    player.field("Your guesses").fill("parse robin")
    assert player.field("Answer").input_value() == ""
    player.tap("Review")
    player.sees("ROBIN, found in 2")


def test_past_answers_count_only_for_one_who_says_that_they_know_them(player):
    words = ["misty", "proud", "plane", "panel", "penal"]
    fair, strict = (review(*words, date="2026-08-02", with_history=way) for way in (False, True))
    player.open("review?lexicon=nyt&date=2026-08-02&guess=" + "&guess=".join(words))
    player.sees(fair.turns[3].note)
    player.sees(fair.turns[1].tip)
    player.sees(fair.turns[0].recap[-1])
    switch = player.page.get_by_role("switch", name="Judge me as knowing the past answers")
    expect(switch).not_to_be_checked()
    player.tap(switch)
    player.sees(strict.turns[3].reason.partition(": ")[2])
    player.reload()
    expect(switch).to_be_checked()
    player.sees("past answers known")


def test_an_answer_is_not_left_over_from_a_misspelled_game(player):
    player.open("review")
    submit(player, SIX.replace("might", "migth"), "night")
    player.sees("MIGTH is not an accepted word")
    player.write("Your guesses", SIX)
    expect(player.field("Answer")).to_have_value("night")
    submit(player, "parse robin")
    player.sees("ROBIN, found in 2")


@pytest.mark.parametrize("day", ["date=2099-01-01", "share=Wordle 9,999 1/6%0A🟩🟩🟩🟩🟩"])
def test_a_day_that_has_not_come_is_refused(player, day):
    player.open(f"review?lexicon=nyt&guess=robin&{day}")
    player.sees("has not come yet")
    expect(player.button("Save to my record")).to_have_count(0)


def test_a_practice_game_has_no_day_and_stays_one_when_it_is_edited(player):
    player.open(f"play?game={ROBIN}&lexicon=nyt&guess=parse&guess=clint&guess=robin")
    player.tap("Review this game")
    for guesses in ["parse clint robin", "parse clout robin", "parse clout robot"]:
        submit(player, guesses)
        player.sees(f"{guesses[-5:].upper()}, found in 3")
        summary = player.page.locator(".results .card").first
        expect(summary).to_contain_text("Practice")
        expect(summary).not_to_contain_text(re.compile(r"20\d\d|Save"))


@pytest.mark.parametrize("guesses", ["crane moist robin", "crane robin"])
def test_share_text_with_no_star_offers_normal_mode(player, guesses):
    words = guesses.split()
    squares = review(*words, lexicon="original").share.split("\n\n")[1]
    player.open("review")
    player.set("Mode", "hard")
    player.tap(player.page.get_by_text("Share text, or another day"))
    player.write("Share text", f"Wordle 239 {len(words)}/6\n\n{squares}")
    submit(player, guesses)
    player.tap("Review in normal mode")
    player.sees(f"ROBIN, found in {len(words)}")
    assert "hard mode" not in player.text()
