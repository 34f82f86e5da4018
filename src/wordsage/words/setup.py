"""From the options that every command shares to a position."""

import datetime
from typing import TypedDict, Unpack

from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Marking
from wordsage.game.position import ClueLike, Position
from wordsage.game.rules import Mode, Rules
from wordsage.storage.atomic import PathLike
from wordsage.words.builtin import FIXED_LEXICONS, LEXICON_NAMES, fixed_lexicon
from wordsage.words.nyt import nyt_lexicon


class GameOptions(TypedDict, total=False):
    """The words and rules of a game, under the names that the command line gives them."""

    lexicon: str | Lexicon
    answers: PathLike
    guesses: PathLike
    language: str
    length: int
    fold_accents: bool
    date: datetime.date | str
    mode: Mode
    max_guesses: int
    marking: Marking


def start(*clues: ClueLike, **options: Unpack[GameOptions]) -> Position:
    """The position after `clues`, in today's game unless the options say otherwise."""
    return start_in("nyt", options).after(clues)


def start_in(default_lexicon: str, options: GameOptions) -> Position:
    """The empty board that `options` describe, in `default_lexicon` if they name no words."""
    if unknown := sorted(options.keys() - GameOptions.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    usual = Rules()
    rules = Rules(
        options.get("mode", usual.mode),
        options.get("max_guesses", usual.max_guesses),
        options.get("marking", usual.marking),
    )
    return Position(_lexicon(default_lexicon, options), rules)


def _lexicon(default: str, options: GameOptions) -> Lexicon:
    lexicon = options.get("lexicon", default)
    if isinstance(lexicon, Lexicon):
        return lexicon
    if lexicon == "nyt":
        return nyt_lexicon(options.get("date"))
    if lexicon in FIXED_LEXICONS:
        return fixed_lexicon(lexicon)
    raise InputError(f"the lexicon {quoted(lexicon)} is none of {', '.join(LEXICON_NAMES)}")
