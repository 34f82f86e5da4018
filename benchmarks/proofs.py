"""Proofs beside Alex Selby's C++ solver (alex1770/wordle), in one run.

Usage: python benchmarks/proofs.py [PATH_OF_HIS_EXECUTABLE]

His word lists must lie beside the executable. `prove` reads no book and no stored result.
"""

import json
import re
import statistics
import sys
from pathlib import Path

from timing import WORDSAGE, Run, run

ORIGINAL = "-a wordlist_orig_all -h wordlist_orig_hidden"
# Our arguments, and his for the same work.
PAIRS = [
    ("--lexicon nyt2023 --opener tarse", "-w tarse"),
    ("--lexicon nyt2022 audio:00001", "-h wordlist_nyt20220830_hidden -w audio.BBBBY"),
    ("--opener crane", f"{ORIGINAL} -w crane"),
    ("--mode hard --max-guesses 5 --opener palet", f"{ORIGINAL} -H -g5 -w palet"),
]
FREE_OPENERS = ["--lexicon original", "--lexicon original --mode hard", "--lexicon nyt2023"]
# A position of a few words, whose time is each side's start-up.
OUR_TRIVIAL, HIS_TRIVIAL = "crane:22202", "crane.GGGBG"


def ours(arguments: str, repeats: int = 1) -> Run:
    runs = [run([WORDSAGE, "prove", "--json", *arguments.split()]) for _ in range(repeats)]
    return sorted(runs)[repeats // 2]


def beside_selby(executable: Path) -> float:
    """Print the comparison, and return his time for the first pair."""
    ratios, whole = [], []
    our_start = ours(OUR_TRIVIAL, 9).seconds
    for mine, his in PAIRS:
        command = [str(executable), *his.split()]
        theirs = run(command, executable.parent)
        his_start = run([*command[:-1], HIS_TRIVIAL], executable.parent).seconds
        both, single = ours(mine, 9), ours(f"{mine} --threads 1", 9)
        total = json.loads(both.stdout)["total"]
        if not re.search(rf"Best.*\b{total}\b", theirs.stdout):
            sys.exit(f"the totals differ for {mine}: ours is {total}\n{theirs.stdout[-500:]}")
        ratios.append((theirs.seconds - his_start) / (both.seconds - our_start))
        whole.append(theirs.seconds)
        print(
            f"{mine}: total {total}. His {theirs.seconds:.1f} s (start-up {his_start:.2f}); ours "
            f"{both.seconds:.2f} s (start-up {our_start:.2f}), {single.seconds:.2f} s on one "
            f"thread. Less start-up {ratios[-1]:.0f}x, whole {theirs.seconds / both.seconds:.0f}x",
            flush=True,
        )
    print(f"geometric mean {statistics.geometric_mean(ratios):.0f}x (target 15x)")
    return whole[0]


def free_openers(his_tarse: float | None) -> None:
    for arguments in FREE_OPENERS:
        both = ours(arguments)
        proof = json.loads(both.stdout)
        line = f"{arguments}: {proof['guess']} {proof['total']} in {both.seconds:.1f} s"
        line += f", {both.peak_mb:.0f} MB"
        if arguments == FREE_OPENERS[0]:
            single = ours(f"{arguments} --threads 1").seconds
            line += (
                f"; one thread {single:.1f} s, speed-up {single / both.seconds:.2f} (target 1.8)"
            )
            if his_tarse:
                line += f"; {both.seconds / his_tarse:.2f} of his -w tarse (target 1.5)"
        print(line, flush=True)


if __name__ == "__main__":
    run([WORDSAGE, "compile"])
    free_openers(beside_selby(Path(sys.argv[1]).resolve()) if sys.argv[1:] else None)
