"""Play a strategy against many answers: as one tree, or game by game."""

import logging
import pickle
import threading
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from wordsage.engine.threads import parallel_map
from wordsage.errors import StrategyError
from wordsage.game.boards import Boards
from wordsage.game.marks import Clue
from wordsage.game.match import Match
from wordsage.game.position import Position
from wordsage.game.progress import Progress
from wordsage.game.result import NOT_JSON, GameResult, Json, Rows, Tabular, json_property, plain
from wordsage.game.strategy import Strategy
from wordsage.game.summary import Summary, summarise
from wordsage.game.tree import Tree, grow, join, next_guess

_FAULTS_SHOWN = 20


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
class Simulation(GameResult, Summary, Tabular):
    """A summary, and the games behind it. `tree` holds the moves that those games needed.

    On several `boards`, a game's answer is its words with commas between, and there is no tree.
    In a comparison, `gap` is its mean less the optimum's.
    """

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    plays: tuple[Play, ...] = field(metadata=NOT_JSON)
    faults: tuple[Fault, ...]
    tree: Tree | None = field(metadata=NOT_JSON)
    sampled: bool
    boards: int | None = None
    adversary: bool = False
    gap: float | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        outcome = f"{self.games:,} games, mean {self.mean:.4f}, {self.losses:,} lost"
        return f"<Simulation {self.strategy} on {self.lexicon}: {outcome}>"

    def __getstate__(self) -> dict[str, Any]:
        """The games and their tree repeat themselves, and shrink to a sixth."""
        state = super().__getstate__()
        state["packed"] = zlib.compress(pickle.dumps((state.pop("plays"), state.pop("tree"))))
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        plays, tree = pickle.loads(zlib.decompress(state.pop("packed")))
        vars(self).update(state, plays=plays, tree=tree)

    @json_property
    def opener(self) -> str | None:
        return next(iter(self.plays[0].guesses), None)

    def to_dict(self) -> Json:
        every = super().to_dict() | {"faults": plain(self.faults[:_FAULTS_SHOWN])}
        # The keys of a variant appear only with it.
        return {k: value for k, value in every.items() if value or k not in ("boards", "adversary")}

    def _rows(self) -> Rows:
        return Play._fields, self.plays


def simulation_of(
    board: Position,
    strategy: Strategy,
    plays: Sequence[Play],
    faults: Sequence[Fault] = (),
    tree: Tree | None = None,
    sampled: bool = False,
) -> Simulation:
    """Sum games up. A sample already follows the weights, so its games count alike."""
    answers, _, turns = zip(*plays, strict=True)
    whole_list = not sampled and len(plays) == board.remaining
    summary = summarise(
        answers, turns, board.turns_left, board.id_weights.tolist() if whole_list else None
    )
    if faults:
        _report(strategy.name, len(summary.unsolved), faults[0])
    return Simulation(
        **vars(replace(summary, hardest=tuple(dict.fromkeys(summary.hardest)))),
        position=board,
        strategy=strategy.name,
        plays=tuple(plays),
        faults=tuple(faults),
        tree=tree,
        sampled=sampled,
    )


def play_tree(
    board: Position,
    strategy: Strategy,
    sample: Sequence[str] | None,
    threads: int | None,
    progress: Progress | None,
) -> Simulation:
    """Play every answer of an empty board, or a `sample`. Games share the moves that they can."""
    answers = sample or board.lexicon.answers
    growth = _Growth(board, strategy, answers, progress)
    tree = growth.run(threads if strategy.thread_safe else 1)
    faults = sorted(growth.faults)
    plays = {game[-1]: Play(game[-1], game, len(game)) for game in (tree.games() if tree else ())}
    for clues, _, lost in faults:
        guesses = tuple(clue.word for clue in clues)
        plays |= {answer: Play(answer, guesses, None) for answer in lost}
    return simulation_of(board, strategy, [plays[a] for a in answers], faults, tree, bool(sample))


def play_match(match: Match, choose: Callable[[Boards], str]) -> tuple[Play, Fault | None]:
    """One game, to its win or to the strategy's fault."""
    name, end = ",".join(match.answers), match.boards
    try:
        for boards in match.moves(choose):
            end = boards
    except StrategyError as error:
        return Play(name, end.guesses, None), Fault(
            end.unsolved[0].clues, str(error), match.answers
        )
    return Play(name, end.guesses, len(end.guesses)), None


class _Growth:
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
        self._counting, self._stopped = threading.Lock(), threading.Event()

    def run(self, threads: int | None) -> Tree | None:
        self._finish(())
        try:
            opener = next_guess(self.board, self._choose)
        except StrategyError as fault:
            self._note(self.board, fault)
            return None
        groups = {marks: at for marks, at in self.board.split(opener).items() if not at.won}
        # The largest go first, so that no thread is left with a long job at the end.
        order = sorted(groups, key=lambda marks: -groups[marks].remaining)
        branch = partial(grow, choose=self._choose, on_fault=self._note)
        grown = parallel_map(branch, [groups[marks] for marks in order], threads, self._stopped.set)
        return join(self.board, opener, dict(sorted(zip(order, grown, strict=True))))

    def _choose(self, position: Position) -> str:
        if self._stopped.is_set():
            raise CancelledError
        if not self._wanted[position.ids].any():
            raise StrategyError("no sampled game comes this way")
        guess = self.strategy.choose(position)
        if self.progress and guess in position.lexicon and position.is_candidate(guess):
            self._finish([position.lexicon.spell(guess)])
        return guess

    def _note(self, position: Position, fault: StrategyError) -> None:
        ids = position.ids
        if answers := position.lexicon.words(ids[self._wanted[ids]]):
            self.faults.append(Fault(position.clues, str(fault), answers))
            self._finish(answers)

    def _finish(self, answers: Sequence[str]) -> None:
        if self.progress:
            with self._counting:
                self._done += sum(self._games[answer] for answer in answers)
                self.progress(self._done, self._total)


def _report(strategy: str, unsolved: int, first: Fault) -> None:
    clues = " ".join(map(str, first.clues[:8])) + (" ..." if len(first.clues) > 8 else "")
    where = f"After {clues}" if clues else "On the empty board"
    logging.getLogger("wordsage").warning(
        "%s left %s unsolved. %s, %s.", strategy, f"{unsolved:,}", where, first.problem.rstrip("?")
    )
