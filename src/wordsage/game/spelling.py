"""How text becomes letters: case by language, and accents folded on request."""

import unicodedata
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Spelling:
    """A letter is one code point of lower-case NFC text."""

    language: str | None = None
    fold_accents: bool = False

    @property
    def _base_language(self) -> str:
        return (self.language or "").lower().replace("_", "-").partition("-")[0]

    def normalise(self, text: str) -> str:
        """`text` as it is shown: composed and in lower case, with its accents."""
        text = unicodedata.normalize("NFC", text)
        if self._base_language in _DOTLESS_I_LANGUAGES:
            text = text.replace("I", "ı")
        # str.lower makes two code points of İ, as it did in any list that it has been through.
        text = unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))
        # Older Romanian keyboards and code pages have a cedilla for the comma below.
        return text.replace("ş", "ș").replace("ţ", "ț") if self._base_language == "ro" else text

    def key(self, text: str) -> str:
        """Normalised `text` as it is marked. The length is unchanged."""
        if text.isascii():
            return text
        text = text.replace("ς", "σ")
        if not self.fold_accents:
            return text
        own = _OWN_LETTERS.get(self._base_language, "") if self.language else _ALWAYS_OWN
        return text.translate({ord(letter): _folded(letter, own) for letter in set(text)})


def _folded(letter: str, own: str) -> str:
    """`letter` less its accents, outermost first, until a letter of the alphabet is left."""
    parts = unicodedata.normalize("NFD", letter)
    if not all(ord(accent) in _ACCENTS for accent in parts[1:]):
        return letter
    for kept in (parts, *(parts[0] + accent for accent in parts[1:])):
        if len(composed := unicodedata.normalize("NFC", kept)) == 1 and composed in own:
            return composed
    return parts[0]
