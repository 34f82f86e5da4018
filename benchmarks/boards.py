"""Several boards beside doddle, on the same seeded games, and the opponent that dodges.

    python benchmarks/boards.py [PATH_TO_DODDLES_PYTHON [GAMES [SOLVER]]]
    python benchmarks/boards.py defaults [GAMES]

`defaults` plays four boards without being told the list, and counts the offers of repair.

doddle 1.6.0 needs `numpy<2`, so give it an environment of its own. It takes some hundreds of
games to tell the means apart, so the comparison has 300 unless told otherwise, and doddle then
needs about a quarter of an hour for its two solvers, entropy and minimax.
Both programs get one core, and only their games are timed.
"""

import json
import random
import statistics
import sys
import time
from functools import lru_cache

from timing import WORDSAGE, run

import wordsage
from wordsage.api.variants import set_up
from wordsage.game.dealer import Dealer
from wordsage.game.match import Match
from wordsage.game.opponents import Secrets
from wordsage.game.session import Session
from wordsage.strategies.boards import BoardsPlayer
from wordsage.words.builtin import shipped_words

BOARDS, DAY = 4, "2026-08-21"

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


def with_error(values: list[int]) -> str:
    return f"{statistics.mean(values):.3f} ± {statistics.stdev(values) / len(values) ** 0.5:.3f}"


def offered_rows(start, end, slip: tuple[int, str] | None = None) -> list[tuple]:
    """The first repairs that the assistant offers in this game, with a `slip` on board 1."""
    session = Session.begin(start)
    for row, (word, marks) in enumerate(zip(end.guesses, end.marks, strict=True), 1):
        first = slip[1] if slip and slip[0] == row else marks[0]
        session = session.play(word, ",".join([first, *marks[1:]]))
        if session.offers or session.stuck:
            return [(board, *repair[:2]) for board, repair in session.offers]
    return []


def mends_a_slip(start, end, luck: random.Random) -> bool:
    """Whether the true marks are offered, after one tile of the first three rows is miscopied."""
    rows = [marks[0] for marks in end.marks[:3] if marks[0].strip("2")]
    slips = [
        (row, marks[:tile] + wrong + marks[tile + 1 :])
        for row, marks in enumerate(rows, 1)
        for tile in range(len(marks))
        for wrong in "012".replace(marks[tile], "")
    ]
    slip = luck.choice([slip for slip in slips if slip[1].strip("2")])
    return (0, slip[0], rows[slip[0] - 1]) in offered_rows(start, end, slip)


def play_all(title: str, lexicon, deals: list[tuple[str, ...]]) -> list[int]:
    variant, _ = set_up("nyt", {"lexicon": lexicon, "threads": 1}, BOARDS)
    start, luck, started = variant.start, random.Random(1), time.process_time()
    choose = lru_cache(1000)(BoardsPlayer(variant.strategy, start.lexicon).choose)
    opener, thought = choose(start), time.process_time() - started
    ends = [[*Match(start, Secrets(deal)).moves(choose)][-1] for deal in deals]
    turns = [len(end.guesses) for end in ends]
    doubted = sum(bool(offered_rows(start, end)) for end in ends)
    mended = [mends_a_slip(start, end, luck) for end in ends if end.marks[0][0].strip("2")]
    print(
        f"{title}: {opener} in {thought:.1f} s, mean {with_error(turns)}, "
        f"{sum(end.turns_left < 0 for end in ends)} lost, correct marks doubted in {doubted} of "
        f"{len(ends)} games, {sum(mended)} of {len(mended)} slips mended",
        flush=True,
    )
    return turns


def defaults(games: str = "200") -> None:
    wordsage.simulate(boards=2, games=5)  # Loads the kernels.
    classic, daily = wordsage.start(lexicon="original").lexicon, wordsage.start(date=DAY).lexicon
    everyday = wordsage.Lexicon([word for word in shipped_words("everyday") if word in daily])
    classic_deals, everyday_deals = (
        [dealer.deal(BOARDS) for _ in range(int(games))]
        for dealer in (Dealer(classic, 1), Dealer(everyday, 1))
    )
    # Many boards drop the history of a daily lexicon, so this is a copy of its weights.
    weights = {word: daily.weight(word) for word in daily.answers}
    with_history = wordsage.Lexicon(weights, name="nyt", loss_penalty=daily.loss_penalty)
    told = play_all("the classic list", "original", classic_deals)
    for title, lexicon in ("the default", "nyt"), (f"the daily weights of {DAY}", with_history):
        turns = play_all(title, lexicon, classic_deals)
        extra = [taken - least for taken, least in zip(turns, told, strict=True)]
        print(f"  {with_error(extra)} more than the classic list (the default's target: 0.25)")
    play_all("the default, on everyday words", "nyt", everyday_deals)


def compare(boards: int, games: int, doddle: str | None, solvers: list[str]) -> None:
    started = time.process_time()
    ours = wordsage.simulate(boards=boards, games=games, seed=1, threads=1)
    seconds = time.process_time() - started
    print(f"{boards} boards, {games} games: mean {ours.mean:.3f} in {seconds:.1f} s")
    for solver in solvers if doddle else ():
        command = [str(doddle), "-c", DODDLE, solver, *(play.answer for play in ours.plays)]
        turns, theirs = json.loads(run(command).stdout)
        gains = [taken - play.turns for taken, play in zip(turns, ours.plays, strict=True)]
        print(
            f"  doddle's {solver}: mean {statistics.mean(turns):.3f} in {theirs:.1f} s. "
            f"We save {with_error(gains)} a game (target: above 0), "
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
    if sys.argv[1:2] == ["defaults"]:
        defaults(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
