"""Play a strategy against every answer, or against a sample."""

from __future__ import annotations

import logging
import random
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Unpack

import numpy as np

from wordsage.engine.threads import thread_count
from wordsage.game.arguments import whole
from wordsage.game.drawing import summary_html
from wordsage.game.errors import StrategyError
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Clue
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.game.summary import Summary, summarise
from wordsage.game.tree import Tree, grow, join, next_guess
from wordsage.study.boards import deal, play_deals, prepare_boards
from wordsage.study.options import Options, Progress, check_variant, prepare
from wordsage.study.solving import duel

if TYPE_CHECKING:
    import pandas as pd

# An endless wait cannot be interrupted on Windows.
_POLL_SECONDS = 0.2


class Fault(NamedTuple):
    """Where a strategy looped or played an illegal word, and the answers that this cost."""

    clues: tuple[Clue, ...]
    problem: str
    answers: tuple[str, ...]


class Play(NamedTuple):
    """One game. `turns` is None if the answer was never found."""

    answer: str
    guesses: tuple[str, ...]
    turns: int | None


@dataclass(frozen=True, repr=False)
class Simulation(Summary):
    """A summary, and the games behind it. `tree` holds the moves that those games needed.

    On several `boards`, a game's answer is its words with commas between, and there is no tree.
    """

    position: Position
    strategy: str
    plays: tuple[Play, ...]
    faults: tuple[Fault, ...]
    tree: Tree | None
    sampled: bool
    boards: int | None = None
    adversary: bool = False

    def __repr__(self) -> str:
        outcome = f"{self.games:,} games, mean {self.mean:.4f}, {self.losses:,} lost"
        return f"<Simulation {self.strategy} on {self.position.lexicon.name}: {outcome}>"

    def _repr_html_(self) -> str:
        return summary_html(self, f"{self.strategy} on {self.position.lexicon.name}:")

    @property
    def opener(self) -> str | None:
        return next(iter(self.plays[0].guesses), None)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row a game: `answer`, `guesses` and `turns`."""
        import pandas as pd

        return pd.DataFrame(self.plays, columns=list(Play._fields)).astype({"turns": "Int64"})


def simulate(
    *,
    games: int | None = None,
    boards: int | None = None,
    adversary: bool = False,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Simulation:
    """Play every answer, or a sample of `games` drawn with `seed`. Play goes on past the cap.

    Where the strategy loops or plays an illegal word, those answers are left `unsolved`.
    Several `boards` are always sampled, 1,000 games by default. The `adversary` gives one game.
    """
    check_variant(boards, adversary)
    if boards is not None:
        return _simulate_boards(boards, games, progress, options)
    board, strategy = prepare("original", options)
    if adversary:
        game = duel(board, strategy)
        play = Play(game.guesses[-1], game.guesses, game.turns)
        return replace(_simulation_of(board, strategy, [play]), adversary=True)
    sample = sample_answers(board.lexicon, games, options.get("seed") or 0)
    return play_all(board, strategy, sample, options.get("threads"), progress)


def _simulate_boards(
    count: int, games: int | None, progress: Progress | None, options: Options
) -> Simulation:
    boards, strategy = prepare_boards("original", count, options)
    deals = deal(boards, games, options.get("seed") or 0)
    plays, faults = [], []
    for answers, end, fault in play_deals(boards, strategy, deals, options.get("threads")):
        plays.append(Play(",".join(answers), end.guesses, None if fault else len(end.guesses)))
        if fault:
            faults.append(Fault(end.unsolved[0].clues, str(fault), answers))
        if progress:
            progress(len(plays), len(deals))
    if faults:
        _report(strategy.name, len(faults), faults[0])
    simulation = _simulation_of(boards.positions[0], strategy, plays)
    return replace(simulation, faults=tuple(faults), sampled=True, boards=count)


def _simulation_of(board: Position, strategy: Strategy, plays: Sequence[Play]) -> Simulation:
    answers, _, turns = zip(*plays, strict=True)
    return Simulation(
        **vars(summarise(answers, turns, board.turns_left)),
        position=board,
        strategy=strategy.name,
        plays=tuple(plays),
        faults=(),
        tree=None,
        sampled=False,
    )


def sample_answers(lexicon: Lexicon, games: int | None, seed: int) -> list[str] | None:
    """`games` answers, or None for all. Weighted answers are drawn by weight, and may recur."""
    if games is None or whole(games, "the number of games", 1) >= len(lexicon.answers):
        return None
    luck = random.Random(int(seed))
    if not lexicon.weighted:
        return sorted(luck.sample(lexicon.answers, games))
    weights = lexicon.weights[lexicon.answer_ids].tolist()
    return sorted(luck.choices(lexicon.answers, weights, k=games))


def play_all(
    board: Position,
    strategy: Strategy,
    sample: Sequence[str] | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Simulate from an empty board. A sample already follows the weights, so its games are even."""
    answers = sample or board.lexicon.answers
    run = _Run(board, strategy, answers, progress)
    tree = run.grow(thread_count(threads))
    faults = tuple(sorted(run.faults))
    plays = _plays(answers, tree, faults)
    weights = None if sample else board.weights.tolist()
    summary = summarise(answers, [play.turns for play in plays], board.turns_left, weights)
    summary = replace(summary, hardest=tuple(dict.fromkeys(summary.hardest)))
    if faults:
        _report(strategy.name, len(summary.unsolved), faults[0])
    return Simulation(
        **vars(summary),
        position=board,
        strategy=strategy.name,
        plays=plays,
        faults=faults,
        tree=tree,
        sampled=bool(sample),
    )


