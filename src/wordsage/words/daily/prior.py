"""The chance of each accepted word being the answer on a day, from what was known before it.

An answer is an unused classic word, a new word or a repeat. The days before say what share each
kind has, and what its words are like. docs/daily.md describes the model.
"""

import datetime
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.words.builtin import DATA, shipped_words
from wordsage.words.daily.calendar import FIRST_DAY
from wordsage.words.daily.history import History, known_before
from wordsage.words.daily.learning import (
    Floats,
    Ints,
    Offers,
    normalised,
    overdue,
    share,
    tastes,
    vintages,
)

FIRST_REPEAT = datetime.date(2026, 2, 2)
# The list of 3,158 was drawn up in 2023, with hindsight of that year's answers.
LONG_LIST_KNOWN = datetime.date(2024, 1, 1)
# A word comes back into play by degrees, over this many days.
REST = 730

# The prior mean and deviation of the log of each trait's gain. The game's makers have said that
# they avoid plurals, and the classic list has few past tenses. All else is left to the days.
TRAITS = {
    "long-listed": (0, 2),
    "frequency": (0, 1),
    "obscurity": (0, 1),
    "plural": (-3, 1),
    "past tense": (-1, 1),
    "ends in er": (0, 0.5),
    "ends in y": (0, 0.5),
    "ends in ing": (0, 0.5),
}

_REPEATS_START = (FIRST_REPEAT - FIRST_DAY).days


class _WordProfiles(NamedTuple):
    """Every accepted word, in order. Word w has the row `profiles[w]` of `traits`."""

    ids: dict[str, int]
    classic: NDArray[np.bool_]
    profiles: Ints
    traits: Floats


class _Uses(NamedTuple):
    """Past answers: the puzzle, the word, and the puzzles of that word's uses on either side.

    `previous` is -1 for a first use, and `following` is today for a last. A word that came with no
    date is not `dated`, and has been put in a gap of the calendar.
    """

    days: Ints
    ids: Ints
    previous: Ints
    following: Ints
    dated: NDArray[np.bool_]


def chances(date: datetime.date, history: History) -> Floats:
    """A probability for each accepted word, in order. Nothing from `date` or later is read."""
    words, today = _words(), (date - FIRST_DAY).days
    if date < LONG_LIST_KNOWN:
        words = words._replace(traits=words.traits * [name != "long-listed" for name in TRAITS])
    uses = _uses(today, known_before(date, history))
    fresh = uses.previous < 0
    new_share = share(today, uses.days[fresh], ~words.classic[uses.ids[fresh]])
    repeat_share = _repeat_share(today, uses) if date >= FIRST_REPEAT else 0.0

    classic, taste = _unused(today, words, uses, words.classic)
    new, _ = _unused(today, words, uses, ~words.classic)
    # The days that were not seen used up some of the classic words that look unused.
    unseen = today - np.count_nonzero(np.bincount(uses.days))
    classic *= np.exp(-unseen * (1 - new_share) * (1 - repeat_share) * classic)
    firsts = normalised((1 - new_share) * classic + new_share * new)
    if not repeat_share:
        return firsts
    return (1 - repeat_share) * firsts + repeat_share * _repeats(today, words, uses, taste)


def _repeat_share(today: int, uses: _Uses) -> float:
    counted = uses.dated & (uses.days >= _REPEATS_START)
    days, repeated = uses.days[counted], uses.previous[counted] >= 0
    usual = share(today, days, repeated)
    odds = usual / (1 - usual) * overdue(today, days, repeated)
    return odds / (1 + odds)


def _unused(
    today: int, words: _WordProfiles, uses: _Uses, pool: NDArray[np.bool_]
) -> tuple[Floats, Floats]:
    """The chance of each word if the answer is an unused one of `pool`, and the taste behind it."""
    firsts = (uses.previous < 0) & pool[uses.ids]
    unused = pool & (np.bincount(uses.ids, minlength=len(pool)) == 0)
    # Thousands of unused words share a few hundred profiles.
    copies = np.bincount(words.profiles[unused])
    left, taken = np.flatnonzero(copies), words.profiles[uses.ids[firsts]]
    offers = Offers(
        words.traits[np.concatenate([taken, left])],
        since=0,
        picked=np.concatenate([uses.days[firsts], np.full(len(left), today)]),
        copies=np.concatenate([np.ones_like(taken), copies[left]]),
    )
    taste = tastes(today, offers, *_prior())
    return normalised(np.exp(words.traits @ taste)[words.profiles] * unused), taste


