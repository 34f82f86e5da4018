import datetime
import logging
import os
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsage.api.history import record_answer
from wordsage.words.builtin import DATA, shipped_words
from wordsage.words.daily import history as history_module
from wordsage.words.daily.calendar import as_date, puzzle_date
from wordsage.words.daily.history import History, history_path, shipped_history, unseen_days
from wordsage.words.daily.nyt import (
    nyt_lexicon,
    nyt_without_history,
    weighted_lexicon,
    without_history,
)
from wordsage.words.daily.prior import chances

WORDS = shipped_words("nyt-guesses")
USED = shipped_words("nyt-history")
NEXT_DAY = puzzle_date(len(USED))
CLASSIC = set(shipped_words("nyt2022-answers"))
UNUSED = sorted(CLASSIC - set(USED))
NEW = sorted(set(WORDS) - CLASSIC - set(USED))


def share(words, date, history):
    return chances(as_date(date), history)[np.isin(WORDS, list(words))].sum()


def lately(words, date):
    """A history in which `words` were the answers of the days up to `date`."""
    return History({as_date(date) - datetime.timedelta(n): w for n, w in enumerate(words, 1)})


@pytest.mark.parametrize("date", ["2021-06-19", "2025-09-30", "2026-12-25", "2099-12-31"])
def test_every_accepted_word_has_a_weight(date):
    lexicon = nyt_lexicon(date)
    assert (lexicon.name, lexicon.answers) == ("nyt", WORDS)
    assert 0.999e9 < lexicon.weights.sum() <= 2**30
    assert lexicon.loss_penalty


def test_the_kinds_of_word_in_order():
    weights = list(map(nyt_lexicon("2026-03-01").weight, ["fight", "oasis", "abaca", "cakes"]))
    assert weights == sorted(weights, reverse=True)
    record_answer("fight", "2026-08-31")
    lexicon = nyt_lexicon("2026-09-01")
    assert lexicon.weight("tight") > lexicon.weight("light") > lexicon.weight("fight")


def test_repeats_begin_on_their_day():
    assert share(USED[:1688], "2026-02-01", History()) < 1e-9
    assert share(USED[:1689], "2026-02-02", History()) > 0.05


def test_a_word_recovers_with_rest():
    history = History({NEXT_DAY: "fight"})
    days = [NEXT_DAY + datetime.timedelta(rest) for rest in (2, 100, 300, 700)]
    shares = [share(["fight"], day, history) for day in days]
    assert 0 < shares[0] < shares[1] < shares[2] < shares[3]


def following(words):
    """The day after `words` have followed the shipped answers, and that history."""
    answers = {NEXT_DAY + datetime.timedelta(n): word for n, word in enumerate(words)}
    return NEXT_DAY + datetime.timedelta(len(words)), History(answers)


def test_the_shares_follow_a_change_within_weeks():
    assert share(NEW, *following(UNUSED[:60])) < 0.05
    a_third_new = [(NEW if n % 3 == 0 else UNUSED)[n * 7] for n in range(28)]
    new, classic = (share(kind, *following(a_third_new)) for kind in (NEW, UNUSED))
    assert 0.25 < new / (new + classic) < 0.4
    assert share(USED, *following(USED[:60])) > 0.5


def test_undated_words_teach_the_share_of_new_words_too():
    date, dated = following(NEW[:30] + UNUSED[:30])
    undated = History(undated=dict.fromkeys(dated.answers.values(), dated.last_date))
    assert share(NEW, date, undated) > 1.1 * share(NEW, date, History())
    assert share(UNUSED[:30], date, undated) < 0.001


def test_the_vintage_of_repeats_is_learnt():
    first = set(USED[:300])
    assert share(first, "2026-02-02", History()) < 0.7 * share(USED[:1689], "2026-02-02", History())
    assert share(first, NEXT_DAY, History()) > 0.75 * share(USED, NEXT_DAY, History())


def test_unseen_days_use_up_the_classic_words():
    assert unseen_days(NEXT_DAY, History()) == 0
    assert unseen_days(NEXT_DAY + datetime.timedelta(30), following(UNUSED[:10])[1]) == 20
    shares = [share(UNUSED, f"{year}-12-01", History()) for year in (2026, 2028, 2032)]
    assert shares[0] > 0.5 > shares[1] > 0.2 > shares[2]


def test_it_outlives_the_classic_words():
    history = lately(UNUSED, "2028-01-01")
    assert chances(as_date("2028-01-01"), history).sum() == pytest.approx(1)
    assert share(UNUSED, "2028-01-01", history) < 0.2


