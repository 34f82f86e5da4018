"""Which words of running text are words of the language, and not names, English or slips."""

import re
import unicodedata
from collections.abc import Mapping

from wordsage.errors import InputError

# simplemma lacks the first seven, and its Indonesian, Malay and Filipino lack many common words.
NO_DICTIONARY = frozenset({"bn", "ja", "ko", "ta", "ur", "vi", "zh", "fil", "id", "ms"})
# pyspellchecker's lists hold names, but also what simplemma leaves out: `temps`, `vinte`, `città`.
_SECOND_OPINION = {"ar", "de", "en", "es", "fa", "fr", "it", "nl", "pt"}
# For these two it is complete, and simplemma holds many names.
_NEEDS_BOTH = {"de", "en"}
# The share of text that makes up for simplemma's silence, with a second opinion and without.
_COMMON, _VERY_COMMON = 2e-6, 5e-5
# How many times commoner in English text a word must be to be English, or an English name.
_ENGLISH, _ENGLISH_NAME = 10, 1.5


def dictionary_words(code: str, shares: Mapping[str, float]) -> set[str]:
    """The words of the language among these, each of which is given with its share of text."""
    if code in NO_DICTIONARY:
        return set(shares)
    from spellchecker import SpellChecker
    from wordfreq import get_frequency_dict

    lemmas, english = _lemmas("hbs" if code == "sh" else code), _lemmas("en")
    english_shares = get_frequency_dict("en", "small")
    checked = SpellChecker(code).known(shares) if code in _SECOND_OPINION else None
    bare_spellings = {_bare(word) for word in shares if word in lemmas}

    def is_word(word: str, share: float) -> bool:
        lemma = lemmas.get(word) or lemmas.get(word.capitalize(), "")
        if code == "pt":
            # Brazil writes gênio and bônus where simplemma has génio and bónus.
            lemma = lemma or lemmas.get(
                re.sub("ê(?=[mn])", "é", re.sub("ô(?=[mn])", "ó", word)), ""
            )
        # A capital marks a name, except in German.
        listed = bool(lemma) and (code == "de" or lemma == lemma.lower())
        in_english = english_shares.get(word, 0) / share
        plain_english = english.get(word, "").islower()
        if in_english > _ENGLISH_NAME and not plain_english and word.capitalize() in english:
            return False
        if (both := listed and word in (checked or ())) or code in _NEEDS_BOTH:
            return both
        if lemma or in_english > _ENGLISH:
            return listed and in_english <= _ENGLISH
        # What is left has no entry. Most names turn up in English text too.
        if word in bare_spellings or (in_english > 1 / _ENGLISH and not plain_english):
            return False
        if checked is None:
            return share >= _VERY_COMMON and in_english < 1
        return share >= _COMMON and word in checked

    if not (words := {word for word, share in shares.items() if is_word(word, share)}):
        raise InputError("the dictionary has no word of that length: give a list of your own")
    return words


def _lemmas(code: str) -> Mapping[str, str]:
    """Each form's headword. As a stream it takes a fraction of the memory, and is not kept."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(code)


def _bare(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
