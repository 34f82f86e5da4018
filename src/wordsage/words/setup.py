"""From the options that every command shares to a position."""

import datetime
from collections.abc import Collection
from typing import TypedDict, Unpack, cast

from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Marking
from wordsage.game.position import ClueLike, Position
from wordsage.game.rules import Mode, Rules
from wordsage.game.spelling import Spelling
from wordsage.storage.atomic import PathLike
from wordsage.words.alphabets import language_code
from wordsage.words.builtin import FIXED_LEXICONS, LEXICON_NAMES, fixed_lexicon
from wordsage.words.days import as_date
from wordsage.words.languages import language_lexicon
from wordsage.words.nyt import nyt_lexicon
from wordsage.words.own import USUAL_LENGTH, check_length, own_lexicon, reshaped, with_own_guesses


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
    for key in ("lexicon", "answers", "guesses"):
        if isinstance(words := options.get(key), Collection) and not isinstance(words, str):
            raise InputError(
                f"{key} takes a {'name' if key == 'lexicon' else 'file'}: for words in memory, "
                "give lexicon=Lexicon(answers, guesses)"
            )
    options = cast(GameOptions, {k: value for k, value in options.items() if value is not None})
    usual = Rules()
    rules = Rules(
        options.get("mode", usual.mode),
        options.get("max_guesses", usual.max_guesses),
        options.get("marking", usual.marking),
    )
    return Position(_lexicon(default_lexicon, options), rules)


def _lexicon(default: str, options: GameOptions) -> Lexicon:
    length, fold = options.get("length"), options.get("fold_accents", False)
    check_length(length)
    # Only nyt has days, but a settings file may hold one whatever the lexicon.
    date = as_date(options["date"]) if "date" in options else None
    language = options.get("language")
    if language is not None:
        language = language_code(language, own_words="answers" in options)
    if "answers" in options:
        if "lexicon" in options:
            raise InputError("--lexicon and --answers both name the answers: give one of them")
        spelling = Spelling(language, fold)
        return own_lexicon(options["answers"], options.get("guesses"), spelling, length)
    if "lexicon" not in options and (language or length not in (None, USUAL_LENGTH)):
        lexicon = language_lexicon(language or "en", length or USUAL_LENGTH, fold)
    else:
        lexicon = _named(options.get("lexicon", default), date)
        lexicon = _suited(lexicon, language, length, fold)
    if "guesses" in options:
        return with_own_guesses(lexicon, options["guesses"], length)
    return lexicon


def _named(lexicon: str | Lexicon, date: datetime.date | None) -> Lexicon:
    if isinstance(lexicon, Lexicon):
        return lexicon
    name = str(lexicon).strip().lower()
    if name == "nyt":
        return nyt_lexicon(date)
    if name in FIXED_LEXICONS:
        return fixed_lexicon(name)
    raise InputError(
        f"the lexicon {quoted(lexicon)} is none of {', '.join(LEXICON_NAMES)}; "
        "your own list goes with --answers, and a language with --language"
    )


def _suited(lexicon: Lexicon, language: str | None, length: int | None, fold: bool) -> Lexicon:
    """A named lexicon, provided that the other options agree with it."""
    if length not in (None, lexicon.length):
        raise InputError(
            f"the lexicon {lexicon.name} has words of {lexicon.length} letters, not {length}: "
            "leave out --lexicon or --length"
        )
    if language not in (None, lexicon.spelling.language or "en"):
        raise InputError(
            f"the lexicon {lexicon.name} is not in the language {language}: "
            "leave out --lexicon or --language"
        )
    if not fold or lexicon.spelling.fold_accents:
        return lexicon
    return reshaped(
        lexicon, lexicon.guesses, lexicon.name, Spelling(lexicon.spelling.language, True)
    )
