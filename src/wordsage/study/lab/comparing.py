"""Several strategies on the same games, beside the optimum."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Unpack

from wordsage.engine.threads import thread_count
from wordsage.game.drawing import percent_won, table_html
from wordsage.game.errors import InputError
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.strategies.books import book_for
from wordsage.strategies.names import StrategyLike, StrategyOptions, make_strategy, takes_weights
from wordsage.study.lab.simulating import Simulation, play_all, sample_answers
from wordsage.study.options import Options, Progress, split_options
from wordsage.words.setup import start_in

if TYPE_CHECKING:
    import pandas as pd

# With no book, searching more answers than this takes long enough that it has to be asked for.
MAX_SEARCHED = 2500
_HEADINGS = ("Strategy", "Opener", "Mean", "Gap", "Total", "Worst", "Lost", "Won")


@dataclass(frozen=True)
class Comparison:
    """Simulations in the order given, and that of `best`, which is `proven` optimal or not.

    `better` and `worse` count the words on which the last strategy beats or trails the first.
    """

    strategies: tuple[Simulation, ...]
    optimum: Simulation | None
    proven: bool

    def __repr__(self) -> str:
        means = ", ".join(f"{each.strategy} {each.mean:.4f}" for each in self.strategies)
        return f"<Comparison {means}>"

    def _repr_html_(self) -> str:
        headings, *rows = self.table()
        return table_html(self.verdict, headings, rows)

    @property
    def better(self) -> int:
        return len(beats(self.strategies[-1], self.strategies[0]))

    @property
    def worse(self) -> int:
        return len(beats(self.strategies[0], self.strategies[-1]))

    @property
    def verdict(self) -> str:
        """A sentence on what the gaps are measured from."""
        if self.optimum is None:
            return "The optimum was not searched for: --optimum asks for it."
        if self.proven:
            return f"The gap is to the proven optimum, {self.optimum.mean:.4f}."
        return f"The gap is to best's {self.optimum.mean:.4f}, which is not proven optimal."

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The turns of each answer (the index) under each strategy (a column)."""
        import pandas as pd

        turns = {i: [play.turns for play in each.plays] for i, each in enumerate(self.strategies)}
        answers = pd.Index([play.answer for play in self.strategies[0].plays], name="answer")
        names = [each.strategy for each in self.strategies]
        return pd.DataFrame(turns, answers, dtype="Int64").set_axis(names, axis="columns")

    def gap(self, simulation: Simulation) -> float | None:
        """Its mean less the optimum's. A mean that leaves out unsolved words has no gap."""
        return (
            None
            if self.optimum is None or simulation.unsolved
            else simulation.mean - self.optimum.mean
        )

    def table(self) -> list[tuple[str, ...]]:
        """Headings and a row of text for each strategy, the lowest mean first."""
        rows: list[tuple[str, ...]] = [_HEADINGS]
        for each in ranked(self.strategies):
            gap = self.gap(each)
            rows.append(
                (
                    each.strategy,
                    each.tree.guess if each.tree else "",
                    "unsolved" if each.unsolved else f"{each.mean:.4f}",
                    "" if gap is None else f"{gap:+z.4f}",
                    f"{each.total:,}",
                    str(each.worst),
                    f"{each.losses:,}",
                    percent_won(each),
                )
            )
        return rows


def compare(
    *strategies: StrategyLike,
    games: int | None = None,
    optimum: bool | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Simulate each strategy on the same answers: all of them, or a sample of `games`.

    `optimum` says whether to play `best` too. By default that is done where it is quick.
    """
    game, playing = split_options(options)
    board = start_in("original", game)
    players = _players(strategies, board, playing)
    sample = sample_answers(board.lexicon, games, playing.get("seed", 0))
    threads = playing.get("threads")
    # The optimum is the game's own, so it takes no opener.
    best = make_strategy(board.lexicon, threads=thread_count(threads))
    same = [i for i, p in enumerate(players) if type(p) is type(best) and p.opener == best.opener]
    if optimum is None:
        optimum = bool(same) or _is_quick(board)
    queue = [*players, best] if optimum and not same else players
    results = [
        play_all(board, player, sample, threads, _share(progress, done, len(queue)))
        for done, player in enumerate(queue)
    ]
    reference = results[same[0] if same else -1] if optimum else None
    proven = reference is not None and _is_proven(reference, best)
    return Comparison(tuple(results[: len(players)]), reference, proven)


def beats(winner: Simulation, loser: Simulation) -> tuple[str, ...]:
    """The answers that `winner` finds in fewer guesses than `loser`."""
    pairs = zip(winner.plays, loser.plays, strict=True)
    return tuple(a.answer for a, b in pairs if (a.turns or math.inf) < (b.turns or math.inf))


def ranked(simulations: tuple[Simulation, ...]) -> list[Simulation]:
    return sorted(simulations, key=lambda each: (len(each.unsolved), each.mean))


def _players(
    strategies: tuple[StrategyLike, ...], board: Position, options: StrategyOptions
) -> list[Strategy]:
    """Every strategy, made before any plays, so that a bad name is reported at once."""
    if "strategy" in options:
        raise TypeError("compare takes its strategies as positional arguments")
    if not strategies:
        raise InputError("name the strategies to compare")
    if "weights" in options and not any(map(takes_weights, strategies)):
        raise InputError("weights are for the strategy 'intersections', named with no @FILE")
    players = []
    for strategy in strategies:
        own = options | {"strategy": strategy}
        if not takes_weights(strategy):
            own.pop("weights", None)
        players.append(make_strategy(board.lexicon, **own))
    return players


def _is_quick(board: Position) -> bool:
    if board.remaining <= MAX_SEARCHED:
        return True
    book = book_for(board)
    return book is not None and bool(book.branches)


def _is_proven(simulation: Simulation, best: Strategy) -> bool:
    """Whether the search proves its opener, and the games played reach the value that it proves."""
    if simulation.sampled:
        return False
    advice = best.advise(simulation.position, 1)
    half_a_guess = 0.5 / int(simulation.position.weights.sum())
    return advice.proven and math.isclose(advice.expected, simulation.mean, abs_tol=half_a_guess)


def _share(progress: Progress | None, before: int, parts: int) -> Progress | None:
    """Report one of several equal parts as progress through them all."""
    return progress and (lambda done, total: progress(before * total + done, parts * total))