class _Run:
    """Grow a strategy's tree, as far as the wanted answers need it."""

    def __init__(
        self, board: Position, strategy: Strategy, answers: Sequence[str], progress: Progress | None
    ) -> None:
        self.board, self.strategy, self.progress = board, strategy, progress
        self.faults: list[Fault] = []
        self._games = Counter(answers)
        self._wanted = np.zeros(len(board.lexicon.guesses), np.bool_)
        self._wanted[[board.lexicon.id(answer) for answer in self._games]] = True
        self._done, self._total = 0, len(answers)
        self._counting = threading.Lock()
        self._stopped = False

    def grow(self, threads: int) -> Tree | None:
        self._finish(())
        if threads == 1 or not self.strategy.thread_safe:
            return grow(self.board, self._choose, self._note)
        try:
            opener = next_guess(self.board, self._choose)
        except StrategyError as fault:
            self._note(self.board, fault)
            return None
        groups = {marks: at for marks, at in self.board.split(opener).items() if not at.won}
        return join(self.board, opener, self._grow_side_by_side(groups, threads))

    def _grow_side_by_side(
        self, groups: Mapping[str, Position], threads: int
    ) -> dict[str, Tree | None]:
        with ThreadPoolExecutor(threads) as pool:
            try:
                # The largest go first, so that no thread is left with a long job at the end.
                order = sorted(groups, key=lambda marks: -groups[marks].remaining)
                jobs = {m: pool.submit(grow, groups[m], self._choose, self._note) for m in order}
                for job in jobs.values():
                    while wait([job], _POLL_SECONDS).not_done:
                        continue
                    job.result()
            finally:
                self._stopped = True
        return {marks: jobs[marks].result() for marks in groups}

    def _choose(self, position: Position) -> str:
        if self._stopped:
            raise CancelledError
        if not self._wanted[position.candidate_ids].any():
            raise StrategyError("no sampled game comes this way")
        guess = self.strategy.choose(position)
        if self.progress and guess in position.lexicon and position.is_candidate(guess):
            self._finish([position.lexicon.spell(guess)])
        return guess

    def _note(self, position: Position, fault: StrategyError) -> None:
        ids = position.candidate_ids
        if answers := position.lexicon.words(ids[self._wanted[ids]]):
            self.faults.append(Fault(position.clues, str(fault), answers))
            self._finish(answers)

    def _finish(self, answers: Sequence[str]) -> None:
        if self.progress:
            with self._counting:
                self._done += sum(self._games[answer] for answer in answers)
                self.progress(self._done, self._total)


def _plays(answers: Sequence[str], tree: Tree | None, faults: Sequence[Fault]) -> tuple[Play, ...]:
    plays = {game[-1]: Play(game[-1], game, len(game)) for game in (tree.games() if tree else ())}
    for clues, _, lost in faults:
        guesses = tuple(clue.word for clue in clues)
        plays |= {answer: Play(answer, guesses, None) for answer in lost}
    return tuple(plays[answer] for answer in answers)


def _report(strategy: str, unsolved: int, first: Fault) -> None:
    clues = " ".join(map(str, first.clues[:8])) + (" ..." if len(first.clues) > 8 else "")
    where = f"After {clues}" if clues else "On the empty board"
    logging.getLogger("wordsage").warning(
        "%s left %s unsolved. %s, %s.", strategy, f"{unsolved:,}", where, first.problem.rstrip("?")
    )
