"""Word frequencies from wordfreq, and a lexicon for any language and length."""

import hashlib
import logging
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordsage.errors import ContradictionError, FileError, InputError
from wordsage.files.atomic import write_atomically
from wordsage.files.folders import cache_folder
from wordsage.game.lexicon import Lexicon, with_recipe
from wordsage.game.position import Position
from wordsage.game.repairs import playable
from wordsage.game.spelling import Spelling, Tiles, tiles_hint
from wordsage.words.alphabets import LANGUAGES, language_code
from wordsage.words.dictionaries import NO_DICTIONARY, dictionary_words

MAX_ANSWERS, MAX_GUESSES = 3_000, 15_000
# Raise this whenever the choice or the weights of words change, to retire cached lists.
# Stored files need the list that they were made for, so add that to `_former_weights`.
_RECIPE = 4
# Below once in a million words, names and typing errors outnumber the words that people know.
_ANSWER_FREQUENCY = 1e-6

_log = logging.getLogger("wordsage")
_UNCHECKED = (
    "wordsage has no dictionary of %s, so these words come from running text and include names. "
    "Your game's own list, with --answers, plays better."
)
_FORMER = "The file was made for the earlier list %s, which had no dictionary, so that one is used."

# Stretched words, Roman numerals, and abbreviations with no vowel (r and l can be one).
_JUNK = re.compile(r"(.)\1\1|^(?=.*(?:ii|xx|xv))[ivx]+$|^[bcdfghjkmnpqstvwxz]+$|^https?$|^html$")
# wordfreq writes ß as ss. No rule restores it, but these stems cover the common words.
_SHARP_S = re.compile(
    r"""( gr[oöuü] | stra | f[uü](?!ssel) | sü | sp[aä] | mä | st[oö] | bl[oö] | gefä | preu
        | (?:[hwb]|fl|(?<![kp])r)ei(?!ss(?:ch(?!n)|p|ta|e[in][tk])) | ie(?!sseit)
        | [aä]u(?=sse[nr]) | ma(?=ss(?:$|nahm|st[aä]b|geb|los))
        | ^(?:so|bu)(?=ssen?$) | ^(?:sa|besa|fra|verga)(?=ss(?:en)?$)
        )ss""",
    re.VERBOSE,
)


class _TextWord(NamedTuple):
    """A word of running text, its weight if it is common, and whether it is `known` as a word."""

    word: str
    weight: int
    known: bool


def commonest_words(code: str, length: int, tiles: Tiles = "letters") -> dict[str, float]:
    """Up to `MAX_GUESSES` words of one length, commonest first, with their shares of text."""
    from wordfreq import get_frequency_dict

    spelled = re.compile(f"[{LANGUAGES[code].letters}]+").fullmatch
    spelling, shares = Spelling(code, tiles=tiles), get_frequency_dict(code)
    written = ((_restored(word, code), word) for word in shares)
    sized = ((w, listed) for w, listed in written if len(spelling.split(w)) == length)
    clean = ((w, shares[listed]) for w, listed in sized if spelled(w) and not _JUNK.search(listed))
    if not (commonest := dict(islice(clean, MAX_GUESSES))):
        hint = tiles_hint(spelling, list(islice(shares, 100)))
        raise InputError(f"wordfreq has no {LANGUAGES[code].name} words of {length} letters{hint}")
    return commonest


def frequencies_of(words: Iterable[str], language: str) -> list[float]:
    """Each lower-case word's share of running text: zero if wordfreq does not know it."""
    from wordfreq import get_frequency_dict
    from wordfreq.preprocess import preprocess_text

    shares = get_frequency_dict(code := language_code(language))
    # Only under the name sr does wordfreq turn Cyrillic into the Latin of its list.
    return [shares.get(preprocess_text(w, "sr" if code == "sh" else code), 0.0) for w in words]


