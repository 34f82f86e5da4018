import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from wordsage import Lexicon, Position, Rules, explain, start
from wordsage.game.spelling import Spelling

ALPHABETS = ["abc", "abcdefg", "aeéèñn", "σςαά", "+-^]\\.[*", "日本語"]


@st.composite
def positions(draw):
    letters, length = draw(st.sampled_from(ALPHABETS)), draw(st.integers(2, 5))
    words = draw(
        st.lists(st.text(letters, min_size=length, max_size=length), min_size=1, max_size=40)
    )
    lexicon = Lexicon(words, spelling=Spelling(fold_accents=draw(st.booleans())))
    position = Position(lexicon, Rules(marking=draw(st.sampled_from(["standard", "naive"]))))
    secret, lying = draw(st.sampled_from(words)), draw(st.integers(0, 3)) == 0
    for guess in draw(st.lists(st.sampled_from(words), max_size=4)):
        any_marks = st.text("012", min_size=length, max_size=length)
        if not position.won:
            position = position.play(
                guess, draw(any_marks) if lying else position.marks(guess, secret)
            )
    return position


@settings(max_examples=400)
@given(positions())
def test_the_regex_and_the_letters_each_select_exactly_the_candidates(position):
    lexicon, known = position.lexicon, explain(position)
    clues = [(lexicon.key(word), marks) for word, marks in position.clues]
    for word in lexicon.answers:
        key = lexicon.key(word)
        fits = bool(naive.candidates([key], clues, position.rules.marking))
        assert bool(re.search(known.regex, word)) == fits
        if position.remaining:
            assert fits == (
                all(letter in place for letter, place in zip(key, known.places, strict=True))
                and all(key.count(letter) >= count for letter, count in known.required.items())
                and all(key.count(letter) == known.required[letter] for letter in known.exact)
            )


def test_copies_are_counted():
    known = explain(start("sease:11110", lexicon="original"))
    assert (known.required, known.exact, known.absent) == ({"a": 1, "e": 1, "s": 2}, "e", "")
    assert known.regex == "^(?=.*a)(?=.*e)(?!.*e.*e)(?=.*s.*s)[^s][^e][^a][^s][^e]$"


def test_a_placed_letter_with_no_other_copy_is_ruled_out_elsewhere():
    known = explain(start("error:20002", lexicon="original"))
    assert (known.places[0], known.absent, known.exact) == ("e", "o", "r")
    assert known.regex == "^e[^or][^or][^or]r$"


@pytest.mark.parametrize(
    ("clue", "marking"), [("geese:00100", "standard"), ("geese:02000", "naive")]
)
def test_marks_that_no_word_can_give_match_nothing(clue, marking):
    position = start(clue, lexicon="original", marking=marking)
    assert not any(map(re.compile(explain(position).regex).search, position.lexicon.guesses))
