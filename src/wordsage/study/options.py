"""The keyword arguments that the public functions share."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, TypeVar, cast

from wordsage.engine.threads import thread_count
from wordsage.game.arguments import whole
from wordsage.game.errors import InputError
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.strategies.names import StrategyOptions, make_strategy
from wordsage.words.setup import GameOptions, start_in

Progress = Callable[[int, int], None]
_Options = TypeVar("_Options", bound=GameOptions)


class Options(GameOptions, StrategyOptions, total=False):
    """A game and who plays it."""


def split_options(options: Options) -> tuple[GameOptions, StrategyOptions]:
    """The game's options and the strategy's. None stands for an option left out."""
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    playing = {name: given.pop(name) for name in StrategyOptions.__annotations__ if name in given}
    if "seed" in playing:
        playing["seed"] = whole(playing["seed"], "the seed")
    if "threads" in playing:
        playing["threads"] = thread_count(playing["threads"])
    return cast(GameOptions, given), cast(StrategyOptions, playing)


def prepare(default_lexicon: str, options: Options) -> tuple[Position, Strategy]:
    """The empty board and the strategy that `options` describe."""
    game, playing = split_options(options)
    position = start_in(default_lexicon, game)
    return position, make_strategy(position.lexicon, **playing)


def unpack_position(clues: Sequence[Any], options: _Options) -> tuple[Sequence[Any], _Options]:
    """A position in first place stands for its clues, its lexicon and its rules."""
    if not clues or not isinstance(position := clues[0], Position):
        return clues, options
    given = {name: value for name, value in options.items() if value is not None}
    if both := sorted(given.keys() & GameOptions.__annotations__.keys()):
        raise InputError(f"a position has its own words and rules: leave out {both[0]}")
    game = {"lexicon": position.lexicon, **asdict(position.rules)}
    return (*position.clues, *clues[1:]), cast(_Options, given | game)


def check_variant(boards: int | None, adversary: bool) -> None:
    if adversary and boards is not None:
        raise InputError("the adversary plays on a single board: leave out the number of boards")