@cache
def language_lexicon(
    language: str, length: int, fold_accents: bool = False, tiles: Tiles = "letters"
) -> Lexicon:
    """A language's common words as weighted answers, and its rarer ones as further guesses.

    Whatever else is common in its text is accepted, since a game may take it, but never advised.
    """
    code = language_code(language)
    entries = _entries(code, length, tiles)
    if code in NO_DICTIONARY:
        _log.info(_UNCHECKED, LANGUAGES[code].name)
    answers = {word: weight for word, weight, known in entries if weight and known}
    # Of spellings that are marked alike, a lexicon shows the first.
    words = [entry.word for entry in sorted(entries, key=lambda entry: not entry.known)]
    name = language_lexicon_name(code, length)
    lexicon = Lexicon(answers, words, name=name, spelling=Spelling(code, fold_accents, tiles))
    lexicon.label = f"{LANGUAGES[code].name} ({length} letters)"
    lexicon.unadvised = frozenset(word for word, _, known in entries if not known)
    return with_recipe(lexicon, language_lexicon, language, length, fold_accents, tiles)


def as_stored(position: Position, fits: Callable[[Position], bool]) -> Position:
    """`position` on the language's list from before dictionaries, if a file `fits` only that."""
    lexicon, code = position.lexicon, position.lexicon.spelling.language or ""
    name, own_guesses, _ = lexicon.name.partition("+")
    if name != language_lexicon_name(code, lexicon.length) or fits(position):
        return position
    for weights in _former_weights(code, lexicon.length, lexicon.spelling.tiles):
        answers = {word: weight for word, weight in weights.items() if weight}
        guesses = lexicon.guesses if own_guesses else weights
        former = Lexicon(answers, guesses, name=lexicon.name, spelling=lexicon.spelling)
        with suppress(InputError, ContradictionError):
            if fits(stored := playable(position.using(former))):
                _log.warning(_FORMER, name)
                return stored
    return position


def language_lexicon_name(code: str, length: int) -> str:
    return f"{code}-{length}"


def _restored(word: str, code: str) -> str:
    """`word` as it is written, from wordfreq's case-folded form."""
    if code == "de" and "ss" in word:
        return _SHARP_S.sub(r"\1ß", word)
    # Case folding takes ΐ and ΰ apart.
    word = unicodedata.normalize("NFC", word) if code == "el" else word
    return word[:-1] + "ς" if word.endswith("σ") else word


def _entries(code: str, length: int, tiles: Tiles) -> list[_TextWord]:
    # wordfreq's data is frozen and the dictionaries are pinned, so the name needs no versions.
    path = cache_folder() / "languages" / f"{code}-{length}-{tiles}.v{_RECIPE}.txt"
    if entries := _read_cache(path):
        return entries
    _log.info("Building the %s list of %d letters.", LANGUAGES[code].name, length)
    shares = commonest_words(code, length, tiles)
    weights = _weights(shares)
    known = dictionary_words(code, shares)
    if code == "de":
        # Switzerland, and many games, write ss for ß.
        shorter = commonest_words(code, length - 1)
        swiss = [word.replace("ß", "ss") for word in shorter if word.count("ß") == 1]
        weights |= {word: 0 for word in swiss if word not in weights}
    entries = [_TextWord(word, weight, word in known) for word, weight in weights.items()]
    _write_cache(path, entries)
    return entries


def _weights(shares: Mapping[str, float]) -> dict[str, int]:
    """The weight of each word: zero for those that are only guesses."""
    words = list(shares)
    answers = [word for word in words[:MAX_ANSWERS] if shares[word] >= _ANSWER_FREQUENCY] or words
    # Setters favour familiar words, but far less than running text does: hence the square root.
    rarest = shares[answers[-1]]
    weights = {word: round(100 * (shares[word] / rarest) ** 0.5) for word in answers}
    return dict.fromkeys(words, 0) | weights


def _former_weights(code: str, length: int, tiles: Tiles) -> Iterator[dict[str, int]]:
    """The lists that earlier releases stored files for, the latest first."""
    yield {word: weight for word, weight, _ in _entries(code, length, tiles)}
    if code == "el":
        shares = commonest_words(code, length, tiles)
        yield _weights({word: shares[word] for word in shares if not {"ΐ", "ΰ"} & set(word)})


def _read_cache(path: Path) -> list[_TextWord] | None:
    """The cached list, or None if it is missing or damaged."""
    try:
        digest, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    if digest != _digest(body):
        return None
    rows = map(str.split, body.decode().splitlines())
    return [_TextWord(word, int(weight), known == "1") for word, weight, known in rows]


def _write_cache(path: Path, entries: Iterable[_TextWord]) -> None:
    body = "".join(f"{word} {weight} {known:d}\n" for word, weight, known in entries).encode()
    # Without a cache the list is built each time, which costs only seconds.
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _digest(body) + b"\n" + body)


def _digest(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()
