"""The search with no budget and no loss allowed, in words."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

from wordsage.engine.search.core.state import INFINITE
from wordsage.engine.search.host import schedule
from wordsage.engine.search.host.arena import Arena, Batch, trials_for
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.host.referee import Referee
from wordsage.engine.search.root.layout import DECISIVE
from wordsage.errors import InputError, JobError, WordsageError, quoted
from wordsage.files.journal import Journal, Limits, OpenerBound
from wordsage.game.position import Position
from wordsage.game.progress import Interrupted, Standing, UnfinishedProofError
from wordsage.game.tree import Tree, grow

MAX_CELLS = 2**32
_LARGE_GROUP = 600
# Batches under way on an executor, whose size is unknown, and how long each should take.
_REMOTE_SLOTS, _REMOTE_SECONDS, LOCAL_SECONDS = 64, 2.0, 0.05

Watcher = Callable[[Standing], None] | None


@dataclass(frozen=True)
class Prover:
    """Means are further guesses, weighted. `memory` bounds the table of known costs, in bytes.

    `last_turn` stands in for the cap. A `lenient` prover lets answers go, and gives the share of
    the weight that is found in time wherever another gives a mean. With a `root`, later positions
    keep its rounding of the weights, so that a tree is optimal for one set of them.
    """

    threads: int
    memory: int
    last_turn: int | None = None
    lenient: bool = False
    root: Position | None = None

    def best_guesses(
        self,
        position: Position,
        top: int,
        progress: Watcher = None,
        journal: Journal | None = None,
        executor: Executor | None = None,
    ) -> list[tuple[str, float]]:
        """Up to `top` guesses that are sure to win, best first, each with its mean."""
        puzzle = self.puzzle_of(position)
        if puzzle.turns <= 0:
            return []
        table_bytes = min(self.memory, 2**24 + 16 * position.remaining**2)
        arena = Arena(puzzle, 0 if executor else table_bytes)
        referee, words = Referee(arena, arena.promising, top), position.legal_guesses
        if journal:
            journal.check(_limits(arena, words))
            index = {word: i for i, word in enumerate(words)}
            # An exact cost is one that is under its beta.
            known = trials_for([index[e[0]] for e in journal.entries], 0)
            known["cost"] = [cost for _, cost, _ in journal.entries]
            known["beta"] = [cost + exact for _, cost, exact in journal.entries]
            referee.record(Batch(known), known)

        def leaders() -> list[tuple[str, float]]:
            return [(words[guess], self._value(cost, puzzle)) for guess, cost in referee.leaders]

        def standing() -> Standing:
            done, lower = referee.size - referee.undecided, referee.lower_bound / puzzle.weight
            guess, upper = leaders()[0] if referee.leaders else (None, None)
            bounds = (1.0,) if self.lenient else (lower, upper, guess)
            return Standing(done, referee.size, *bounds)

        def report(results: schedule.Results | None, sifted: bool) -> None:
            if journal:
                rows = () if results is None else results.tolist()
                journal.append(
                    OpenerBound(words[g], c, c < beta and not sifted) for g, beta, c, *_ in rows
                )
            if progress:
                progress(standing())

        running: AbstractContextManager[schedule.Submit]
        if executor:
            running = nullcontext(schedule.on_executor(executor, puzzle, table_bytes))
            pace = _REMOTE_SLOTS, _REMOTE_SECONDS
        else:
            running = schedule.on_threads(arena, self.threads)
            pace = self.threads + 1, LOCAL_SECONDS
        try:
            with running as submit:
                schedule.decide(referee, submit, *pace, report)
        except KeyboardInterrupt:
            raise Interrupted(standing()) from None
        except schedule.LostBatchError as lost:
            raise UnfinishedProofError(cause_of(lost), standing()) from lost.__cause__
        return leaders()

    def best_pairs(
        self, position: Position, top: int, progress: Watcher
    ) -> list[tuple[str, float]]:
        """As `best_guesses`, for two words that are played whatever the first one shows."""
        puzzle, words = self.puzzle_of(position), position.legal_guesses
        if puzzle.turns < 2:
            return []
        arena = Arena(puzzle, min(self.memory, 2**24 + 16 * position.remaining**2))
        reached = Standing(0, len(words), 1.0)

        def named(pairs: list[schedule.Pair]) -> list[tuple[str, float]]:
            return [(f"{words[a]},{words[b]}", self._value(cost, puzzle)) for cost, a, b in pairs]

        def report(done: int, leaders: list[schedule.Pair]) -> None:
            nonlocal reached
            guess, upper = named(leaders[:1])[0] if leaders else (None, None)
            reached = replace(reached, done=done, guess=guess, upper=upper)
            if progress:
                progress(reached)

        try:
            return named(schedule.best_pairs(arena, top, self.threads, report))
        except KeyboardInterrupt:
            raise Interrupted(reached) from None

    def mean_of(self, position: Position, words: Sequence[str], progress: Watcher) -> float | None:
        """The least mean after playing `words` until one wins, or None if that may lose."""
        first, *later = words
        if not later or self.puzzle_of(position).turns <= 0:
            return self._mean_after(position, position.check(first), progress)
        weight, total = int(position.id_weights.sum()), 0.0
        reached = Standing(0, position.remaining, 1.0)
        try:
            for group in position.split(first).values():
                mean = float(self.lenient) if group.won else self.mean_of(group, later, None)
                if mean is None:
                    return None
                total += mean * int(group.id_weights.sum())
                lower = 1.0 if self.lenient else 1 + total / weight
                reached = replace(reached, done=reached.done + group.remaining, lower=lower)
                if progress:
                    progress(reached)
        except KeyboardInterrupt:
            # A group's own bounds say nothing of the whole.
            raise Interrupted(reached) from None
        return total / weight + (not self.lenient)

    def _mean_after(self, position: Position, guess: str, progress: Watcher) -> float | None:
        puzzle = self.puzzle_of(position).trying(position.lexicon.id(guess))
        if puzzle.turns <= 0:
            return 0.0 if self.lenient else None
        arena = Arena(puzzle, min(self.memory, 2**24 + 4 * position.remaining**2))
        opener, reached = (
            arena.index(position.lexicon.id(guess)),
            Standing(0, position.remaining, 1.0),
        )
        # A large group is a contest of its own, which all threads share and whose progress shows.
        exact = not self.lenient and puzzle.turns > 1 and position.id_weights.sum() == puzzle.weight
        least = _LARGE_GROUP if exact else position.remaining + 1
        large = (
            [at for at in position.split(guess).values() if at.remaining >= least]
            if position.remaining >= least
            else []
        )

        def report(done: int, cost: float) -> None:
            nonlocal reached
            reached = replace(
                reached, done=done, lower=1.0 if self.lenient else cost / puzzle.weight
            )
            if progress:
                progress(reached)

        try:
            with schedule.on_threads(arena, self.threads) as submit:
                cost = schedule.cost_by_groups(arena, opener, submit, report, least)
            done = position.remaining - sum(at.remaining for at in large)
            for at in large if cost < INFINITE else ():
                weight = int(at.id_weights.sum())

                def watch(inner: Standing) -> None:
                    share = at.remaining * inner.done // inner.total  # noqa: B023
                    report(done + share, cost + inner.lower * weight)  # noqa: B023

                if not (best := self.best_guesses(at, 1, watch)):
                    return None
                cost, done = cost + round(best[0][1] * weight), done + at.remaining
        except KeyboardInterrupt:
            raise Interrupted(reached) from None
        return self._value(cost, puzzle) if cost < INFINITE else None

    def tree_of(self, position: Position, words: Sequence[str]) -> Tree:
        """The optimal tree after the opening `words`, which must be feasible."""

        def choose(at: Position) -> str:
            if (turn := len(at.clues) - len(position.clues)) < len(words):
                return words[turn]
            best = self.best_guesses(at, 1) if at.remaining > 2 else []
            return best[0][0] if best else at.candidates[0]

        # The bounds that these hold are those of some inner position.
        try:
            tree = grow(position, choose)
        except Interrupted:
            raise KeyboardInterrupt from None
        except UnfinishedProofError as error:
            raise JobError(error.cause) from error
        assert tree is not None
        return tree

    def _value(self, cost: int, puzzle: Puzzle) -> float:
        lost = cost // (DECISIVE * puzzle.weight)
        return 1 - lost / puzzle.weight if self.lenient else cost / puzzle.weight

    def puzzle_of(self, position: Position) -> Puzzle:
        puzzle = check_size(Puzzle.of(position, not self.lenient, self.lenient, self.root))
        last_turn = position.rules.max_guesses if self.last_turn is None else self.last_turn
        return replace(puzzle, turns=last_turn - len(position.clues))


def check_size(puzzle: Puzzle) -> Puzzle:
    if puzzle.cells > MAX_CELLS:
        raise InputError(
            f"a proof needs the marks of every pair of answer and guess, and {puzzle.cells:,} "
            f"is past the limit of {MAX_CELLS:,}: give clues, or shorter lists"
        )
    return puzzle


def _limits(arena: Arena, words: Sequence[str]) -> dict[str, Limits]:
    puzzle = arena.puzzle
    most = puzzle.weight * min(puzzle.turns, len(puzzle.answers) + 1)
    known = zip(words, arena.bounds.tolist(), arena.dominator.tolist(), strict=True)
    return {word: Limits(least, most, words[dominator]) for word, least, dominator in known}


def cause_of(lost: schedule.LostBatchError) -> str:
    match error := lost.__cause__:
        case WordsageError():
            return str(error)
        case CancelledError():
            return "the scheduler was lost, or the executor was shut down"
        case MemoryError():
            return "a worker ran out of memory"
    return f"the workers failed with {type(error).__name__}: {quoted(error, 200)}"
