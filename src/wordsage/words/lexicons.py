"""From the options about words to a lexicon. The readers of files load only if they are needed."""

import datetime
from collections.abc import Collection
from dataclasses import replace

from wordsage.errors import InputError, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.tables.table import ColumnChoice, with_columns
from wordsage.game.lexicon import USUAL_LENGTH, Lexicon, check_length, reshaped
from wordsage.game.spelling import Spelling, Tiles
from wordsage.words.alphabets import language_code
from wordsage.words.builtin import LEXICON_NAMES, fixed_lexicon
from wordsage.words.daily.calendar import DateLike, as_date
from wordsage.words.daily.nyt import nyt_lexicon, nyt_without_history


def lexicon_for(
    default: str,
    lexicon: str | Lexicon | None = None,
    answers: PathLike | None = None,
    guesses: PathLike | None = None,
    language: str | None = None,
    length: int | None = None,
    fold_accents: bool = False,
    date: DateLike | None = None,
    tiles: Tiles | None = None,
    columns: ColumnChoice | None = None,
    with_history: bool = True,
) -> Lexicon:
    """The lexicon that the options describe, which is `default` if they name no words.

    `with_history` says whether `nyt` knows the past answers.
    """
    for key, words in {"lexicon": lexicon, "answers": answers, "guesses": guesses}.items():
        if isinstance(words, Collection) and not isinstance(words, str):
            raise InputError(
                f"{key} takes a {'name' if key == 'lexicon' else 'file'}: for words in memory, "
                "give lexicon=Lexicon(answers, guesses)"
            )
    check_length(length)
    # Only nyt has days, but a settings file may hold one whatever the lexicon.
    day = as_date(date)
    if language is not None:
        language = language_code(language, own_words=answers is not None)
    spelling = Spelling(language, fold_accents, tiles or "letters")
    if answers is not None:
        if lexicon is not None:
            raise InputError("--lexicon and --answers both name the answers: give one of them")
        from wordsage.words.own import own_lexicon

        return own_lexicon(with_columns(answers, columns), guesses, spelling, length)
    if lexicon is None and (language or length not in (None, USUAL_LENGTH)):
        from wordsage.words.languages import language_lexicon

        size = length or USUAL_LENGTH
        found = language_lexicon(language or "en", size, fold_accents, spelling.tiles)
    else:
        found = _named(default if lexicon is None else lexicon, day if with_history else None)
        found = _suited(_respelled(found, fold_accents, tiles), language, length)
    if guesses is not None:
        from wordsage.words.own import with_own_guesses

        return with_own_guesses(found, with_columns(guesses, columns), length)
    if columns:
        raise InputError("--columns describes a file, and none is given")
    return found


def _named(lexicon: str | Lexicon, date: datetime.date | None) -> Lexicon:
    if isinstance(lexicon, Lexicon):
        return lexicon
    name = str(lexicon).strip().lower()
    if name == "nyt":
        return nyt_lexicon(date) if date else nyt_without_history()
    if name in LEXICON_NAMES:
        return fixed_lexicon(name)
    raise InputError(
        f"the lexicon {quoted(lexicon)} is none of {', '.join(LEXICON_NAMES)}; "
        "your own list goes with --answers, and a language with --language"
    )


def _suited(lexicon: Lexicon, language: str | None, length: int | None) -> Lexicon:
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
    return lexicon


def _respelled(lexicon: Lexicon, fold: bool, tiles: Tiles | None) -> Lexicon:
    own = lexicon.spelling
    asked = replace(own, fold_accents=fold or own.fold_accents, tiles=tiles or own.tiles)
    return lexicon if asked == own else reshaped(lexicon, lexicon.guesses, lexicon.name, asked)
