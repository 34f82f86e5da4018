import datetime
import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.companion.test_record import PILOT, ROBIN, UNFIT, VERSION_1
from tests.web.player import Player
from wordsage import review, stats
from wordsage.companion.tally import HABITS
from wordsage.files.saved_games import games_path

REVIEW = "review?guess=crane&guess=robin"
STATS = """async () => {
  const { statsOf } = await import("./record/stats.js");
  const { habits } = await (await import("./wordsage.js")).ask("setup");
  return statsOf((await import("./record/store.js")).savedGames(), habits);
}"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSAGE_HOME", str(tmp_path))


def record(games, **changes):
    return json.dumps({"format": "wordsage-games", "version": 2, "games": games} | changes)


def file_of(text):
    return {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}


def made_up(seed, count):
    """Wins, losses, missed days, days with several games, and games told twice, in no order."""
    chance = random.Random(seed)
    for _ in range(count):
        taken = chance.choice([None, 2, 3, 3, 4, 4, 5, 7])
        flaws = chance.choices([None, *HABITS], k=3)
        marks = chance.choice(["00100", "00100", "00200"])
        yield {
            "date": str(datetime.date(2026, 1, 20) + datetime.timedelta(chance.randrange(count))),
            "lexicon": chance.choice(["nyt", "nyt", "nyt", "original"]),
            **chance.choice([{}, {"with_history": False}]),
            **chance.choice([{}, {"saved_at": chance.randrange(3)}]),
            "id": chance.choice([None, None, None, "ann"]),
            "answer": chance.choice([None, "robin", "crane"]),
            "won": taken is not None and taken < 7,
            "over": True,
            "taken": taken,
            "expected": chance.uniform(3, 3.5),
            "score": taken or chance.uniform(7, 8),
            "skill": chance.randrange(100),
            "luck_score": chance.randrange(100),
            "turns": [
                {"guess": "parse", "marks": marks, "skill": chance.randrange(100), "flaw": flaw}
                for flaw in flaws
            ],
        }


def rounded(value):
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 9))


@pytest.mark.parametrize(("seed", "count"), [(0, 0), (1, 1), (2, 8), (3, 120)])
def test_the_figures_are_those_of_the_command_line(player, tmp_path, caplog, seed, count):
    caplog.set_level("INFO", "wordsage")
    player.open("record")
    for part in (seed, seed + 10):
        (path := tmp_path / "other.json").write_text(record(list(made_up(part, count))))
        player.pick("Import", path)
        expected = stats(add=path).to_dict()
        expect(player.notice).to_contain_text(caplog.messages[-1])
        del expected["path"]
        assert rounded(player.page.evaluate(STATS)) == rounded(expected)


def test_a_stored_record_of_version_1_opens_whole_beside_games_judged_otherwise(player):
    player.open("record")
    old = record([ROBIN, PILOT, ROBIN | {"id": "odd", "error": None}], version=1)
    player.page.evaluate("""(text) => localStorage.setItem("wordsage / games", text)""", old)
    player.reload()
    player.sees("88 and 49 on average")
    player.sees("Left out: the game of 2026-03-01")
    fair = ROBIN | {"date": "2026-04-01", "with_history": False, "skill": 70}
    player.pick("Import", file_of(record([fair])))
    player.sees("70 and 17 on average")
    player.sees("leave out 2 games judged with them, where skill is 88 and luck 49.")
    with player.page.expect_download() as download:
        player.tap("Export")
    exported = json.loads(download.value.path().read_text())
    assert (exported["version"], len(exported["games"])) == (2, 4)
    assert exported["games"][0] == ROBIN | {"with_history": True}


def test_an_older_export_does_not_undo_a_correction(player):
    player.open(REVIEW)
    player.tap("Save to my record")
    player.visit("Record")
    with player.page.expect_download() as download:
        player.tap("Export")
    player.open("review?guess=crane&guess=moist&guess=robin")
    player.tap("Save to my record")
    player.visit("Record")
    player.pick("Import", download.value.path())
    expect(player.notice).to_contain_text("Kept your own form of 1 game")
    assert player.page.evaluate(STATS)["mean"] == 3


def test_a_record_goes_both_ways_between_the_page_and_the_command_line(player):
    review("parse", "clint", "minor", lexicon="original", save=True)
    player.open(REVIEW)
    player.tap("Save to my record")
    player.visit("Record")
    player.pick("Import", file_of("\ufeff" + games_path().read_text().replace("\n", "\r\n")))
    expect(player.page.get_by_role("img", name="Skill and luck in 2 games")).to_be_visible()
    with player.page.expect_download() as download:
        player.tap("Export")
    games = stats(add=download.value.path()).reviews
    assert sorted(game.answer for game in games) == ["minor", "robin"]
    player.tap(player.page.get_by_role("button", name="MINOR").first)
    player.sees("MINOR, found in 3")


def test_two_tabs_save_to_one_record_and_a_removal_can_be_undone(player):
    player.open(REVIEW)
    with player.page.context.new_page() as second:
        other = Player(second)
        other.open("review?guess=crane&guess=pilot")
        other.tap("Save to my record")
    player.tap("Save to my record")
    player.visit("Record")
    player.tap(player.page.get_by_role("button", name="Remove PILOT"))
    assert player.page.evaluate(STATS)["games"] == 1
    player.reload()
    player.tap("Undo")
    assert player.page.evaluate(STATS)["games"] == 2


def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(player):
    good, other = made_up(0, 2)
    player.open("record")
    for text, cause in {
        record([good])[:-9]: "not whole JSON",
        "[]": "not a record of games from wordsage",
        record([good], version=3): "from a newer wordsage",
        record([good, other | {"date": "2026-02-30"}]): "'date' is missing or wrong in game 2",
        record([good, None]): "wrong in game 2",
        VERSION_1.read_text().replace("\n]}", '], "games": []}'): "a key is given twice",
        **{
            re.sub("NaN|Infinity", "1e999", record([good, ROBIN | {key: value}])): f"'{key}'"
            for key, value in UNFIT.items()
        },
    }.items():
        player.pick("Import", file_of(text))
        expect(player.notice).to_contain_text(cause)
    player.sees("No games yet")


def test_a_damaged_record_is_not_written_over(player):
    player.open(REVIEW)
    player.page.evaluate("""() => localStorage.setItem("wordsage / games", '{"form')""")
    player.tap("Save to my record")
    expect(player.notice).to_contain_text("not whole JSON")
    player.visit("Record")
    with player.page.expect_download() as download:
        player.tap("Download it and start afresh")
    assert download.value.path().read_text() == '{"form'
    player.sees("No games yet")


def test_an_import_can_be_undone_after_another_tab_writes(player):
    player.open("record")
    player.pick("Import", file_of(record(list(made_up(2, 8)))))
    expect(player.notice).to_contain_text("Added")
    with player.page.context.new_page() as second:
        Player(second).open("solve?clue=crane:01010")
    player.tap("Undo")
    assert player.page.evaluate(STATS)["games"] == 0


@pytest.mark.parametrize("count", [4, 5])
def test_a_habit_is_named_from_the_fifth_game(player, count):
    games = [
        game | {"id": str(i), "with_history": False} for i, game in enumerate(made_up(2, count))
    ]
    player.open("record")
    player.pick("Import", file_of(record(games)))
    player.sees("Against the best play")
    assert ("Your costliest habit" in player.text()) == (count == 5)


def saved(player):
    return [(game["date"], game["answer"]) for game in player.page.evaluate(STATS)["reviews"]]


@pytest.mark.parametrize("lexicon", ["nyt", "original"])
def test_correcting_a_saved_game_keeps_its_day_and_replaces_it(player, lexicon):
    player.open(f"review?lexicon={lexicon}&date=2022-02-13&guess=crane&guess=moist&guess=robot")
    player.tap("Save to my record")
    player.tap("Review another")
    player.visit("Record")
    player.tap(player.page.get_by_role("button", name="ROBOT").first)
    player.field("Your guesses").focus()
    player.press("End", *["Backspace"] * 5)
    player.type("robin\n")
    player.tap("Save in place of ROBOT")
    assert saved(player) == [("2022-02-13", "robin")]
    player.write("Day played", "2022-02-14")
    player.tap("Review")
    player.tap("Save to my record")
    assert saved(player) == [("2022-02-14", "robin")]


def test_a_day_has_one_daily_game(player):
    day = "review?lexicon=nyt&date=2022-02-13&guess=crane"
    player.open(f"{day}&guess=pilot")
    player.tap("Save to my record")
    player.open(f"{day}&guess=robin")
    player.tap("Save in place of PILOT")
    assert saved(player) == [("2022-02-13", "robin")]
    player.tap("Undo")
    assert saved(player) == [("2022-02-13", "pilot")]


def test_a_game_of_a_fixed_list_is_not_saved_again_on_a_later_day(player):
    player.open(f"{REVIEW}&date=2024-05-01")
    player.tap("Save to my record")
    assert saved(player) == [("2024-05-01", "robin")]
    player.open(REVIEW)
    player.sees("Saved: see record")
    player.visit("Record")
    player.tap(player.page.get_by_role("button", name="ROBIN").first)
    player.sees("Saved: see record")


@pytest.mark.parametrize("granted", [False, True])
def test_a_record_that_the_browser_may_delete_is_offered_for_export(player, granted):
    def save(answer):
        player.open(f"review?guess={answer}")
        player.tap("Save to my record")
        return player.button("Export a copy").count()

    player.open("record")
    player.page.evaluate(
        """(granted) => {
          window.asked = 0;
          navigator.storage.persist = async () => ++asked && granted;
        }""",
        granted,
    )
    answers = ["robin", "pilot", "crane", "moist", "cigar", "rebut", "sissy", "humph"]
    offers = [save(answer) for answer in answers]
    assert offers == [not granted, *[0] * 6, not granted]
    assert player.page.evaluate("() => asked") == 2
    if not granted:
        expect(player.notice).to_contain_text("may delete your record")
        with player.page.expect_download() as download:
            player.button("Export a copy").click()
        assert len(json.loads(download.value.path().read_text())["games"]) == 8
