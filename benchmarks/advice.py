"""How soon advice arrives, as whole processes, beside a bare import of Numba."""

import json
import random
import statistics
import sys
import tempfile
from pathlib import Path

from timing import WORDSAGE, numba_import, run, wall

OFF_BOOK = ["audio:00001", "fuzzy:00000", "stare:00011"]


def opener(yardstick: float) -> None:
    for flags in ([], ["--json"]):
        seconds = wall([WORDSAGE, "suggest", *flags], repeats=9)
        print(f"opener {' '.join(flags):6} {seconds:.2f} s, {seconds / yardstick:.2f}x (target 1x)")


def off_book(yardstick: float) -> None:
    for lexicon in ("nyt", "original"):
        for clue in OFF_BOOK:
            runs = [run([WORDSAGE, "suggest", "--lexicon", lexicon, clue]) for _ in range(5)]
            seconds = statistics.median(each.seconds for each in runs)
            print(
                f"{lexicon:8} {clue} {seconds:.2f} s, {seconds / yardstick:.2f}x (target 1.1x), "
                f"{max(each.peak_mb for each in runs):.0f} MB (target 100)"
            )


def compilation(yardstick: float) -> None:
    """Run this with the Python of a wheel's environment too, where the target applies."""
    for name, command in ("first advice", ["suggest", OFF_BOOK[0]]), ("everything", ["compile"]):
        with tempfile.TemporaryDirectory() as cache:
            seconds = run([WORDSAGE, *command], WORDSAGE_CACHE=cache).seconds
        print(f"from an empty cache, {name}: {seconds:.1f} s, {seconds / yardstick:.0f}x")
    print("(target for the first advice from a wheel: 30x)")


def large_list(yardstick: float) -> None:
    """150,000 distinct words of 8 letters, drawn by the frequencies of English letters."""
    letters = "etaoinsrhldcumfpgwybvkxjqz"
    shares = [12, 9, 8, 8, 7, 7, 6, 6, 5, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1]
    rng, words = random.Random(1), set()
    while len(words) < 150_000:
        words.add("".join(rng.choices(letters, shares, k=8)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(sorted(words)))
        suggest = [WORDSAGE, "suggest", "--answers", str(path), "--json"]
        poor = max(words, key=lambda word: (sum(map(word.count, "vkxjqzb")), word))
        # This compiles the kernels for long words, in a cache that holds no opener yet.
        run([*suggest, f"{poor}:00000000"], WORDSAGE_CACHE=folder)
        for name, clues in (("opener", []), ("after a poor guess", [f"{poor}:00000000"])):
            result = run([*suggest, *clues], WORDSAGE_CACHE=folder)
            print(
                f"150,000 words, {name} ({json.loads(result.stdout)['remaining']:,} left): "
                f"{result.seconds:.1f} s (target 15), {result.seconds / yardstick:.0f}x, "
                f"{result.peak_mb:.0f} MB (target 2,000)"
            )


if __name__ == "__main__":
    run([WORDSAGE, "compile"])
    baseline = numba_import()
    print(f"import numba {baseline:.2f} s")
    parts = {part.__name__: part for part in (opener, off_book, compilation, large_list)}
    for name in sys.argv[1:] or parts:
        parts[name](baseline)
