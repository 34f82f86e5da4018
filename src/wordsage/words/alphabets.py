"""The languages that wordfreq covers, and what a word of each looks like."""

import re
from typing import NamedTuple

from wordsage.errors import InputError, quoted
from wordsage.files.text import WESTERN


class Language(NamedTuple):
    """`letters` is a character class. `code_page` is how Windows saved it before Unicode."""

    name: str
    letters: str
    code_page: str = WESTERN


_CENTRAL, _CYRILLIC, _ARABIC, _BALTIC = (f"windows-{n}" for n in (1250, 1251, 1256, 1257))
_ARABIC_LETTERS = "\u0621-\u063a\u0641-\u064a\u0679-\u06d3"
_HAN = "\u4e00-\u9fff"

LANGUAGES = {
    "ar": Language("Arabic", "\u0621-\u063a\u0641-\u064a", _ARABIC),
    "bg": Language("Bulgarian", "а-ъьюя", _CYRILLIC),
    "bn": Language("Bengali", "\u0981-\u09e3"),
    "ca": Language("Catalan", "a-zàçèéíïòóúü"),
    "cs": Language("Czech", "a-záčďéěíňóřšťúůýž", _CENTRAL),
    "da": Language("Danish", "a-zæøåé"),
    "de": Language("German", "a-zäöüß"),
    "el": Language("Greek", "ΐά-ώ", "windows-1253"),
    "en": Language("English", "a-z"),
    "es": Language("Spanish", "a-záéíñóúü"),
    "fa": Language("Persian", _ARABIC_LETTERS, _ARABIC),
    "fi": Language("Finnish", "a-zåäöšž"),
    "fil": Language("Filipino", "a-zñ"),
    "fr": Language("French", "a-zàâæçèéêëîïôœùûüÿ"),
    "he": Language("Hebrew", "\u05d0-\u05ea", "windows-1255"),
    "hi": Language("Hindi", "\u0901-\u0963"),
    "hu": Language("Hungarian", "a-záéíóöőúüű", _CENTRAL),
    "id": Language("Indonesian", "a-z"),
    "is": Language("Icelandic", "a-záæðéíóöúýþ"),
    "it": Language("Italian", "a-zàèéìòóù"),
    "ja": Language("Japanese", f"ぁ-ゖァ-ヺー々{_HAN}", "cp932"),
    "ko": Language("Korean", "가-힣", "cp949"),
    "lt": Language("Lithuanian", "a-pr-vyząčęėįšųūž", _BALTIC),
    "lv": Language("Latvian", "a-pr-vzāčēģīķļņšūž", _BALTIC),
    "mk": Language("Macedonian", "а-ик-шѓѕјљњќџ", _CYRILLIC),
    "ms": Language("Malay", "a-z"),
    "nb": Language("Norwegian", "a-zæøåé"),
    "nl": Language("Dutch", "a-zèéëïöü"),
    "pl": Language("Polish", "a-pr-uwyząćęłńóśźż", _CENTRAL),
    "pt": Language("Portuguese", "a-zàáâãçéêíóôõú"),
    "ro": Language("Romanian", "a-zăâîșț", _CENTRAL),
    "ru": Language("Russian", "а-яё", _CYRILLIC),
    "sh": Language("Serbo-Croatian", "a-pr-vzčćđšž", _CENTRAL),
    "sk": Language("Slovak", "a-záäčďéíĺľňóôŕšťúýž", _CENTRAL),
    "sl": Language("Slovenian", "a-pr-vzčšž", _CENTRAL),
    "sv": Language("Swedish", "a-zåäöé"),
    "ta": Language("Tamil", "\u0b82-\u0bd7"),
    "tr": Language("Turkish", "a-pr-vyzâçğıîöşûü", "windows-1254"),
    "uk": Language("Ukrainian", "а-щьюяєіїґ", _CYRILLIC),
    "ur": Language("Urdu", _ARABIC_LETTERS, _ARABIC),
    "vi": Language("Vietnamese", "a-eg-ik-vxyàáâãèéêìíòóôõùúýăđĩũơưạ-ỹ"),
    "zh": Language("Chinese", _HAN, "gbk"),
}
_OTHER_NAMES = {"no": "nb", "tl": "fil", "bs": "sh", "hr": "sh", "sr": "sh"} | {
    language.name.lower(): code for code, language in LANGUAGES.items()
}


def language_code(language: str, *, own_words: bool = False) -> str:
    """`pt` for `pt`, `pt-BR` or `Portuguese`. `own_words` may be in a language wordfreq lacks."""
    given = str(language).strip().lower()
    code = _OTHER_NAMES.get(given) or re.split("[-_]", given)[0]
    code = _OTHER_NAMES.get(code, code)
    if code in LANGUAGES or (own_words and _is_language(code)):
        return code
    cure = "leave --language out" if own_words else "give your own list with --answers"
    raise InputError(
        f"unknown language {quoted(language)}: use one of {', '.join(LANGUAGES)}, or {cure}"
    )


def code_pages(language: str | None) -> list[str]:
    """How a file in this language, or in an unknown one, may be saved if it is not Unicode."""
    known = [LANGUAGES[language]] if language in LANGUAGES else LANGUAGES.values()
    return sorted({each.code_page for each in known})


def _is_language(code: str) -> bool:
    import locale

    return any(name.startswith(f"{code}_") for name in locale.locale_alias)
