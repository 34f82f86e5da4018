"""Exact totals of single openers on `nyt2022`, beside another checkout's, in one run.

Usage: python benchmarks/openers.py PATH_OF_THE_OTHER_CHECKOUT

Each opener is proven from an empty table on one thread. The checkouts take turns, a few at a time.
"""

import json
import random
import sys
from pathlib import Path

from timing import run

import wordsage

SAMPLE, AT_A_TIME = 40, 10
TIMER = """
import json, sys, time, wordsage
def timed(opener):
    started = time.perf_counter()
    total = wordsage.prove(lexicon="nyt2022", opener=opener, threads=1).total
    return total, time.perf_counter() - started
timed("trace")
print(json.dumps([timed(opener) for opener in sys.argv[1:]]))
"""


def compare(name: str, openers: list[str], other: Path) -> None:
    seconds = {other: 0.0, Path(__file__).resolve().parents[1]: 0.0}
    for first in range(0, len(openers), AT_A_TIME):
        command, totals = [sys.executable, "-c", TIMER, *openers[first : first + AT_A_TIME]], set()
        for checkout in seconds:
            results = json.loads(run(command, PYTHONPATH=str(checkout / "src")).stdout)
            seconds[checkout] += sum(taken for _, taken in results)
            totals.add(tuple(total for total, _ in results))
        if len(totals) > 1:
            sys.exit(f"the totals differ: {totals}")
    theirs, ours = (taken / len(openers) for taken in seconds.values())
    print(f"{name}: {theirs:.2f} s an opener there, {ours:.2f} s here, {theirs / ours:.1f}x")


if __name__ == "__main__":
    words, other = wordsage.start(lexicon="nyt2022").legal_guesses, Path(sys.argv[1]).resolve()
    compare("easy", ["tarse", "salet", "crane", "slate"], other)
    compare("sample", random.Random(16).sample(words, SAMPLE), other)
    compare("hard", ["jiggy", "ruffy", "fuzzy"], other)
