"""How text becomes letters: case by language, accents folded on request, and what a tile holds.

A row of letters is a `Sequence[str]`: a string, or a tuple where letters are grapheme clusters.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from wordsage.errors import InputError, quoted
from wordsage.game.shared import SHARED

Tiles = Literal["letters", "clusters", "jamo"]

# Letters that take another shape at the end of a word. Unicode leaves Arabic's shapes to the font.
HEBREW_FINALS = "ךםןףץ"
_ORDINARY_FORMS = str.maketrans(HEBREW_FINALS + "ς", "כמנפצσ")

_DOTLESS_I_LANGUAGES = {"tr", "az"}

# Letters with a place of their own in a language's alphabet. Folding never merges these.
_OWN_LETTERS = {
    "az": "çğöşü", "be": "ёйў", "bg": "й", "bs": "čćšž", "cs": "čřšž", "da": "å", "es": "ñ",
    "et": "äõöüšž", "fi": "åäö", "fil": "ñ", "gl": "ñ", "hr": "čćšž", "hu": "öüőű",
    "is": "áéíóúýö", "lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž", "mk": "ѓќ", "nb": "å", "nn": "å",
    "no": "å", "pl": "ąćęńóśźż", "ro": "ăâîșț", "ru": "й", "sh": "čćšž", "sk": "äčďľňôšťž",
    "sl": "čšž", "sr": "čćšž", "sv": "åäö", "tr": "çğöşü", "uk": "їй", "vi": "ăâêôơư",
    "br": "ñ", "eo": "ĉĝĥĵŝŭ", "eu": "ñ", "fo": "áíóúý", "mt": "ċġż", "sq": "çë",
}  # fmt: skip
_ALWAYS_OWN = "ñйї"
_ACCENTS = range(0x300, 0x370)
_POINTS: str = SHARED["POINTS"]
_TILE_HOLDS: dict[Tiles, str] = SHARED["TILE_HOLDS"]


@dataclass(frozen=True)
class Spelling:
    """A letter is what one tile holds, of lower-case NFC text.

    `tiles` makes that a code point (`letters`), a grapheme cluster or a Korean jamo.
    """

    language: str | None = None
    fold_accents: bool = False
    tiles: Tiles = "letters"

    def __post_init__(self) -> None:
        if self.tiles not in (choices := get_args(Tiles)):
            raise InputError(f"the tiles {quoted(self.tiles)} are none of {', '.join(choices)}")

    @property
    def base_language(self) -> str:
        """The language's code without its region, or nothing."""
        return (self.language or "").lower().replace("_", "-").partition("-")[0]

    @property
    def has_dotless_i(self) -> bool:
        return self.base_language in _DOTLESS_I_LANGUAGES

    def normalise(self, text: str) -> str:
        """`text` as it is shown: composed and in lower case, with its accents."""
        text = unicodedata.normalize("NFC", text)
        if self.has_dotless_i:
            text = text.replace("I", "ı")
        # str.lower makes two code points of İ, as it did in any list that it has been through.
        text = unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))
        # Older Romanian keyboards and code pages have a cedilla for the comma below.
        return text.replace("ş", "ș").replace("ţ", "ț") if self.base_language == "ro" else text

    def key(self, text: str) -> str:
        """Normalised `text` as it is marked. The number of letters is unchanged."""
        if text.isascii():
            return text
        text = (_in_jamo(text) if self.tiles == "jamo" else text).translate(_ORDINARY_FORMS)
        if not self.fold_accents:
            return text
        own = _OWN_LETTERS.get(self.base_language, "") if self.language else _ALWAYS_OWN
        text = text.translate({ord(letter): _folded(letter, own) for letter in set(text)})
        return re.sub(_POINTS, "", text) if self.tiles == "clusters" else text

    def split(self, text: str) -> Sequence[str]:
        """The letters of normalised `text`, or of its key."""
        if self.tiles == "clusters":
            import regex

            return tuple(regex.findall(r"\X", text))
        return _in_jamo(text) if self.tiles == "jamo" else text

    def size(self, text: str) -> int:
        """How many tiles `text` takes, however it is cased or composed."""
        return len(text if text.isascii() else self.split(self.normalise(text)))

    def row(self, letters: Iterable[str]) -> Sequence[str]:
        """`letters` side by side. Clusters stay apart, since two may join into one."""
        return tuple(letters) if self.tiles == "clusters" else "".join(letters)


def tiles_hint(spelling: Spelling, words: Sequence[str]) -> str:
    """The end of an error about lengths: the tiles that would count these `words` otherwise."""
    for tiles, holds in _TILE_HOLDS.items() if spelling.tiles == "letters" else ():
        if any(Spelling(tiles=tiles).size(word) != len(word) for word in words[:1000]):
            return f"; if a tile holds {holds}, give --tiles {tiles}"
    return ""


def split_into(word: str, count: int) -> Sequence[str] | None:
    """`word` as `count` letters, if any tiles give that many: for where no lexicon is at hand."""
    rows = (Spelling(tiles=tiles).split(word) for tiles in get_args(Tiles))
    return next((row for row in rows if len(row) == count), None)


def _in_jamo(text: str) -> str:
    return "".join(map(_jamo, text))


@cache
def _jamo(character: str) -> str:
    """A syllable's jamo as a keyboard shows them, where a first ㅁ and a last are one letter."""
    if not "\uac00" <= character <= "\ud7a3":
        return character
    names = (unicodedata.name(part) for part in unicodedata.normalize("NFD", character))
    return "".join(unicodedata.lookup(f"HANGUL LETTER {name.split()[-1]}") for name in names)


def _folded(letter: str, own: str) -> str:
    """`letter` less its accents, outermost first, until a letter of the alphabet is left."""
    parts = unicodedata.normalize("NFD", letter)
    if not all(ord(accent) in _ACCENTS for accent in parts[1:]):
        return letter
    for kept in (parts, *(parts[0] + accent for accent in parts[1:])):
        if len(composed := unicodedata.normalize("NFC", kept)) == 1 and composed in own:
            return composed
    return parts[0]
