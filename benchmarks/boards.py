"""Several boards beside doddle, on the same seeded games, and the opponent that dodges.

    python benchmarks/boards.py [PATH_TO_DODDLES_PYTHON [GAMES [SOLVER]]]

doddle 1.6.0 needs `numpy<2`, so give it an environment of its own. It takes some hundreds of
games to tell the means apart, so the comparison has 300 unless told otherwise, and doddle then
needs about a quarter of an hour for its two solvers, entropy and minimax.
Both programs get one core, and only their games are timed.
"""

import json
import statistics
import sys
import time

from timing import WORDSAGE, run

import wordsage

DODDLE = """
import json, sys, time
from doddle import Doddle

play = Doddle(solver_type=sys.argv[1], lazy_eval=False)
games = [game.upper().split(",") for game in sys.argv[2:]]
play(games[0])
started = time.process_time()
turns = [max(row.n for row in play(game).rows) for game in games]
print(json.dumps([turns, time.process_time() - started]))
"""


def compare(boards: int, games: int, doddle: str | None, solvers: list[str]) -> None:
    started = time.process_time()
    ours = wordsage.simulate(boards=boards, games=games, seed=1, threads=1)
    seconds = time.process_time() - started
    print(f"{boards} boards, {games} games: mean {ours.mean:.3f} in {seconds:.1f} s")
    for solver in solvers if doddle else ():
        command = [str(doddle), "-c", DODDLE, solver, *(play.answer for play in ours.plays)]
        turns, theirs = json.loads(run(command).stdout)
        gains = [taken - play.turns for taken, play in zip(turns, ours.plays, strict=True)]
        error = statistics.stdev(gains) / games**0.5
        print(
            f"  doddle's {solver}: mean {statistics.mean(turns):.3f} in {theirs:.1f} s. "
            f"We save {statistics.mean(gains):.3f} ± {error:.3f} a game (target: above 0), "
            f"{theirs / seconds:.1f} times as fast (target: above 1)",
            flush=True,
        )


def main(doddle: str | None = None, games: str = "300", *solvers: str) -> None:
    wordsage.simulate(boards=2, games=5)  # Loads the kernels.
    for boards in (2, 4):
        compare(boards, int(games), doddle, [*solvers] or ["entropy", "minimax"])
    eight = run([WORDSAGE, "simulate", "--boards=8", "--games=1000", "--seed=1", "--json"])
    result = json.loads(eight.stdout)
    print(
        f"8 boards, 1,000 games: mean {result['mean']:.3f} (target: below 11.17), "
        f"{result['win_rate']:.1%} won (target: at least 99.7%), in {eight.seconds:.1f} s"
    )
    duel = run([WORDSAGE, "solve", "--adversary", "--lexicon=original", "--json"])
    result = json.loads(duel.stdout)
    proof = "proven shortest" if result["proven"] else "not proven"
    print(f"adversary: {result['turns']} guesses (target: 4), {proof}, in {duel.seconds:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
