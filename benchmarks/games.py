"""`review --games` and the oracle, on seeded games, beside a bare import of Numba.

    python benchmarks/games.py

A player guesses any word that fits, or now and then any familiar word. The daily games are in hard
mode, and each has its own day and its own opener.
"""

import json
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from timing import WORDSAGE, numba_import, run

import wordsage
from wordsage.files.folders import cache_folder
from wordsage.words.daily.history import shipped_history

USUAL_OPENERS = ["crane", "slate", "adieu", "audio", "raise"]
FAMILIAR = wordsage.start(lexicon="nyt2022").candidates


def game(rng, board, opener: str, answer: str, strays: float) -> list[str]:
    at, word = board, opener
    while not (at := at.play(word, at.marks(word, answer))).won and at.turns_left:
        word = rng.choice(FAMILIAR if rng.random() < strays else at.candidates[:30])
    return [word for word, _ in at.clues]


def reviewed(games: list[dict], *flags: str) -> tuple[float, float]:
    """As a whole process, with compiled code but no opener in its cache."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(cache_folder() / "kernels", Path(folder, "kernels"))
        (path := Path(folder, "games.jsonl")).write_text("\n".join(map(json.dumps, games)))
        command = [WORDSAGE, "review", "--games", str(path), "--json", *flags]
        done = run(command, WORDSAGE_CACHE=folder)
    assert json.loads(done.stdout)["games"] == len(games)
    return done.seconds, done.peak_mb


def daily(yardstick: float) -> None:
    rng, board = random.Random(1), wordsage.Oracle(mode="hard").board
    days = rng.sample(sorted(shipped_history().answers.items()), 100)
    games = [
        {"date": str(day), "answer": answer, "guesses": game(rng, board, opener, answer, 0)}
        for (day, answer), opener in zip(days, rng.sample(FAMILIAR, 100), strict=True)
    ]
    seconds, peak = reviewed(games, "--mode", "hard")
    print(
        f"100 daily games: {seconds:.1f} s, {seconds / yardstick:.0f}x (target 30x), {peak:.0f} MB"
    )


def classic(count: int, strays: float) -> list[dict]:
    rng, board = random.Random(1), wordsage.start(lexicon="original")
    answers = rng.choices(board.candidates, k=count)
    return [
        {"answer": word, "guesses": game(rng, board, rng.choice(USUAL_OPENERS), word, strays)}
        for word in answers
    ]


def many(yardstick: float) -> None:
    for count in (1000, 4000):
        seconds, peak = reviewed(classic(count, 0.15), "--lexicon", "original")
        print(
            f"{count:,} classic games: {seconds:.1f} s, {seconds / yardstick:.0f}x, {peak:.0f} MB"
        )


def oracle(yardstick: float) -> None:
    """On one core, from a new oracle. Its table fills as the games go by."""
    judge, rates = wordsage.Oracle(lexicon="original"), []
    games = [
        [f"{word}:{wordsage.mark(word, each['answer'])}" for word in each["guesses"]]
        for each in classic(3000, 0)
    ]
    for first in range(0, len(games), 500):
        moves = [(g[:i], g[i][:5]) for g in games[first : first + 500] for i in range(len(g))]
        started = time.perf_counter()
        for clues, guess in moves:
            judge.regret(clues, guess)
        rates.append(len(moves) / (time.perf_counter() - started))
    whole = statistics.harmonic_mean(rates)
    print("moves a second, by 500 games:", *(f"{rate:,.0f}" for rate in rates))
    print(f"the oracle: {whole:,.0f} a second, {whole * yardstick:,.0f} an import (target 300)")


if __name__ == "__main__":
    print(f"import numba {(baseline := numba_import()):.2f} s")
    for part in (daily, many, oracle):
        part(baseline)
