import json
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordsage
from wordsage import FileError, Lexicon
from wordsage.cli.main import run
from wordsage.companion import record
from wordsage.files.saved_games import games_path

VERSION_1 = Path(__file__).with_name("games-version-1.json")
ROBIN, PILOT = json.loads(VERSION_1.read_text("utf-8"))["games"]


def write(path, *games, version=2):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": "wordsage-games", "version": version, "games": games}))
    return path


def save(day, words, **options):
    return wordsage.review(*words.split(), date=f"2026-{day}", save=True, **options)


def test_the_record_gives_streaks_scores_and_the_costliest_habit(capsys, tmp_path):
    games = [
        save("09-01", "tarse pilot"),
        save("09-02", "tarse tarse tarse robin"),
        save("09-03", "tarse crane", answer="fuzzy", max_guesses=2),
        save("10-02", "tarse slate"),
        save("10-04", "tarse clint minor"),
        save("10-03", "tarse"),
        save("09-30", "tarse audio"),
    ]
    stats = wordsage.stats()
    assert (stats.games, stats.losses, stats.mean) == (7, 1, 14 / 6)
    assert (stats.streak, stats.longest_streak, str(stats.last_date)) == (3, 3, "2026-10-04")
    assert stats.distribution == (1, 3, 1, 1)
    assert stats.skill == pytest.approx(sum(game.skill for game in games) / 7)
    assert stats.gap == pytest.approx(sum(game.score - game.expected for game in games) / 7)
    assert [(month.month, month.games) for month in stats.months] == [
        ("2026-09", 4),
        ("2026-10", 3),
    ]
    assert (stats.habit.flaw, stats.habit.turns) == ("wasted", 2)
    assert run(["stats", "--plot", str(tmp_path / "me.svg")]) == 0
    assert "Costliest habit: playing words that can tell nothing new" in capsys.readouterr().out
    assert "<svg" in (tmp_path / "me.svg").read_text()


def test_a_streak_counts_days_on_which_a_game_was_won():
    save("09-01", "tarse pilot")
    save("09-01", "tarse robin")
    save("09-02", "tarse slate")
    save("09-02", "tarse crane", answer="fuzzy", max_guesses=2)
    stats = wordsage.stats()
    assert (stats.games, stats.streak, stats.longest_streak) == (4, 2, 2)
    save("09-03", "tarse crane", answer="fuzzy", max_guesses=2)
    stats = wordsage.stats()
    assert (stats.streak, stats.longest_streak) == (0, 2)


def test_a_game_told_again_replaces_itself_and_an_unfinished_one_is_not_kept(caplog):
    save("09-01", "tarse pilot")
    save("09-01", "tarse moist pilot")
    save("09-01", "tarse robin")
    save("09-02", "tarse", answer="robin")
    assert [game.taken for game in wordsage.stats().reviews] == [3, 2]
    assert "Not saved: 1 unfinished game" in caplog.text


def test_no_games_is_no_error(capsys):
    assert run(["stats"]) == 0
    assert "No games yet" in capsys.readouterr().out
    assert wordsage.stats().to_dict()["mean"] is None


def test_writers_take_turns():
    lexicon = Lexicon([letter * 2 for letter in "abcdefgh"])
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda word: wordsage.review(word, lexicon=lexicon, save=True), lexicon.answers
            )
        )
    assert wordsage.stats().games == 8


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_of_version_1_can_be_added_twice(tmp_path, encoding):
    (path := tmp_path / "theirs.json").write_text(VERSION_1.read_text("utf-8"), encoding)
    wordsage.stats(add=path)
    stats = wordsage.stats(add=path)
    assert (stats.games, stats.mean) == (2, 3.5)
    assert list(stats.reviews) == [game | {"with_history": True} for game in (ROBIN, PILOT)]


