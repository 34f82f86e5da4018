"""Exact optima: `prove` and `rank`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Unpack

from wordsage.engine.threads import thread_count
from wordsage.game.arguments import whole
from wordsage.game.drawing import listing, position_html, table_html
from wordsage.game.errors import IllegalGuessError, JobError
from wordsage.game.position import ClueLike, Position
from wordsage.game.repairs import playable
from wordsage.game.tree import Tree
from wordsage.storage.atomic import PathLike
from wordsage.storage.journal import Journal
from wordsage.study.options import unpack_position
from wordsage.study.proofs.standing import Standing
from wordsage.words.setup import GameOptions, start_in

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from wordsage.study.proofs.exhaustive import Prover

DEFAULT_MEMORY_MB = 1024


@dataclass(frozen=True)
class Proof:
    """The optimum of a position, in further guesses, with no loss allowed.

    If no play is sure to win, it is not `feasible`, and `guess`, `mean` and `total` are None.
    """

    position: Position
    guess: str | None
    mean: float | None
    _prover: Prover = field(compare=False)
    proven: bool = True

    def __repr__(self) -> str:
        if self.mean is None:
            return "<Proof: infeasible>"
        return f"<Proof {self.guess}: {self.answers:,} answers, mean {self.mean:.4f}>"

    def _repr_html_(self) -> str:
        return _proofs_html(self.position, [self] if self.feasible else [])

    @property
    def feasible(self) -> bool:
        return self.guess is not None

    @property
    def answers(self) -> int:
        return self.position.remaining

    @property
    def total(self) -> int | None:
        """The plain count of guesses over all answers."""
        if self.mean is None:
            return None
        weights = self.position.weights
        if weights.min() == weights.max():
            return round(self.mean * self.answers)
        return sum(map(len, self.tree.games()))

    @cached_property
    def tree(self) -> Tree:
        """The optimal strategy, which is written out when it is first asked for."""
        if self.guess is None:
            raise JobError("there is no tree: no play is sure to win")
        return self._prover.tree_of(self.position, self.guess)


@dataclass(frozen=True)
class Ranking:
    """The best first guesses of a position, best first. Those that may lose are left out."""

    position: Position
    openers: tuple[Proof, ...]

    def __repr__(self) -> str:
        leaders = [f"{proof.guess} {proof.mean:.4f}" for proof in self.openers]
        return f"<Ranking: {listing(leaders, 5) or 'infeasible'}>"

    def _repr_html_(self) -> str:
        return _proofs_html(self.position, self.openers)


def prove(
    *clues: ClueLike | Position,
    opener: str | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY_MB,
    progress: Callable[[Standing], None] | None = None,
    **options: Unpack[GameOptions],
) -> Proof:
    """The least mean number of guesses after `clues`, with `opener` as the next guess if given.

    `memory` is in MB. Ctrl-C raises `Interrupted`, which holds the bounds reached.
    """
    position = _open_position(clues, options)
    opener = None if opener is None else position.check(opener)
    prover = _prover(threads, memory, progress)
    if position.turns_left > 0 and opener is None:
        for guess, mean in prover.best_guesses(position, 1):
            return Proof(position, guess, mean, prover)
    elif position.turns_left > 0 and opener and (given := prover.mean_of(position, opener)):
        return Proof(position, opener, given, prover)
    return Proof(position, None, None, prover)


def rank(
    *clues: ClueLike | Position,
    top: int | None = 10,
    journal: PathLike | None = None,
    executor: Executor | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY_MB,
    progress: Callable[[Standing], None] | None = None,
    **options: Unpack[GameOptions],
) -> Ranking:
    """The `top` best openers with their exact totals, or all of them for None.

    A run resumes from its `journal`. With an `executor`, its workers search the openers.
    """
    top = None if top is None else whole(top, "top", 1)
    position = _open_position(clues, options)
    resumed = None if journal is None else Journal(journal, position)
    prover = _prover(threads, memory, progress)
    if position.turns_left <= 0:
        return Ranking(position, ())
    best = prover.best_guesses(position, top or len(position.legal_ids), resumed, executor)
    return Ranking(position, tuple(Proof(position, guess, mean, prover) for guess, mean in best))


def _proofs_html(position: Position, proofs: Sequence[Proof]) -> str:
    rows = [(f"{proof.guess}", f"{proof.mean:.4f}") for proof in proofs]
    caption = "Proven by exact search" if rows else "Proven infeasible: no play is sure to win"
    return position_html(position) + table_html(caption, ("Guess", "Mean guesses"), rows)


def _open_position(clues: Sequence[ClueLike | Position], options: GameOptions) -> Position:
    given, options = unpack_position(clues, options)
    position = playable(start_in("original", options).after(given))
    if position.won:
        raise IllegalGuessError("the game is already won, so there is nothing to prove")
    return position


def _prover(
    threads: int | None, memory: int, progress: Callable[[Standing], None] | None
) -> Prover:
    memory = whole(memory, "the memory in MB", 1)
    cores = thread_count(threads)
    from wordsage.study.proofs.exhaustive import Prover

    return Prover(cores, memory * 2**20, progress)
