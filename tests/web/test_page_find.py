from playwright.sync_api import expect

from wordsage import find
from wordsage.web.routes import Api


def test_known_letters_find_the_same_words_as_the_library(player):
    player.open("find")
    player.write("In place, letter 1", "xS")
    player.write("Not in this place, letter 2", "ar")
    player.write("Somewhere in it", "t")
    player.write("Ruled out", "e, p")
    player.reload()
    found = find("s....", has="t", without="ep", not_at=["a2", "r2"], lexicon="original")
    expect(player.page.locator(".words .word")).to_have_text([w.upper() for w in found.words])
    player.write("Ruled out", "e4")
    player.sees("is no letter")
    player.tap("Clear")
    player.tap("Undo")
    expect(player.field("Ruled out")).to_have_value("e4")


def test_a_word_is_checked_against_past_answers(player):
    player.open("find?lexicon=nyt")
    player.write("A word", "Pilot")
    player.sees("Yes: PILOT was the answer on 17 October 2021.")
    player.write("A word", "aahed")
    player.sees("No: AAHED was not an answer before")


def test_a_green_letter_moves_on_to_the_next_box(player):
    player.open("find")
    player.field("In place, letter 1").focus()
    player.type("cr")
    boxes = player.field("In place").all()
    assert [box.input_value() for box in boxes] == ["c", "r", "", "", ""]
    expect(boxes[2]).to_be_focused()


def test_a_yellow_and_a_green_of_a_ruled_out_letter_may_be_two_copies(player):
    player.open("find")
    player.write("Not in this place, letter 1", "e")
    player.write("In place, letter 5", "e")
    player.write("Somewhere in it", "ths")
    player.write("Ruled out", "eri")
    player.sees("THESE")
    player.sees("THOSE")


def test_the_answer_of_the_day_is_said_to_be_unused_only_before_it(player, serve):
    player.open("find", serve(Api({"date": "2021-10-17"})))
    player.write("A word", "pilot")
    player.sees("No: PILOT was not an answer before 17 October 2021.")
