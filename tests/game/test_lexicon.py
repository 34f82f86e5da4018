import pytest

import wordsage
from wordsage import InputError, Lexicon, Spelling, UnknownWordError


def test_words_are_composed_lowered_and_merged():
    lexicon = Lexicon(["Sen\u0303or", "SEÑOR", "sueño"], ["dueño"])
    assert lexicon.answers == ("señor", "sueño")
    assert lexicon.guesses == ("dueño", "señor", "sueño")
    assert not lexicon.weighted


def test_folded_spellings_are_one_word_shown_as_the_heaviest():
    lexicon = Lexicon({"cote": 1, "côté": 5, "café": 3}, spelling=Spelling("fr", True))
    assert {word: lexicon.weight(word) for word in lexicon.answers} == {"café": 1, "côté": 2}
    assert lexicon.spell("COTE") == "côté"


def test_weights_of_any_scale_keep_their_ratio_and_stay_positive():
    lexicon = Lexicon({"aa": 2e200 / 3, "bb": 1e200 / 3, "cc": 1e-200})
    assert lexicon.weight("aa") / lexicon.weight("bb") == pytest.approx(2)
    assert lexicon.weight("cc") == 1


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([], "at least one"),
        ("crane", "one string"),
        (["cat", "crane"], "mixed lengths"),
        (["a"], "2 to 10"),
        (["a b"], "space"),
        ({"cat": float("nan")}, "positive"),
        ({"cat": -1}, "positive"),
        ({"cat": "many"}, "numbers"),
    ],
)
def test_bad_words_and_weights_name_their_cause(answers, cause):
    with pytest.raises(InputError, match=cause):
        Lexicon(answers)


@pytest.mark.parametrize("typed", ["crnae", "cranee", "crne"])
def test_a_slip_gets_the_word_that_was_meant(typed):
    with pytest.raises(UnknownWordError, match=r"did you mean .*crane"):
        wordsage.start(lexicon="original").lexicon.id(typed)


def test_derived_lexicons_leave_the_original_alone():
    lexicon = Lexicon({"cat": 3, "cot": 1}, ["cut"])
    assert lexicon.accepting(["ÇAT"]).guesses == ("cat", "cot", "cut", "çat")
    assert lexicon.without(["cat"]).answers == ("cot",)
    assert lexicon.wide.answers == ("cat", "cot", "cut")
    assert lexicon.answers == ("cat", "cot")
    derived = [lexicon, lexicon.wide, lexicon.without(["cut"]), Lexicon(["cat", "cot"], ["cut"])]
    assert len({each.fingerprint for each in derived}) == 4
