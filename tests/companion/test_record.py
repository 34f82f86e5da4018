import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordsage
from wordsage import FileError, Lexicon
from wordsage.cli.main import run

VERSION_1 = Path(__file__).with_name("games-version-1.json")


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
    assert list(stats.reviews) == json.loads(VERSION_1.read_text("utf-8"))["games"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:500], "is damaged"),
        (lambda text: text.replace('"2026-03-01"', '"March"'), "is damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer wordsage"),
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
