import random
from collections import Counter

import pytest

from wordsage.game.dealer import Dealer
from wordsage.game.lexicon import Lexicon


def test_secrets_follow_the_weights():
    lexicon = Lexicon({"crane": 9, "slate": 1}, ["light"])
    drawn = Counter(Dealer(lexicon, seed).draw() for seed in range(500))
    assert drawn.keys() == {"crane", "slate"}
    assert 25 < drawn["slate"] < 75


def test_secrets_differ_while_the_lexicon_lasts():
    lexicon = Lexicon({"crane": 1000, "slate": 1, "light": 1})
    assert sorted(Dealer(lexicon, 1).deal(3)) == ["crane", "light", "slate"]
    assert len(Dealer(lexicon, 1).deal(5)) == 5


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_is_a_weighted_draw_among_the_words_left(seed):
    weights = {"crane": 50, "light": 1, "robin": 7, "slate": 20}
    luck, left, expected = random.Random(seed), dict(weights), []
    for _ in range(6):
        expected += luck.choices(list(left), list(left.values()))
        if len(expected) < len(weights):
            left[expected[-1]] = 0
    assert list(Dealer(Lexicon(weights), seed).deal(6)) == expected
