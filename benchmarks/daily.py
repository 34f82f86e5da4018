"""The tables of docs/daily.md, from real answers. They do not depend on the machine.

python benchmarks/daily.py [HISTORY] [--from DATE] [--likelihood-only]
"""

import argparse
import math
import statistics
from unittest import mock

import numpy as np

from wordsage.api.backtest import backtest
from wordsage.words.builtin import shipped_words
from wordsage.words.daily import learning, prior
from wordsage.words.daily.answer_lists import read_history
from wordsage.words.daily.calendar import as_date
from wordsage.words.daily.history import History, shipped_history

TARGET = 3.05
# The model was chosen on the days before this one.
UNSEEN = as_date("2026-08-22")
PLAYERS = {
    "`nyt`": {},
    "`nyt`, always salet": {"opener": "salet"},
    "`original`": {"lexicon": "original"},
}
# Each part of the model, and what switches it off.
PARTS = {
    "the vintage of repeats": (learning, "FAVOURS", (1,)),
    "the spacing of repeats": (learning, "POWERS", np.zeros(1)),
    "learning the traits": (prior, "tastes", lambda today, offers, means, deviations: means),
    "forgetting": (learning, "HALF_LIFE", 1e9),
}


def with_error(values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.2f} ± {error:.2f}"


def surprises(days, known):
    """The bits that each day's answer carries."""
    ids = {word: i for i, word in enumerate(shipped_words("nyt-guesses"))}
    return [-math.log2(prior.chances(day, known)[ids[word]]) for day, word in days.items()]


def likelihood_table(history, since):
    days = {day: word for day, word in history.answers.items() if day >= since}
    whole, others = surprises(days, history), {}
    if history.last_date > shipped_history().last_date:
        others["Built-in answers alone"] = surprises(days, History())
    for part, switch in PARTS.items():
        with mock.patch.object(*switch):
            others[f"Without {part}"] = surprises(days, history)
    print(f"{len(days)} days from {since}\n\n| Model | Bits | Bits more |\n|---|---|---|")
    print(f"| The whole model | {statistics.mean(whole):.2f} | |")
    for name, bits in others.items():
        more = with_error([other - own for other, own in zip(bits, whole, strict=True)])
        print(f"| {name} | {statistics.mean(bits):.2f} | {more} |")


def backtest_table(history, since):
    print("\n| Words | Normal: mean | Lost | Hard: mean | Lost |\n|---|---|---|---|---|")
    for name, options in PLAYERS.items():
        results = [backtest(history, since=since, mode=m, **options) for m in ("normal", "hard")]
        cells = (f"{r.mean:.3f} ± {r.standard_error:.3f} | {r.losses}" for r in results)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(f"\nTarget: {TARGET} or less with no loss, in normal mode.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("history", nargs="?", help="dated answers; by default those of the docs")
    parser.add_argument("--from", dest="since", type=as_date, default=prior.FIRST_REPEAT)
    parser.add_argument("--likelihood-only", action="store_true", help="play no games")
    arguments = parser.parse_args()
    answers = (
        read_history(arguments.history) if arguments.history else shipped_history().before(UNSEEN)
    )
    likelihood_table(answers, arguments.since)
    if not arguments.likelihood_only:
        backtest_table(answers, arguments.since)
