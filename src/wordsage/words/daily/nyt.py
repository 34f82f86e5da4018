"""Today's game: every accepted word, weighted by its chance of being the answer."""

import contextlib
import datetime
import logging
import time
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from wordsage.game.lexicon import Lexicon, reweighted, with_recipe
from wordsage.words.builtin import LABELS, shipped_words
from wordsage.words.daily.calendar import DateLike, as_date
from wordsage.words.daily.familiar import familiar_weights
from wordsage.words.daily.history import (
    History,
    answer_days,
    history_path,
    unseen_days,
    usable_history,
)
from wordsage.words.daily.prior import chances

# What a lost game costs, in guesses. Finite, so that obscure words do not distort play.
LOSS_PENALTY = 20
TOTAL_WEIGHT = 10**9

_STALE_DAYS = 30
_log = logging.getLogger("wordsage")


def nyt_lexicon(date: DateLike | None = None) -> Lexicon:
    """The game of `date`, by default today, given the user's history as it is stored now."""
    day, history = as_date(date), usable_history()
    _suggest_update(min(day, as_date(None)), history)
    return weighted_lexicon(day, history.before(day))


@lru_cache(maxsize=4)
def weighted_lexicon(date: datetime.date, history: History) -> Lexicon:
    """The game of `date`, given the shipped answers and the `history` that precede it."""
    weights = np.maximum(np.rint(TOTAL_WEIGHT * chances(date, history)), 1)
    lexicon = reweighted(_accepted_words(), weights)
    lexicon.day = date
    return with_recipe(lexicon, weighted_lexicon, date, history)


@cache
def nyt_without_history() -> Lexicon:
    """The game of any day, to a player who does not know which words have been answers."""
    lexicon = reweighted(_accepted_words(), np.array(familiar_weights()))
    return with_recipe(lexicon, nyt_without_history)


def is_daily(lexicon: Lexicon) -> bool:
    """Whether its answers are those of `nyt`, whatever guesses it accepts."""
    return lexicon.name.partition("+")[0] == "nyt"


def without_history(lexicon: Lexicon) -> Lexicon:
    """The same accepted words, weighted as if no past answer were known."""
    if lexicon.day is None:
        return lexicon
    plain = nyt_without_history()
    refused = set(plain.guesses).difference(lexicon.guesses)
    return plain.without(refused).accepting(lexicon.guesses)


def last_used(lexicon: Lexicon, words: Iterable[str]) -> dict[str, datetime.date]:
    """The latest day of each of `words` that was an answer before this lexicon's own day."""
    past = answer_days(lexicon.day) if lexicon.day else {}
    return {word: past[word][-1] for word in words if word in past}


@cache
def _accepted_words() -> Lexicon:
    words = shipped_words("nyt-guesses")
    return Lexicon(words, name="nyt", label=LABELS["nyt"], loss_penalty=LOSS_PENALTY)


def _suggest_update(date: datetime.date, history: History) -> None:
    """Say once a month that an update would help. A file beside the history remembers when."""
    said = history_path().with_name("history.reminded")
    with contextlib.suppress(OSError):
        lately = said.exists() and time.time() - said.stat().st_mtime < _STALE_DAYS * 86_400
        if lately or not _log.isEnabledFor(logging.INFO):
            return
        if (unseen := unseen_days(date, history)) >= _STALE_DAYS:
            said.parent.mkdir(parents=True, exist_ok=True)
            said.touch()
            _log.info("`wordsage history update` would sharpen advice: %s days are unseen.", unseen)