def _repeats(today: int, words: _WordProfiles, uses: _Uses, usual_taste: Floats) -> Floats:
    """The chance of each word if the answer is a repeat. Each use is on offer until the next."""
    offered = uses.following >= _REPEATS_START
    days, ids, picked = uses.days[offered], uses.ids[offered], uses.following[offered]
    offers = Offers(words.traits[words.profiles[ids]], np.maximum(days, _REPEATS_START), picked)
    taste = tastes(today, offers, usual_taste, _prior()[1])
    again = picked < today
    vintage = vintages(today, _REPEATS_START, picked[again], days[again])[days]
    rested = np.minimum((today - days) / REST, 1) ** 2
    appeal = np.exp(offers.traits @ taste) * vintage * rested * ~again
    return normalised(np.bincount(ids, appeal, len(words.ids)).astype(np.float64))


def _uses(today: int, known: History) -> _Uses:
    accepted, first = _words().ids, FIRST_DAY.toordinal()
    played = [(day, word) for day, word in known.played() if word in accepted and day >= FIRST_DAY]
    numbers, words = [day.toordinal() - first for day, _ in played], [word for _, word in played]
    if today and (undated := (known.undated.keys() & accepted.keys()).difference(words)):
        gaps = sorted(set(range(today)).difference(numbers)) or [today - 1]
        numbers += [gaps[n % len(gaps)] for n in range(len(undated))]
        # Any order will do but the alphabet's, which could look like a trend.
        words += sorted(undated, key=lambda word: (zlib.crc32(word.encode()), word))
    ids = np.array([accepted[word] for word in words], np.int64)
    order = np.argsort(ids, kind="stable")
    days, ids = np.array(numbers, np.int64)[order], ids[order]
    previous = np.where(np.diff(ids, prepend=-1), -1, np.roll(days, 1))
    following = np.where(np.diff(ids, append=-1), today, np.roll(days, -1))
    return _Uses(days, ids, previous, following, order < len(played))


def _prior() -> Floats:
    return np.array(list(TRAITS.values()), np.float64).T


@cache
def _words() -> _WordProfiles:
    accepted = shipped_words("nyt-guesses")
    ids = dict(zip(accepted, range(len(accepted)), strict=True))
    # The lines have one width, as in "cakes 3.7 s", so NumPy can read them without parsing.
    lines = (DATA / "nyt-traits.txt").read_text(encoding="utf-8").partition("\n")[2]
    columns = np.frombuffer(lines.encode(), np.uint8).reshape(len(ids), -1).T
    tenths = 10 * (columns[6] - ord("0")) + columns[8] - ord("0")

    def members(name: str) -> NDArray[np.bool_]:
        return np.bincount([ids[word] for word in shipped_words(name)], minlength=len(ids)) > 0

    def ends_in(ending: str) -> NDArray[np.bool_]:
        return np.asarray(np.equal(columns[5 - len(ending) : 5].T, [*ending.encode()]).all(axis=1))

    forms = {
        "plural": columns[10] == ord("s"),
        "past tense": columns[10] == ord("d"),
        **{f"ends in {ending}": ends_in(ending) for ending in ("er", "y", "ing")},
    }
    form_of = np.select(list(forms.values()), list(range(len(forms))), len(forms))
    shape = (2, int(tenths.max()) + 1, len(forms) + 1)
    profiles = np.ravel_multi_index((members("nyt2023-answers"), tenths, form_of), shape)
    listed, tenth, form = np.indices(shape).reshape(len(shape), -1)
    traits = {
        "long-listed": listed,
        "frequency": tenth / 10,
        # Zipf 2 is once in ten million words. Below it, rarity may count for more.
        "obscurity": np.maximum(2 - tenth / 10, 0),
        **{name: form == index for index, name in enumerate(forms)},
    }
    table = np.column_stack([traits[name] for name in TRAITS])
    return _WordProfiles(ids, members("nyt2022-answers"), profiles, table)