def test_a_record_of_version_1_opens_whole_and_is_saved_as_version_2():
    others = [ROBIN | {"lexicon": "original"}, ROBIN | {"lexicon": "nyt+more.txt"}]
    write(games_path(), ROBIN, *others, PILOT, version=1)
    stats = wordsage.stats()
    assert (stats.games, stats.skill, stats.with_history, stats.note) == (4, 91.5, True, None)
    save("09-01", "salet", lexicon="original")
    stored = json.loads(games_path().read_text())
    assert stored["version"] == 2
    assert [game.pop("with_history") for game in stored["games"]] == [
        True,
        False,
        True,
        True,
        False,
    ]
    assert stored["games"][:4] == [ROBIN, *others, PILOT]


def test_results_count_every_game_and_scores_one_way_of_judging(capsys, tmp_path):
    def game(day, skill, with_history, **more):
        return ROBIN | {"date": f"2026-{day}", "skill": skill, "with_history": with_history} | more

    games = [
        game("02-28", 10, True, turns=PILOT["turns"]),
        game("03-01", 20, True, expected=1.0),
        game("03-02", 70, False, expected=3.5),
        game("03-03", 80, False, expected=3.5, lexicon="original"),
    ]
    stats = wordsage.stats(add=write(tmp_path / "games.json", *games))
    assert (stats.games, stats.streak, stats.distribution) == (4, 4, (0, 0, 0, 4))
    assert (stats.with_history, stats.skill, stats.par, stats.gap) == (False, 75, 3.5, 0.5)
    assert (stats.habit.flaw, stats.set_apart.habit.flaw) == ("split", "used")
    assert [(m.games, m.skill, m.with_history) for m in stats.months] == [
        (1, 10, True),
        (3, 75, False),
    ]
    assert stats.to_dict()["note"] == (
        "Your latest daily game was judged without past answers. So skill, luck, par and the "
        "habit leave out 2 games judged with them, where skill is 15 and luck 17."
    )
    assert run(["stats"]) == 0
    screen = " ".join(capsys.readouterr().out.split())
    assert stats.note in screen
    assert "2026-02 * 1 4.00 10 17 2026-03 3 4.00 75 17 * Judged with past answers." in screen
    lines = {
        line.get_label(): list(line.get_ydata()) for line in wordsage.chart(stats).axes[0].lines
    }
    assert (lines["Skill"], lines["Skill in 2 games judged with past answers"]) == (
        [70, 75],
        [10, 15],
    )
    stats = wordsage.stats(add=write(tmp_path / "games.json", game("03-04", 30, True)))
    assert (stats.with_history, stats.skill, stats.set_apart.games) == (True, 35, 1)


UNFIT = {
    "error": None,
    "score": float("nan"),
    "expected": 1e308,
    "cost": float("inf"),
    "answer": "\ud800",
    "date": "0001-01-01",
    "id": ["ann"],
    "taken": None,
    "notes": json.loads("[" * 400 + "]" * 400),
    "turns": [ROBIN["turns"][0] | {"fault": 7}],
}


@pytest.mark.parametrize("key", UNFIT)
def test_a_game_that_no_review_gives_is_not_let_in(tmp_path, key):
    with pytest.raises(FileError, match=f"theirs.json, game 2: .* '{key}'. Nothing was added"):
        wordsage.stats(add=write(tmp_path / "theirs.json", PILOT, ROBIN | {key: UNFIT[key]}))
    assert not games_path().exists()