ANY_DAY = st.integers(-3, 2600).map(puzzle_date)
ANY_WORD = st.sampled_from([*USED[:3], *UNUSED[:3], *NEW[:3], "zzzzz"])


@given(st.integers(0, 2600), st.dictionaries(ANY_DAY, ANY_WORD), st.dictionaries(ANY_WORD, ANY_DAY))
def test_any_history_gives_probabilities(number, answers, undated):
    found = chances(puzzle_date(number), History(answers, undated))
    assert found.min() >= 0
    assert found.sum() == pytest.approx(1)


def test_nothing_from_the_day_or_later_is_read():
    date = as_date("2026-03-01")
    known = lately(UNUSED[:30], date)
    later = History({date: "fight", puzzle_date(2000): "light"}, {"tight": date})
    assert (chances(date, known) == chances(date, known.merged(later))).all()
    assert (chances(date, known) != chances(date, History())).any()


@pytest.mark.parametrize("date", ["2021-06-19", "2024-03-12", "2026-02-02", "2026-08-21"])
def test_shipped_days_do_not_leak_into_earlier_ones(date, monkeypatch):
    day = as_date(date)
    whole, earlier = chances(day, History()), shipped_history().before(day)
    monkeypatch.setattr(history_module, "shipped_history", lambda: earlier)
    assert (chances(day, History()) == whole).all()
    assert whole.sum() == pytest.approx(1)


def test_the_long_list_does_not_leak_into_the_year_of_its_making():
    """Unused words with the same traits weigh the same, whether or not that list has them."""
    lexicon, alike, used = weighted_lexicon(as_date("2023-12-31"), History()), {}, set(USED)
    for line in (DATA / "nyt-traits.txt").read_text().splitlines()[1:]:
        word, *traits = line.split()
        if word not in used:
            kind = (*traits, word in CLASSIC, word[-3:])
            assert alike.setdefault(kind, lexicon.weight(word)) == lexicon.weight(word)


def test_a_running_process_sees_a_changed_history():
    before = nyt_lexicon("2026-06-02")
    assert nyt_lexicon("2026-06-02") is before
    record_answer("fight", "2026-06-02")
    assert nyt_lexicon("2026-06-02") is before
    record_answer("fight", "2026-06-01")
    assert nyt_lexicon("2026-06-02").weight("fight") < before.weight("fight") / 1000


def test_an_update_is_suggested_once_a_month_when_a_month_is_missing(caplog, monkeypatch, home):
    caplog.set_level(logging.INFO, "wordsage")
    monkeypatch.setattr(history_module, "shipped_history", History)
    for days in (29, 30, 31):
        nyt_lexicon(puzzle_date(days))
    os.utime(home / "history.reminded", (0, 0))
    for days in (60, 61):
        nyt_lexicon(puzzle_date(days))
    weighted_lexicon.cache_clear()
    assert caplog.messages == [
        f"`wordsage history update` would sharpen advice: {n} days are unseen." for n in (30, 60)
    ]


def test_a_damaged_history_does_not_stop_play(home, caplog):
    home.mkdir()
    history_path().write_text("{")
    assert len(nyt_lexicon().answers) == len(WORDS)
    assert "damaged" in caplog.text


def test_the_prior_loads_no_heavy_library():
    code = "import sys, wordsage; wordsage.start(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"wordfreq", "numba", "filelock", "urllib.request"} & set(loaded)


def test_the_shipped_traits_are_what_the_tool_makes():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "describe_words.py"))
    assert tool["described"]().split("\n") == (DATA / "nyt-traits.txt").read_text().split("\n")
    words = ["cakes", "taxis", "atlas", "chess", "baked", "tried", "shred", "speed"]
    assert "".join(map(tool["form"], words)) == "ss--dd--"


def test_without_history_familiar_words_weigh_alike_whether_or_not_they_were_answers():
    weight = nyt_without_history().weight
    assert weight("cigar") == weight("panel") == weight("penal") == weight("taupe")
    assert weight("taupe") > weight("pilaf") > weight("baked") > weight("soups") > weight("sauch")


def test_without_history_keeps_the_words_that_a_game_took_or_refused():
    plain = without_history(nyt_lexicon("2026-08-02").without(["soare"]).accepting(["qwert"]))
    assert plain.day is None
    assert ("qwert" in plain, "soare" in plain) == (True, False)
    assert plain.weight("panel") == plain.weight("penal")
