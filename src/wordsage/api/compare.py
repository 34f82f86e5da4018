"""Several strategies on the same games, beside the optimum."""

import copy
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Unpack

from wordsage.api.flags import Flag, Several
from wordsage.api.options import BoardCount, Games, Options, split_options
from wordsage.api.oracle import Oracle
from wordsage.api.variants import set_up
from wordsage.errors import InputError, counted, quoted
from wordsage.game.arguments import several
from wordsage.game.position import Position
from wordsage.game.progress import Progress
from wordsage.game.result import GameResult, Json, Rows, Tabular, cached_json_property
from wordsage.game.strategy import Strategy
from wordsage.game.summary import percent_won
from wordsage.game.tree import Tree
from wordsage.strategies.books import book_for
from wordsage.strategies.names import STRATEGIES, StrategyLike, make_strategy, takes_weights
from wordsage.strategies.simulation import Simulation

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_LEXICON = "original"
# With no book, searching more answers than this takes long enough that it has to be asked for.
MAX_SEARCHED = 2500
_LEAKS_NAMED, _LEAST_REGRET = 3, 1e-9
_HEADINGS = ("Strategy", "Opener", "Mean", "Gap", "Total", "Worst", "Lost", "Won")

EachOpener = Iterable[str | None] | Mapping[str, str]


class Leak(NamedTuple):
    """A `guess` after some `clues`. Its `cost` is its `regret` times the `chance` of them."""

    strategy: str
    clues: tuple[str, ...]
    guess: str
    chance: float
    regret: float
    cost: float
    exact: bool


@dataclass(frozen=True)
class Comparison(GameResult, Tabular):
    """Simulations in the order given, and that of `best`, which is `proven` optimal or not.

    `better` and `worse` count the words on which the last strategy beats or trails the first.
    On several boards they count games, each of which is its answers with commas between.
    """

    _game = property(lambda self: self.strategies[0].position)

    strategies: tuple[Simulation, ...]
    optimum: Simulation | None
    proven: bool

    def __repr__(self) -> str:
        means = ", ".join(f"{each.strategy} {each.mean:.4f}" for each in self.strategies)
        return f"<Comparison {means}>"

    @property
    def strategy(self) -> str:
        return " ".join(each.strategy for each in self.strategies)

    @property
    def better_words(self) -> tuple[str, ...]:
        return _beats(self.strategies[-1], self.strategies[0])

    @property
    def worse_words(self) -> tuple[str, ...]:
        return _beats(self.strategies[0], self.strategies[-1])

    @property
    def better(self) -> int:
        return len(self.better_words)

    @property
    def worse(self) -> int:
        return len(self.worse_words)

    @cached_json_property
    def leaks(self) -> tuple[Leak, ...]:
        """Where each strategy loses most against the best play, if that was played too."""
        oracle, found = Oracle.of(self._game), []
        for each in self.strategies:
            if self.optimum and each.tree and each.plays != self.optimum.plays:
                every = _leaks(oracle, each.strategy, oracle.board, each.tree)
                found += sorted(every, key=lambda leak: -leak.cost)[:_LEAKS_NAMED]
        return tuple(found)

    @property
    def verdict(self) -> str:
        """A sentence on what the gaps are measured from."""
        if self.optimum is None:
            return "The optimum was not searched for: --optimum asks for it."
        if self.proven:
            return f"The gap is to the proven optimum, {self.optimum.mean:.4f}."
        return f"The gap is to best's {self.optimum.mean:.4f}, which is not proven optimal."

    @cached_property
    def frame(self) -> "pd.DataFrame":
        """The turns of each answer (the index) under each strategy (a column)."""
        rows = super().frame
        return rows.iloc[:, 1:].set_index(rows.iloc[:, 0]).astype("Int64")

    def to_dict(self) -> Json:
        pair = ("better", "worse", "better_words", "worse_words") * (len(self.strategies) == 2)
        return super().to_dict() | self._dict(*pair)

    def _rows(self) -> Rows:
        games = zip(*(each.plays for each in self.strategies), strict=True)
        rows = ([plays[0].answer, *(play.turns for play in plays)] for plays in games)
        return ["answer", *(each.strategy for each in self.strategies)], rows

    def gap(self, simulation: Simulation) -> float | None:
        """Its mean less the optimum's. A mean that leaves out unsolved words has no gap."""
        return (
            None
            if self.optimum is None or simulation.unsolved
            else simulation.mean - self.optimum.mean
        )

    def table(self) -> list[tuple[str, ...]]:
        """Headings and a row of text for each strategy, the lowest mean first."""
        return [_HEADINGS, *map(self._cells, ranked(self.strategies))]

    def _cells(self, each: Simulation) -> tuple[str, ...]:
        mean, gap = "unsolved" if each.unsolved else f"{each.mean:.4f}", self.gap(each)
        figures = "" if gap is None else f"{gap:+z.4f}", f"{each.total:,}", str(each.worst)
        opener = each.opener or ""
        return each.strategy, opener, mean, *figures, f"{each.losses:,}", percent_won(each)


