"""What it would cost to prove that no opener beats a total, from a seeded sample of openers.

Usage: python benchmarks/projection.py LEXICON_OR_ANSWERS_FILE TOTAL

The openers share one table, as in `rank`. A whole run has a fuller table, which helps it.
"""

import random
import statistics
import sys
import time
from pathlib import Path

import wordsage
from wordsage.api.prove import DEFAULT_MEMORY_MB
from wordsage.engine.search.host.arena import Arena, Batch, trials_for
from wordsage.engine.search.host.puzzle import Puzzle

SAMPLE, TABLE_BYTES = 40, DEFAULT_MEMORY_MB * 2**20

if __name__ == "__main__":
    words, total = sys.argv[1], int(sys.argv[2])
    is_file = Path(words).exists()
    position = wordsage.start(answers=words) if is_file else wordsage.start(lexicon=words)
    arena = Arena(Puzzle.of(position, must_win=True), TABLE_BYTES)
    openers, seconds = position.legal_guesses, []
    for guess in random.Random(16).sample(range(len(openers)), SAMPLE):
        started = time.process_time()
        (cost,) = arena.attempt(Batch(trials_for([guess], total)))["cost"]
        seconds.append(time.process_time() - started)
        verdict = f"better, with {cost:,}" if cost < total else "no better"
        print(f"{openers[guess]}: {verdict}, {seconds[-1]:.1f} s", flush=True)
    mean, error = statistics.fmean(seconds), statistics.stdev(seconds) / SAMPLE**0.5
    hours = len(openers) / 3600
    print(f"{mean:.1f} s an opener, so {mean * hours:.0f} ± {error * hours:.0f} core-hours for all")
