import json
import random
import subprocess
import sys

import pytest

from wordsage import InputError, UnknownWordError, opener, prove, start
from wordsage.strategies.best import Best
from wordsage.strategies.books.totals import proven_opener, shipped_totals

BOARD = start(lexicon="nyt2022")
TOTALS = dict(zip(BOARD.lexicon.guesses, shipped_totals().totals, strict=True))


def test_the_table_is_for_these_words():
    assert shipped_totals().fingerprint == BOARD.lexicon.fingerprint
    assert f"{BOARD.remaining:,} answers" in opener("crane").note


@pytest.mark.parametrize("word", random.Random(2022).sample(sorted(TOTALS), 4))
def test_entries_are_proven_again(word):
    assert opener(word).openers[0].total == prove(opener=word, lexicon="nyt2022").total


def test_the_best_is_the_books_opener():
    book, result = Best().opening_book(BOARD), opener("tarse")
    assert result.openers == (result.best,)
    assert result.best[:4] == (book.guess, 1, 0, sum(map(len, book.games())))
    assert result.best.verdict == "TARSE is the best of 14,855 openers."


@pytest.mark.parametrize(
    ("word", "place", "price"),
    [
        ("salet", "2nd of 14,855 openers", "one extra guess every 210 games"),
        (
            "adieu",
            "7,396th of 14,855 openers, level with 26 others",
            "one extra guess every 5 games",
        ),
        ("qajaq", "14,855th of 14,855 openers", "7 extra guesses every 10 games"),
    ],
)
def test_the_verdict_is_in_whole_guesses_and_games(word, place, price):
    said = f"{word.upper()} is {place}. It costs {price} against the best, TARSE."
    assert opener(word).openers[0].verdict == said


def test_ties_share_a_rank():
    level = [word for word, total in TOTALS.items() if total == TOTALS["adieu"]]
    ahead = sum(total < TOTALS["adieu"] for total in TOTALS.values())
    result = opener(*level)
    assert len(level) > 1
    assert {(each.rank, each.tied) for each in result.openers} == {(ahead + 1, len(level) - 1)}
    assert result.openers[0].cost == pytest.approx(result.openers[0].mean - result.best.mean)


def test_bad_words_are_named():
    with pytest.raises(UnknownWordError, match="did you mean crane"):
        opener("salet", "crnae")
    with pytest.raises(InputError, match="name an opener"):
        opener()
    with pytest.raises(InputError, match="is several words"):
        opener("parse,clint")


@pytest.mark.parametrize("game", [{"lexicon": "original"}, {"mode": "hard"}, {"max_guesses": 5}])
def test_another_game_is_sent_to_the_prover(game):
    with pytest.raises(InputError, match=r"one game only.*prove --opener"):
        opener("crane", **game)


def test_other_games_are_not_read_from_the_table():
    fewer = BOARD.using(BOARD.lexicon.without(["cigar"]))
    unusual = ({"mode": "hard"}, {"max_guesses": 5}, {"marking": "naive"})
    others = [start(lexicon="nyt2022", **rules) for rules in unusual]
    for position in [*others, fewer, BOARD.after(["fuzzy:00000"]), start(lexicon="nyt2023")]:
        assert proven_opener(position, "crane") is None


def test_an_opener_is_ranked_and_assessed_without_numba():
    script = """
import sys, wordsage
advice = wordsage.suggest(lexicon="nyt2022", opener="jiggy")
assert advice.alternatives[0].exact
assert advice.expected == wordsage.opener("jiggy").openers[0].mean
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_command_says_which_list_it_is_for(cli):
    shown = " ".join(cli("opener", "SALET").stdout.split())
    assert "SALET is 2nd of 14,855 openers" in shown
    assert "2,309 answers of 2022, in normal mode" in shown
    found = json.loads(cli("opener", "salet", "crane", "--json").stdout)
    assert [each["total"] for each in found["openers"]] == [TOTALS["salet"], TOTALS["crane"]]
