import datetime
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web.player import SHORT_PHONE, SMALL_PHONE, screenshot_of
from wordsage import ContradictionError, mark, read, suggest
from wordsage.errors import DoubtfulTilesError

GAME = "solve?clue=parse:00100&clue=clint:00110"
ROWS = ["parse:00100", "clint:00110"]
PLURAL = "solve?lexicon=nyt&clue=salet:12020&clue=based:02120"
PLACES = """() => [...document.querySelectorAll(".tile, .key, .tools .tool, .coach")]
  .map((element) => JSON.stringify(element.getBoundingClientRect()))"""
HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "board.png", { type: "image/png" }));
  document.body.dispatchEvent(kind === "paste"
    ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
    : new DragEvent(kind, { dataTransfer: data, bubbles: true }));
}"""


def test_a_whole_game_by_touch(player):
    player.open("solve")
    for letter in "PARSE":
        player.tap(letter)
    guess, row = "parse", 0
    while guess:
        if (row := row + 1) > 1:
            player.tap(f"Use {guess.upper()}")
        for place, shown in enumerate(mark(guess, "robin"), 1):
            for _ in range(int(shown)):
                player.tile(row, place).click()
        player.tap("Next guess")
        guess = player.suggestion()
    assert (player.rows()[0], player.rows()[-1]) == ("parse:00100", "robin:22222")
    player.tap("Review this game")
    player.sees(f"ROBIN, found in {row}")


def test_a_whole_game_by_keyboard(player):
    player.open("solve")
    player.type("parw")
    player.press("Backspace")
    player.type("sebbybb\nclint")
    player.tile(2, 1).focus()
    player.press("ArrowRight", "ArrowRight", "Space", "ArrowRight", "1", "Enter")
    assert player.rows() == ROWS
    while guess := player.suggestion():
        player.type(mark(guess, "robin") + "\n")
    assert player.rows()[-1] == "robin:22222"


def test_any_row_can_be_changed_or_removed(player):
    player.open("solve?clue=parse:00000&clue=clint:00110")
    player.tap(player.tile(1, 3))
    player.sees("3, all equally likely")
    player.tap("Change row 1")
    player.press(*["Backspace"] * 5)
    player.type("sored\n")
    assert player.rows() == ["sored:00100", "clint:00110"]
    player.tap("Change row 2")
    player.tap("Remove row 2")
    assert player.rows() == ["sored:00100"]


@pytest.mark.parametrize(
    ("game", "action"),
    [
        (GAME, "Word refused"),
        (GAME, "New game"),
        ("solve?clue=parse:00100&clue=clint:00120&clue=robin:22222", "Fix row 2"),
    ],
)
def test_undo_takes_back_the_last_action_and_redo_repeats_it(player, game, action):
    def seen():
        return player.rows(), player.coach.inner_text()

    player.open(game)
    before = seen()
    player.tap(action)
    after = seen()
    assert after != before
    player.reload()
    player.tap("Undo")
    assert seen() == before
    player.tap("Redo")
    assert seen() == after


def test_a_slip_is_ringed_and_mended_with_one_tap(player):
    player.open("solve?clue=parse:00100&clue=clint:00120&clue=robin:22222")
    expect(player.tile(2, 4)).to_have_accessible_name("Letter 4: N, in place, suspect")
    player.tap("Fix row 2")
    player.sees("Solved in 3 guesses.")


def test_rare_words_are_a_question_that_can_be_answered(player):
    player.open(PLURAL)
    player.sees("Only rare words fit")
    expect(player.button(f"Use {player.suggestion().upper()}")).to_be_visible()
    player.tap("My colours are right")
    player.reload()
    assert "rare words" not in player.text()
    expect(player.page.locator(".suspect")).to_have_count(0)


def test_nothing_moves_whatever_the_coach_says(player):
    player.open(PLURAL)
    places = player.page.evaluate(PLACES)
    for keys in ["z", "zzzz", "Escape", "games22221\n", "Escape"]:
        (player.press if keys == "Escape" else player.type)(keys)
        assert player.page.evaluate(PLACES) == places, keys
    player.sees("No word fits")


def test_a_double_tap_counts_once(player):
    player.open(GAME)
    first = player.suggestion()
    player.button("Word refused").dblclick(delay=60)
    player.wait()
    expect(player.page.get_by_role("button", name="Forget")).to_have_text(
        [f"{first.upper()} refused ×"]
    )
    second = player.suggestion()
    player.button(f"Use {second.upper()}").dblclick(delay=60)
    assert player.rows() == [*ROWS, second]
    player.press("Escape")
    player.button("Enter").dblclick(delay=60)
    assert player.rows() == [*ROWS, second]


@pytest.mark.parametrize("keys", ["thorn", "thorn00012\n"])
def test_a_breach_of_hard_mode_offers_the_repair_of_the_earlier_row(player, keys):
    player.open("solve?lexicon=nyt&mode=hard&clue=crane:01110")
    player.type(keys)
    assert "must contain" not in player.coach.inner_text()
    player.tap("Fix row 1")
    assert player.rows()[0] == "crane:01010"
    expect(player.coach).not_to_have_attribute("data-state", "trouble")


def test_a_refused_word_typed_again_is_called_refused_and_can_be_played(player):
    player.open(f"{GAME}&exclude=robin")
    player.type("robin")
    player.sees("You marked ROBIN as refused")
    player.type("22222\n")
    player.sees("Solved in 3 guesses.")


def test_an_unlisted_word_is_held_until_it_is_vouched_for(player):
    player.open(GAME)
    player.type("zobzz")
    player.sees("ZOBZZ is not an accepted word")
    player.press("Enter")
    player.tap("The game took it")
    player.type("02200\n22222\n")
    player.tap("Review this game")
    player.sees("ROBIN, found in 4")


def test_backspace_takes_back_a_colour_before_a_letter(player):
    player.open("solve")
    player.type("parse002")
    player.press("Backspace")
    assert player.rows() == ["parse:00"]
    player.type("100\n")
    assert player.rows() == ["parse:00100"]


def test_a_ruled_out_key_looks_like_an_absent_tile(player):
    player.open(GAME)
    absent = player.tile(1, 1).evaluate("(tile) => getComputedStyle(tile).backgroundColor")
    expect(player.button("P, absent")).to_have_css("background-color", absent)
    expect(player.button("Q")).not_to_have_css("background-color", absent)


def test_a_new_tap_cancels_a_stale_search(player):
    page, held = player.page, []
    player.open("solve?clue=salet:00000")
    page.route("**/api/suggest?clue=salet%3A00001", lambda route: held.append(route))
    player.tile(1, 5).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    player.sees("Thinking…")
    with page.expect_event("requestfailed") as cancelled:
        player.tap(player.tile(1, 5))
    assert cancelled.value.url == held[0].request.url
    assert player.suggestion() == suggest("salet:00002", lexicon="original").suggested


def test_an_outage_keeps_the_board_through_a_setting_and_a_reload(player):
    player.open("solve?clue=parse:00100")
    player.cut_off()
    player.set("Mode", "hard")
    player.set("Words", "nyt2022")
    player.reload()
    player.sees("not answering")
    player.type("rhino20110\n")
    assert player.rows() == ["parse:00100", "rhino:20110"]
    player.reconnect()
    advice = suggest(*player.rows(), lexicon="nyt2022", mode="hard")
    assert player.suggestion() == advice.suggested


def test_an_everyday_word_a_rating_and_past_answers(player):
    advice = suggest("crane:00100", lexicon="nyt", rate="moist")
    player.open("solve?lexicon=nyt&clue=crane:00100")
    expect(player.button(f"Use {advice.everyday.guess.upper()}")).to_be_visible()
    player.type("moist")
    player.tap("Rate my word")
    expect(player.coach).to_contain_text(advice.rating.reason)
    player.open(f"{GAME}&lexicon=nyt")
    player.sees(re.compile(r"ROBIN\s+\S+%\s+used 13 Feb 2022"))
    player.sees("Past answers are known up to")


def test_no_spoilers_names_no_word(player):
    player.open(GAME)
    player.tap(player.page.get_by_role("switch", name="No spoilers"))
    player.tap("Give me a hint")
    player.sees("3 words are left.")
    player.sees("A letter to test")
    player.press("Enter")
    assert player.rows() == ROWS
    assert not player.suggestion()
    assert "robin" not in player.page.content().lower()


@pytest.mark.parametrize("way", ["pick", "paste", "drop"])
def test_a_screenshot_fills_the_board(player, way):
    player.open("solve?clue=crane:01010")
    picture = screenshot_of(*ROWS)
    if way == "pick":
        player.pick("Screenshot", picture)
    else:
        player.page.evaluate(HAND_OVER, [way, list(picture["buffer"])])
    player.sees("3 words fit")
    assert player.rows() == ROWS
    player.tap("Undo")
    assert player.rows() == ["crane:01010"]


def test_a_file_that_is_no_picture_changes_nothing(player):
    player.open(GAME)
    player.pick("Screenshot", {"name": "a.png", "mimeType": "image/png", "buffer": b"words"})
    expect(player.notice).to_contain_text("PNG")
    assert player.rows() == ROWS


def test_two_boards_are_solved_together(player):
    player.open("solve")
    player.set("Boards", "2")
    player.type("crane0101022222\nrobin22222\n")
    player.sees("Solved in 2 guesses.")
    both = ["crane:01010", "robin:22222"], ["crane:22222"]
    assert (player.rows(1), player.rows(2)) == both
    player.set("Boards", "1")
    player.set("Boards", "2")
    assert (player.rows(1), player.rows(2)) == both


def test_many_boards_speak_of_no_day(player):
    player.open("solve?lexicon=nyt&clue=watch:02222")
    player.sees("Past answers are known")
    player.set("Boards", "2")
    expect(player.button("Settings: 2 boards · NYT")).to_be_visible()
    assert not re.search("today|[Pp]ast answer", player.text())


def test_the_figures_of_the_best_guesses_agree_with_their_order(player):
    player.open("solve?lexicon=nyt&boards=4&clue=saner:00000,01000,00202,10001")
    player.sees("A quicker guess stands lower when it is likelier to lose.")
    rows = re.findall(r"(\d\.\d{3})\s+≈?\s*([\d.]+)%", player.text())
    assert len(rows) >= 5
    for upper, lower in combinations([tuple(map(float, row)) for row in rows], 2):
        assert lower[0] >= upper[0] or lower[1] < upper[1]


@pytest.mark.parametrize("mend", ["Space", "1"])
@pytest.mark.parametrize("word", ["poind", ""])
def test_the_next_turn_leaves_a_row_that_was_mended_by_keyboard_alone(player, mend, word):
    player.open("solve?clue=parse:00000")
    player.tile(1, 3).focus()
    player.press(mend)
    played = word or player.suggestion()
    player.type(f"{word}02110")
    assert player.rows() == ["parse:00100", f"{played}:02110"]


@pytest.mark.parametrize("ending", ["Save", "Cancel"])
def test_the_pencil_keeps_a_half_typed_row(player, ending):
    player.open(GAME)
    player.type("robin01")
    player.tap("Change row 1")
    player.tap("Change row 2")
    player.reload()
    player.tap(ending)
    assert player.rows() == [*ROWS, "robin:01"]


def test_an_old_game_says_so_and_is_advised_as_on_its_day(player):
    day = datetime.date(2022, 2, 13)  # Its answer was ROBIN.
    player.open(f"{GAME}&lexicon=nyt")
    player.sees("used 13 Feb 2022")
    player.change_stored("solve", day=str(day), resumed=str(day))
    expect(player.coach).to_contain_text("This game is from 13 February 2022.")
    player.tap("Go on with it")
    assert player.suggestion() == suggest(*ROWS, date=day).suggested
    assert "used 13 Feb 2022" not in player.text()
    player.tap("Undo")
    player.tap("Start today's game")
    assert player.rows() == []


@pytest.mark.parametrize("keys", ["fuzzy", "fuzzy00000\n"])
def test_a_word_that_no_slip_explains_offers_the_easier_mode(player, keys):
    player.open("solve?mode=hard&clue=parse:00110")
    player.type(keys)
    player.tap("Use normal mode")
    if not keys.endswith("\n"):
        player.type("00000\n")
    assert player.suggestion() == suggest(*player.rows(), lexicon="original").suggested


def test_hard_mode_in_mid_game_offers_the_mode_first_and_keeps_the_setting(player):
    player.open("solve?clue=crane:01010&clue=moist:02100")
    rows = player.rows()
    player.set("Mode", "hard")
    player.tap(player.coach.locator(".primary"))
    assert (player.rows(), bool(player.suggestion())) == (rows, True)
    player.tap("New game")
    expect(player.button("Settings: Hard · Original")).to_be_visible()


def test_the_coach_leads_from_a_wrong_repair_to_each_other(player):
    clues = ["crane:00100", "moist:00000", "badly:22200"]
    with pytest.raises(ContradictionError) as caught:
        suggest(*clues, lexicon="original")
    *_, last = repairs = caught.value.repairs
    assert len(repairs) > 1
    player.open("solve?clue=" + "&clue=".join(clues))
    for place in range(1, len(repairs)):
        player.tap(f"Another fix ({place} of {len(repairs)})")
    player.tap(f"Fix row {last.row}")
    assert player.rows()[last.row - 1].endswith(last.marks)


@pytest.mark.parametrize(
    ("view", "button"), [("solve", "Screenshot"), ("review", "Use a screenshot")]
)
def test_a_doubtful_screenshot_fills_the_board_and_rings_the_tile(player, view, button):
    player.open(view)
    picture = screenshot_of(*ROWS, hiding=1)
    with pytest.raises(DoubtfulTilesError) as caught:
        read(picture["buffer"], lexicon="original")
    player.pick(button, picture)
    player.sees("Check the ringed tile")
    player.press("Shift")
    player.reload()
    assert player.rows() == list(caught.value.clues)
    expect(player.page.locator(".suspect")).to_have_count(len(caught.value.doubts))
    for row, place in caught.value.doubts:
        expect(player.tile(row, place)).to_have_accessible_name(re.compile("suspect"))
    player.tap("The board is right")
    assert "ringed" not in player.text()


@pytest.mark.parametrize("window", [SHORT_PHONE, SMALL_PHONE])
@pytest.mark.parametrize("count", [2, 4, 8])
def test_the_row_in_hand_is_in_view_on_every_numbered_board(player, window, count):
    player.page.set_viewport_size(window)
    words = ["crane", "moist", "fuzzy", "pudgy", "whelk"]
    clues = "".join(f"&clue={word}:{','.join([mark(word, 'robin')] * count)}" for word in words)
    player.open(f"solve?boards={count}{clues}")
    expect(player.page.locator(".pane > b")).to_have_text([str(n + 1) for n in range(count)])
    for board in range(1, count + 1):
        expect(player.tile(6, 5, board)).to_be_in_viewport(ratio=0.95)
    player.tap("CRANE")
    for board in range(1, count + 1):
        expect(player.tile(1, 5, board)).to_be_in_viewport(ratio=0.95)
