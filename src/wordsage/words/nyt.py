"""Today's game: every accepted word, weighted by its chance of being the answer."""

import datetime
from functools import cache

from wordsage.game.lexicon import Lexicon
from wordsage.words.builtin import shipped_words

# What a lost game costs, in guesses. Finite, so that obscure words do not distort play.
LOSS_PENALTY = 10


@cache
def nyt_lexicon(date: datetime.date | str | None = None) -> Lexicon:
    weights = dict.fromkeys(shipped_words("nyt-guesses"), 1)
    weights |= dict.fromkeys(shipped_words("nyt2023-answers"), 234)
    weights |= dict.fromkeys(shipped_words("nyt2022-answers"), 922)
    return Lexicon(weights, name="nyt", loss_penalty=LOSS_PENALTY)
