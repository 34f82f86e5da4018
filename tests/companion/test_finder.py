import random
from string import ascii_lowercase

import pytest

import wordsage
from wordsage import InputError
from wordsage.words.builtin import shipped_words

ANSWERS = shipped_words("original-answers")


@pytest.mark.parametrize("seed", range(60))
def test_the_words_are_those_of_the_plain_rules(seed):
    rng = random.Random(seed)
    word = rng.choice([w for w in ANSWERS if seed % 2 or len(set(w)) < 5])
    pattern = "".join(c if rng.random() < 0.3 else rng.choice("._?") for c in word)
    has = "".join(rng.sample(word, rng.randint(0, 3)))
    without = "".join(rng.sample(ascii_lowercase, 3) + rng.sample(word, rng.randint(0, 1)))
    yellows = [(rng.choice(word), rng.randrange(5)) for _ in range(rng.randint(0, 2))]

    def fits(w):
        def known(c):
            return max(pattern.count(c), has.count(c), any(c == y for y, _ in yellows))

        def coloured(c):
            return sum(p == c or (c, place) in yellows for place, p in enumerate(pattern))

        return (
            all(p in "._?" or p == c for p, c in zip(pattern, w, strict=True))
            and all(w.count(c) >= known(c) for c in ascii_lowercase)
            and all(w.count(c) <= max(known(c), coloured(c)) for c in without)
            and all(w[place] != c for c, place in yellows)
        )

    not_at = [f"{c}{place + 1}" for c, place in yellows]
    found = wordsage.find(
        pattern.upper(),
        has=has,
        without=without,
        not_at=not_at,
        lexicon="original",
        strategy="first",
    )
    assert list(found.words) == list(filter(fits, ANSWERS))
    assert (found.guess is None) == (found.count == 0)


def test_the_guess_is_the_best_for_those_words_and_legal_in_hard_mode():
    found = wordsage.find("…ch", has="a, t", lexicon="original")
    guesses = shipped_words("original-guesses")
    assert found.guess == wordsage.prove(lexicon=wordsage.Lexicon(found.words, guesses)).guess
    assert wordsage.find(".atch", lexicon="original", mode="hard").guess.endswith("atch")


def test_the_likeliest_come_first_and_past_answers_have_their_day():
    found = wordsage.find(".atch", date="2025-12-27")
    assert (found.words[0], str(found.used["patch"])) == ("batch", "2025-04-20")
    assert "batch" not in found.used


def test_accepted_words_are_offered_when_no_answer_fits():
    found = wordsage.find("aah..", lexicon="original")
    assert (found.words, found.others) == ((), ("aahed",))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"pattern": "s..e"}, "has 4 places"),
        ({"pattern": "s*..e"}, "'\\*' in .* is no letter"),
        ({"has": "é"}, "no letter of Original"),
        ({"not_at": ["r6"]}, "a place from 1 to 5"),
        ({"not_at": "2r"}, "as in r2"),
        ({"without": "a" * 999}, "too long"),
    ],
)
def test_refusals(given, cause):
    with pytest.raises(InputError, match=cause):
        wordsage.find(**given, lexicon="original")
