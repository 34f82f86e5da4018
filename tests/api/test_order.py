"""The figures of advice agree with its order, as data and on the screen."""

import random
import re
from itertools import combinations

import pytest

import wordsage
from wordsage.api.variants import set_up
from wordsage.render.terminal.console import make_console
from wordsage.render.terminal.suggest import show_advice

CLASSIC = wordsage.start(lexicon="original").candidates
DAY = "2026-08-01"


def screen(advice):
    console = make_console()
    with console.capture() as captured:
        show_advice(console, advice)
    return captured.get()


def shown(advice):
    """Each row's expected guesses and percentage, where `>` is a little more than it says."""
    rows = re.findall(r"(\d\.\d{3}) +~?([<>]?)([\d.]+)%  \w+", screen(advice))
    return [(float(mean), (float(win), {"<": -1, "": 0, ">": 1}[sign])) for mean, sign, win in rows]


def beats(one, other):
    return one.expected < other.expected - 1e-9 and one.win_chance >= other.win_chance


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("lexicon", ["nyt", "original"])
@pytest.mark.parametrize("count", [None, 2, 4])
def test_a_quicker_guess_stands_lower_only_for_a_risk_that_shows(count, lexicon, mode, seed):
    luck = random.Random(f"{count} {lexicon} {mode} {seed}")
    variant, _ = set_up("nyt", {"lexicon": lexicon, "mode": mode, "date": DAY}, count)
    answers = luck.sample(CLASSIC, count or 1)
    boards = variant.start.against("slate", answers)
    while not boards.won:
        advice = variant.advise(boards, luck.choice([3, 5, 9]))
        choices = advice.alternatives
        assert not any(beats(lower, upper) for upper, lower in combinations(choices, 2))
        rows = shown(advice)
        assert len(rows) == len(choices) or len(choices) == 1
        for (upper_mean, upper_win), (lower_mean, lower_win) in combinations(rows, 2):
            assert lower_mean >= upper_mean or lower_win < upper_win
        if len(boards.unsolved) > 1:
            assert not beats(advice.everyday, choices[0])
            idea = variant.rate(advice, luck.choice(boards.unsolved[-1].candidates)).rated
            for choice in (*choices, advice.everyday, idea) if advice.proven else ():
                assert choice.expected >= advice.expected
                assert choice.win_chance <= advice.win_chance
        boards = boards.against(advice.guess, answers)


def test_a_small_risk_is_shown_to_enough_places():
    out = screen(wordsage.suggest("fuzzy:00002", mode="hard", date=DAY))
    assert re.search(r"parly +2\.863 +99\.89%.*\n.*daily +2\.859 +99\.86%", out)
    assert "A quicker guess stands lower when it is likelier to lose." in out


def test_a_strategys_own_order_is_called_that():
    advice = wordsage.suggest("crane:00100", lexicon="original", strategy="first")
    assert "This is the order in which first ranks them." in screen(advice)


def test_a_persons_opener_on_many_boards_is_not_ranked_above_better_words():
    advice = wordsage.suggest(boards=2, lexicon="original", opener="mamma")
    assert [choice.guess for choice in advice.alternatives] == ["mamma"]


def test_a_quicker_word_than_a_persons_opener_is_not_called_riskier():
    advice = wordsage.suggest(boards=2, lexicon="original", opener="xylyl")
    assert f"the everyday word {advice.everyday.guess} (no slower)" in screen(advice)
