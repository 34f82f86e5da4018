"""Word frequencies, and a lexicon for any language and length, from wordfreq."""

import hashlib
import logging
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from wordsage.errors import FileError, InputError
from wordsage.files.atomic import write_atomically
from wordsage.files.folders import cache_folder
from wordsage.game.lexicon import Lexicon, with_recipe
from wordsage.game.spelling import Spelling, Tiles, tiles_hint
from wordsage.words.alphabets import LANGUAGES, language_code

MAX_ANSWERS, MAX_GUESSES = 3_000, 15_000
# Raise this whenever the choice or the weights of words change, to retire cached lists.
_RECIPE = 3
# Below once in a million words, names and typing errors outnumber the words that people know.
_ANSWER_FREQUENCY = 1e-6

_log = logging.getLogger("wordsage")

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
    """The common words of a language as weighted answers, and rarer ones as further guesses."""
    code = language_code(language)
    path = _cache_file(code, length, tiles)
    if not (weights := _read_cache(path)):
        _log.info("Building the %s list of %d letters.", LANGUAGES[code].name, length)
        weights = _weights(code, length, tiles)
        _write_cache(path, weights)
    answers = {word: weight for word, weight in weights.items() if weight}
    name = language_lexicon_name(code, length)
    lexicon = Lexicon(answers, weights, name=name, spelling=Spelling(code, fold_accents, tiles))
    lexicon.label = f"{LANGUAGES[code].name} ({length} letters)"
    return with_recipe(lexicon, language_lexicon, language, length, fold_accents, tiles)


def language_lexicon_name(code: str, length: int) -> str:
    return f"{code}-{length}"


def _restored(word: str, code: str) -> str:
    """`word` as it is written, from wordfreq's case-folded form."""
    if code == "de" and "ss" in word:
        return _SHARP_S.sub(r"\1ß", word)
    # Case folding takes ΐ and ΰ apart.
    word = unicodedata.normalize("NFC", word) if code == "el" else word
    return word[:-1] + "ς" if word.endswith("σ") else word


def _weights(code: str, length: int, tiles: Tiles) -> dict[str, int]:
    """The weight of each word: zero for those that are only guesses."""
    shares = commonest_words(code, length, tiles)
    words = list(shares)
    answers = [word for word in words[:MAX_ANSWERS] if shares[word] >= _ANSWER_FREQUENCY] or words
    # Setters favour familiar words, but far less than running text does: hence the square root.
    rarest = shares[answers[-1]]
    weights = {word: round(100 * (shares[word] / rarest) ** 0.5) for word in answers}
    if code == "de":
        # Switzerland, and many games, write ss for ß.
        shorter = commonest_words(code, length - 1)
        words += [word.replace("ß", "ss") for word in shorter if word.count("ß") == 1]
    return dict.fromkeys(words, 0) | weights


def _cache_file(code: str, length: int, tiles: Tiles) -> Path:
    # wordfreq's data has been frozen since 3.1, so its version need not be in the name.
    return cache_folder() / "languages" / f"{code}-{length}-{tiles}.v{_RECIPE}.txt"


def _read_cache(path: Path) -> dict[str, int] | None:
    """The cached weights, or None if they are missing or damaged."""
    try:
        digest, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    if digest != _digest(body):
        return None
    return {word: int(weight) for word, weight in map(str.split, body.decode().splitlines())}


def _write_cache(path: Path, weights: Mapping[str, int]) -> None:
    body = "".join(f"{word} {weight}\n" for word, weight in weights.items()).encode()
    # Without a cache the list is built each time, which costs only a moment.
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _digest(body) + b"\n" + body)


def _digest(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()
