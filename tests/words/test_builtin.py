import hashlib
import re

import pytest

from wordsage import InputError, start
from wordsage.words.builtin import DATA, ENGLISH_LEXICONS, shipped_words

ORIGINAL_GUESSES, NYT_GUESSES = (12_972, "feacc549249b5dcb"), (14_855, "ba86911aea83d038")
COURSE = (15_918, "edf9b00caaf0c2cd")


def signature(words):
    text = "".join(f"{word}\n" for word in sorted(words))
    return len(words), hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        ("original", (2_315, "f40e47975cf360ff"), ORIGINAL_GUESSES),
        ("nyt2022", (2_309, "c495f6cbc3647535"), NYT_GUESSES),
        ("nyt2023", (3_158, "3e443482b78dee0f"), NYT_GUESSES),
        ("course", COURSE, COURSE),
        ("nyt", NYT_GUESSES, NYT_GUESSES),
    ],
)
def test_the_lists_are_the_published_ones(name, answers, guesses):
    lexicon = start(lexicon=name).lexicon
    assert (signature(lexicon.answers), signature(lexicon.guesses)) == (answers, guesses)


def test_past_answers_are_accepted_words():
    assert set(shipped_words("nyt-history")) <= set(shipped_words("nyt-guesses"))


def test_a_date_is_checked_even_where_it_changes_nothing():
    assert start(lexicon="original", date="2024-03-12").remaining == 2315
    with pytest.raises(InputError, match="'soon' is not a date"):
        start(lexicon="original", date="soon")


@pytest.mark.parametrize("option", ["lexicon", "answers", "guesses"])
def test_words_in_memory_are_pointed_to_lexicon(option):
    with pytest.raises(InputError, match=r"give lexicon=Lexicon\(answers, guesses\)"):
        start(**{option: ["crane", "slate"]})


def test_a_message_names_a_list_as_the_page_does():
    source = (DATA.parents[1] / "web/static/state/game.js").read_text("utf-8")
    for name in ENGLISH_LEXICONS:
        label = re.search(f'  {name}: "(.+)",', source)[1]
        lexicon = start(lexicon=name).lexicon.without(["crane"]).wide
        with pytest.raises(InputError, match=f"not an accepted word in {label}"):
            lexicon.id("zzzzz")
