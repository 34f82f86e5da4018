"""The weight of each accepted word to a player who does not know which have been answers.

Such a player knows which words are familiar, and that the game avoids plurals and past tenses.
Nothing here depends on the day, or on the past answers.
"""

from wordsage.words.builtin import DATA, shipped_words

# Familiar words weigh alike. The rest are those of the long list of answers, those seen once in ten
# million words (Zipf 2), and all others.
_FAMILIAR, _LONG_LISTED, _SEEN, _UNSEEN = 200_000, 60_000, 1_000, 100
_SEEN_ZIPF = 2
# How many times less a plural and a past tense weigh, unless the classic list has them.
_RARER = {"s": 100, "d": 10, "-": 1}


def familiar_weights() -> list[int]:
    """A weight for each accepted word, in order."""
    classic, everyday, long_list = (
        set(shipped_words(name)) for name in ("nyt2022-answers", "everyday", "nyt2023-answers")
    )

    def weight(word: str, zipf: str, form: str) -> int:
        if word in classic:
            return _FAMILIAR
        rare = _SEEN if float(zipf) >= _SEEN_ZIPF else _UNSEEN
        known = _FAMILIAR if word in everyday else _LONG_LISTED if word in long_list else rare
        return known // _RARER[form]

    _, *lines = (DATA / "nyt-traits.txt").read_text(encoding="utf-8").splitlines()
    return [weight(*line.split()) for line in lines]