def test_such_games_in_a_record_of_version_1_stay_there_and_spoil_nothing(tmp_path, capsys):
    games = [ROBIN | {"id": key, key: value} for key, value in UNFIT.items()]
    write(games_path(), *games, PILOT | {"id": "caf\udce9.csv"}, version=1)
    save("09-01", "salet", lexicon="original")
    assert len(json.loads(games_path().read_text())["games"]) == len(UNFIT) + 2
    assert run(["stats", "--csv", str(tmp_path / "t.csv"), "--plot", str(tmp_path / "t.svg")]) == 0
    assert "Left out: the game of 0001-01-01" in capsys.readouterr().out
    stats = json.loads(json.dumps(wordsage.stats().to_dict(), allow_nan=False))
    assert (stats["games"], stats["failed"]) == (2, len(UNFIT))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"gamesPlayed": 9}', " is not a record of games from wordsage"),
        (b"[]", " is not a record of games from wordsage"),
        (b"date,guesses\n", " is not a record of games: it is not whole JSON"),
        (b"PK\3\4", " is a workbook"),
        (b" " * (2**25 + 1), " is too large: the limit is 32 MB"),
        (VERSION_1.read_bytes()[:500], " is damaged: it is not whole JSON at line 2"),
        (VERSION_1.read_bytes().replace(b'"won": true', b'"won": 7'), r" .* games\[0\].won must"),
        (VERSION_1.read_bytes().replace(b"\n]}", b'], "games": []}'), ": the key 'games' is given"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_added_is_called_what_it_is(tmp_path, content, cause):
    (path := tmp_path / "theirs.json").write_bytes(content)
    with pytest.raises(FileError, match=f"theirs.json{cause}") as refusal:
        wordsage.stats(add=path)
    assert "move it away" not in str(refusal.value)


def test_of_two_forms_of_a_game_an_import_keeps_the_newer_and_says_so(tmp_path, caplog):
    def added(path):
        with caplog.at_level(logging.INFO, "wordsage"):
            (game,) = wordsage.stats(add=path).reviews
        return game.taken, caplog.messages[-1].removeprefix("Added 0 new games to your record.")

    kept = " Kept your own form of 1 game, since the file's is no newer."
    wordsage.stats(add=write(tmp_path / "a.json", ROBIN, version=1))
    assert added(write(tmp_path / "b.json", ROBIN | {"turns": []}, version=1)) == (4, kept)
    save("03-01", "parse robin")
    assert added(tmp_path / "a.json") == (2, kept)
    corrected = shutil.copy(games_path(), tmp_path / "c.json")
    assert added(corrected) == (2, "")
    write(games_path(), ROBIN, version=1)
    assert added(corrected) == (2, " Replaced 1 game that the file has in a newer form.")


@pytest.mark.parametrize("answers", [True, False])
def test_the_work_of_saving_grows_with_the_games_and_no_faster(tmp_path, monkeypatch, answers):
    looks, occasion = [], record._occasion
    monkeypatch.setattr(record, "_occasion", lambda game: looks.append(1) or occasion(game))
    turns = ([ROBIN["turns"][0] | {"guess": str(n)}] for n in range(300))
    games = [ROBIN | {"answer": t[0]["guess"] if answers else None, "turns": t} for t in turns]
    assert wordsage.stats(add=write(tmp_path / "theirs.json", *games)).games == 300
    assert len(looks) < 20 * 300


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:500], "is damaged"),
        (lambda text: text.replace('"2026-03-01"', '"March"'), "date must be a day"),
        (lambda text: text.replace('"version": 1', '"version": 3'), "newer wordsage"),
    ],
)
def test_a_record_that_cannot_be_read_is_left_alone(home, change, cause):
    home.mkdir()
    (home / "games.json").write_text(text := change(VERSION_1.read_text("utf-8")))
    for command in (wordsage.stats, lambda: save("09-01", "tarse")):
        with pytest.raises(FileError, match=cause):
            command()
    assert (home / "games.json").read_text() == text


def test_a_game_told_again_with_its_answer_is_one_game_and_a_files_games_are_others(tmp_path):
    lost = {"lexicon": "original", "max_guesses": 1}
    save("09-01", "crane:00100", **lost)
    save("09-01", "crane", answer="abbot", **lost)
    save("09-02", "crane cloth")
    (path := tmp_path / "family.csv").write_text("date,guesses\n2026-09-02,fuzzy mummy cloth\n")
    wordsage.review(games=path, save=True)
    kept = [(game.date, game.answer, game.taken) for game in wordsage.stats().reviews]
    assert kept == [
        ("2026-09-01", "abbot", None),
        ("2026-09-02", "cloth", 2),
        ("2026-09-02", "cloth", 3),
    ]


def test_a_record_is_never_written_too_large_to_read(monkeypatch):
    save("09-01", "tarse")
    monkeypatch.setattr("wordsage.files.saved_games.MAX_FILE_BYTES", 2000)
    with pytest.raises(FileError, match="would pass its limit"):
        save("09-02", "tarse crane pilot")
    assert wordsage.stats().games == 1
