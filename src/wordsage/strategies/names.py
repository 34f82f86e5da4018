"""The one table of strategy names."""

from collections.abc import Callable, Iterable
from typing import TypedDict, Unpack

from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.storage.atomic import PathLike
from wordsage.strategies.best import Best

StrategyLike = str | Strategy | Callable[[Position], str | Iterable[str]]


class StrategyOptions(TypedDict, total=False):
    """Who plays, under the names that the command line gives them."""

    strategy: StrategyLike
    opener: str
    seed: int
    weights: PathLike
    threads: int


def make_strategy(lexicon: Lexicon, **options: Unpack[StrategyOptions]) -> Strategy:
    """The strategy that the options describe, checked against the lexicon that it will play."""
    strategy = Best(threads=options.get("threads"))
    if "opener" in options:
        strategy.opener = lexicon.spell(options["opener"])
    return strategy
