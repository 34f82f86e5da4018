"""The keyword arguments that the public functions share."""

from typing import Any, cast

from wordsage.game.errors import InputError
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.strategies.names import StrategyOptions, make_strategy
from wordsage.words.setup import GameOptions, start_in


class Options(GameOptions, StrategyOptions, total=False):
    """A game and who plays it."""


def split_options(options: Options) -> tuple[GameOptions, StrategyOptions]:
    """The game's options and the strategy's. None stands for an option left out."""
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    playing = {name: given.pop(name) for name in StrategyOptions.__annotations__ if name in given}
    return cast(GameOptions, given), cast(StrategyOptions, playing)


def prepare(default_lexicon: str, options: Options) -> tuple[Position, Strategy]:
    """The empty board and the strategy that `options` describe."""
    game, playing = split_options(options)
    position = start_in(default_lexicon, game)
    return position, make_strategy(position.lexicon, **playing)


def check_variant(boards: int | None, adversary: bool) -> None:
    if adversary and boards is not None:
        raise InputError("the adversary plays on a single board: leave out the number of boards")
