"""From options to a position, and to the strategy that will play it."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any, Unpack

from wordsage.api.options import GameOptions, given, split_options
from wordsage.errors import InputError
from wordsage.game.position import ClueLike, Position
from wordsage.game.rules import Rules
from wordsage.game.strategy import Strategy
from wordsage.strategies.names import make_strategy
from wordsage.words.lexicons import lexicon_for

_RULES = [each.name for each in fields(Rules)]


def start(*clues: ClueLike, **options: Unpack[GameOptions]) -> Position:
    """The position after `clues`, in today's game unless the options say otherwise."""
    return empty_board("nyt", options).after(clues)


def empty_board(
    default_lexicon: str, options: Mapping[str, Any], with_history: bool = True
) -> Position:
    """The board that game `options` describe, in `default_lexicon` if they name no words."""
    if unknown := sorted(options.keys() - GameOptions.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    words = given(options)
    rules = Rules(**{name: words.pop(name) for name in _RULES if name in words})
    return Position(lexicon_for(default_lexicon, **words, with_history=with_history), rules)


def starting_point(
    default_lexicon: str,
    clues: Sequence[Any],
    options: Mapping[str, Any],
    with_history: bool = True,
) -> tuple[Position, Sequence[Any]]:
    """Where play starts, and the clues still to be played: the first may be a whole position."""
    if not clues or not isinstance(clues[0], Position):
        return empty_board(default_lexicon, options, with_history), clues
    if both := sorted(given(options)):
        empty_board(default_lexicon, dict.fromkeys(both))  # Raises for an unknown keyword.
        raise InputError(f"a position has its own words and rules: leave out {both[0]}")
    return clues[0], clues[1:]


def prepare(
    default_lexicon: str, options: Mapping[str, Any], with_history: bool = True
) -> tuple[Position, Strategy]:
    """The empty board and the strategy that `options` describe."""
    game, player = split_options(options)
    board = empty_board(default_lexicon, game, with_history)
    return board, make_strategy(board.lexicon, **player)
