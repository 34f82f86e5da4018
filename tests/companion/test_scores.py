"""The promises that docs/review.md makes of skill, luck and the printed figures."""

import random
import re

import pytest

import wordsage
from wordsage import Lexicon
from wordsage.cli.main import run
from wordsage.words.builtin import shipped_words

ANSWERS = shipped_words("original-answers")
FAMILY = Lexicon(["fight", "light", "might", "night", "sight"], ["flams", "tight", "crane"])


def a_game(seed, mode):
    """A careless game on a list of look-alikes, where the cap matters."""
    rng = random.Random(seed)
    ending = rng.choice(["atch", "ight", "ound", "ower", "illy"])
    words = [word for word in ANSWERS if word[2:] == ending[1:]] + rng.sample(ANSWERS, 25)
    lexicon = Lexicon(words, rng.sample(ANSWERS, 60), loss_penalty=rng.choice([None, 20]))
    at, answer = wordsage.start(lexicon=lexicon, mode=mode), rng.choice(words[:6])
    while not at.won:
        word = rng.choice(at.candidates if rng.random() < 0.7 else at.legal_guesses)
        at = at.play(word, at.marks(word, answer))
    return [word for word, _ in at.clues], {"lexicon": lexicon, "mode": mode}


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_wasted_turn_never_improves_a_score(mode):
    tried = 0
    for seed in range(120):
        words, options = a_game(seed, mode)
        plain = wordsage.review(*words, **options)
        for row in range(1, len(words)):
            wasteful = wordsage.review(*words[:row], *words[row - 1 :], **options)
            assert (wasteful.turns[row].verdict, wasteful.turns[row].skill) == ("wasted", 0)
            assert wasteful.skill <= plain.skill, (seed, row)
            assert wasteful.luck_score == plain.luck_score
            tried += 1
    assert tried > 200


def test_a_wasted_turn_cannot_hide_later_risks_behind_the_cap():
    words = ["crane", "light", "might", "night", "sight", "wafts"]
    options = {"answer": "fight", "lexicon": "original"}
    plain = wordsage.review(*words, **options).skill
    for row in range(1, 6):
        assert wordsage.review(*words[:row], *words[row - 1 :], **options).skill <= plain


def test_a_risk_of_one_in_a_billion_is_neither_suggested_nor_best():
    lexicon = Lexicon({"bight": 1_070_000_000, "fight": 1, "might": 1}, ["fmzzz"])
    assert wordsage.suggest(lexicon=lexicon, max_guesses=2).suggested == "fmzzz"
    assert wordsage.review("bight", lexicon=lexicon, max_guesses=2).turns[0].skill == 98


def test_a_guess_that_risks_the_game_scores_below_the_safe_best_though_it_is_quicker():
    lexicon = Lexicon({"fight": 10**6, "light": 1, "might": 1}, ["flams"])
    options = {"answer": "fight", "lexicon": lexicon, "max_guesses": 2}
    risky, safe = wordsage.review("fight", **options), wordsage.review("flams", "fight", **options)
    assert risky.turns[0].cost < 0
    assert risky.turns[0].skill < safe.turns[0].skill == 99
    assert risky.skill <= safe.skill == 99


def test_skill_is_a_point_for_each_hundredth_and_a_games_is_shared_over_par():
    game = wordsage.review("parse", "clint", "minor", "robin", lexicon="original")
    assert [turn.skill for turn in game.turns] == [96, 89, 66, 99]
    assert [turn.verdict for turn in game.turns] == ["excellent", "good", "weak", "best"]
    assert game.skill == 99 - round((3 + 10 + 33) / 3.4212)


def test_luck_is_the_standing_of_the_marks():
    hit, miss = (
        wordsage.review(*words, lexicon=FAMILY) for words in (["light"], ["light", "night"])
    )
    assert (hit.turns[0].luck_score, miss.turns[0].luck_score) == (round(99 * 0.9), round(99 * 0.4))
    assert wordsage.review("crane", lexicon="original").luck_score == 99
    scores = [
        wordsage.review("salet", answer=answer, lexicon="original").turns[0].luck_score
        for answer in random.Random(1).sample(ANSWERS, 200)
    ]
    assert 44 < sum(scores) / len(scores) < 55


@pytest.mark.parametrize("seed", range(12))
def test_printed_figures_add_up_as_printed(seed, capsys):
    rng = random.Random(seed)
    words = ["crane", *rng.sample(ANSWERS, rng.randint(1, 4))]
    answer = words[-1] if seed % 3 else rng.choice(ANSWERS)
    assert run(["review", *words, "--answer", answer, "--date", "2026-09-01", "--explain"]) == 0
    text = capsys.readouterr().out.replace(".", "")
    account = r"Par (\d+) ([+-]) cost (\d+) ([+-]) \w+ luck (\d+) = (\d+)"
    par, plus, cost, minus, luck, score = re.search(account, text).groups()
    assert int(par) + int(plus + cost) + int(minus + luck) == int(score)
    rows = re.findall(r"~?(-?\d{3}) +([+-]\d{3})$", text, re.MULTILINE)
    assert len(rows) == len(words)
    assert [sum(map(int, column)) for column in zip(*rows, strict=True)] == [
        int(plus + cost),
        -int(minus + luck),
    ]


def test_hitting_an_unlisted_answer_is_the_best_of_luck():
    assert wordsage.review("crane", "pshaw", lexicon="original").turns[1].luck_score == 99


def test_a_review_says_when_it_widened_the_list():
    assert "after row 2" in wordsage.review("flams", "night", "tight", lexicon=FAMILY).notes[0]
