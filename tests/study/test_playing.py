from collections import Counter

from wordsage.game.lexicon import Lexicon
from wordsage.study.playing import draw_secrets


def test_secrets_follow_the_weights():
    lexicon = Lexicon({"crane": 9, "slate": 1}, ["light"])
    drawn = Counter(draw_secrets(lexicon, 1, seed)[0] for seed in range(500))
    assert drawn.keys() == {"crane", "slate"}
    assert 25 < drawn["slate"] < 75


def test_secrets_differ_while_the_lexicon_lasts():
    lexicon = Lexicon({"crane": 1000, "slate": 1, "light": 1})
    assert sorted(draw_secrets(lexicon, 3, 1)) == ["crane", "light", "slate"]
    assert len(draw_secrets(lexicon, 5, 1)) == 5