def compare(
    *strategies: Annotated[
        StrategyLike | Mapping[str, StrategyLike],
        Several(
            list[str],
            "Each a NAME, NAME@FILE or module:object.",
            "STRATEGY...",
            examples=[*STRATEGIES],
        ),
    ],
    openers: Annotated[
        EachOpener | None,
        Flag(list[str], "An opener for each strategy, in order, as in salet,crane.", "WORDS"),
    ] = None,
    games: Games = None,
    boards: BoardCount = None,
    optimum: Annotated[
        bool | None,
        Flag(
            bool,
            "Measure the gap to best. Default: where that is quick.",
            names=("--optimum/--no-optimum",),
        ),
    ] = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Simulate each strategy on the same answers: all of them, or a sample of `games`.

    A mapping gives its strategies their names. `openers` has a word or None for each strategy, or
    maps names to words. Several `boards` are always sampled, 1,000 games by default.
    `optimum` says whether to play `best` too. By default that is done where it is quick.
    """
    game, player = split_options(options)
    # The optimum is the game's own, so it takes no opener.
    shared = {key: player[key] for key in ("seed", "threads")}
    variant, _ = set_up(DEFAULT_LEXICON, game | shared, boards)
    board, best = variant.start.positions[0], variant.strategy
    players = _players(strategies, openers, board, player)
    same = [i for i, p in enumerate(players) if type(p) is type(best) and p.opener == best.opener]
    if optimum is None:
        optimum = bool(same) or (variant.is_classic and _is_quick(board))
    queue = [*players, best] if optimum and not same else players
    results = [
        replace(variant, strategy=each).simulate(games, _share(progress, done, len(queue)))
        for done, each in enumerate(queue)
    ]
    place = same[0] if same else -1
    bare = Comparison(tuple(results), results[place] if optimum else None, proven=False)
    results = [replace(each, gap=bare.gap(each)) for each in results]
    reference = results[place] if optimum else None
    proven = reference is not None and _is_proven(reference, best)
    return Comparison(tuple(results[: len(players)]), reference, proven)


def _leaks(oracle: Oracle, strategy: str, at: Position, tree: Tree) -> Iterator[Leak]:
    if not at.turns_left or (at.remaining == 1 and tree.wins):
        return
    if (move := oracle.judge(at, tree.guess)).regret > _LEAST_REGRET:
        chance = float(at.id_weights.sum() / at.lexicon.weights.sum())
        clues, cost = tuple(map(str, at.clues)), chance * move.regret
        yield Leak(strategy, clues, tree.guess, chance, move.regret, cost, move.exact)
    groups = at.split(tree.guess)
    for marks, branch in tree.branches.items():
        yield from _leaks(oracle, strategy, groups[marks], branch)


def _beats(winner: Simulation, loser: Simulation) -> tuple[str, ...]:
    """The answers that `winner` finds in fewer guesses than `loser`."""
    pairs = zip(winner.plays, loser.plays, strict=True)
    return tuple(a.answer for a, b in pairs if (a.turns or math.inf) < (b.turns or math.inf))


def ranked(simulations: tuple[Simulation, ...]) -> list[Simulation]:
    return sorted(simulations, key=lambda each: (len(each.unsolved), each.mean))


def _players(
    given: Iterable[StrategyLike | Mapping[str, StrategyLike]],
    openers: EachOpener | None,
    board: Position,
    options: dict[str, Any],
) -> list[Strategy]:
    """Every strategy, made before any plays, so that a bad name is reported at once."""
    if "strategy" in options:
        raise TypeError("compare takes its strategies as positional arguments")
    named = [
        pair
        for each in given
        for pair in (each.items() if isinstance(each, Mapping) else [(None, each)])
    ]
    if not (strategies := [strategy for _, strategy in named]):
        raise InputError("name the strategies to compare")
    if "weights" in options and not any(map(takes_weights, strategies)):
        raise InputError("weights are for the strategy 'intersections', named with no @FILE")
    players = []
    for name, strategy in named:
        own = dict(options)
        if not takes_weights(strategy):
            own.pop("weights", None)
        made = make_strategy(board.lexicon, strategy, **own)
        players.append(made if name is None else _renamed(made, str(name)))
    names = [player.name for player in players]
    namesakes = Counter(names)
    for i, opener in enumerate(_opener_of_each(openers, names)):
        if opener:
            players[i] = make_strategy(board.lexicon, players[i], opener)
            if namesakes[names[i]] > 1:
                players[i] = _renamed(players[i], f"{names[i]} from {opener}")
    return players


def _opener_of_each(openers: EachOpener | None, names: list[str]) -> list[str | None]:
    if isinstance(openers, Mapping):
        if unknown := [name for name in openers if name not in names]:
            raise InputError(f"{quoted(unknown[0])} has an opener, but is not among the strategies")
        return [openers.get(name) for name in names]
    words = several(openers)
    if len(words) == 1 < len(names) and isinstance(words[0], str):
        words = [word.strip() for word in words[0].split(",")]
    if words and len(words) != len(names):
        raise InputError(
            f"{counted(len(words), 'opener')} for {counted(len(names), 'strategy', 'strategies')}: "
            "give --openers one for each, or --opener one for all"
        )
    return words


def _renamed(strategy: Strategy, name: str) -> Strategy:
    """A copy, since the strategy may be the caller's own."""
    strategy = copy.copy(strategy)
    strategy.name = name
    return strategy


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
    half_a_guess = 0.5 / int(simulation.position.id_weights.sum())
    return advice.proven and math.isclose(advice.expected, simulation.mean, abs_tol=half_a_guess)


def _share(progress: Progress | None, before: int, parts: int) -> Progress | None:
    """Report one of several equal parts as progress through them all."""
    return progress and (lambda done, total: progress(before * total + done, parts * total))
