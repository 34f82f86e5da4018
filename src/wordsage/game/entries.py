"""Tell words from marks in a line that a person typed.

They can look alike: `gbbyb` is marks, `baggy` is a word, and in a list of digits `01210` is both.
"""

import re
import unicodedata
from typing import NamedTuple

from wordsage.errors import MarksError
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import BLANK
from wordsage.game.notation import BLACK, expand_short_codes, is_blacked_out, parse_marks, split_row

# In one letter: a conjunct of four consonants, with its vowel and a sign.
_MOST_CODE_POINTS = 10


class TypedRow(NamedTuple):
    """A word, marks for one board or more, or both. The word is yet to be checked."""

    word: str | None
    marks: tuple[str, ...] = ()


def read_entries(line: str, lexicon: Lexicon, boards: int = 1) -> list[TypedRow]:
    """One entry, or several where the line is clues as on the command line."""
    parts = expand_short_codes(line).split()
    if len(parts) > 1 and all(_is_clue(part, lexicon, boards) for part in parts):
        return [read_entry(part, lexicon, boards) for part in parts]
    return [read_entry(line, lexicon, boards)]


def read_entry(text: str, lexicon: Lexicon, boards: int = 1) -> TypedRow:
    """What can be marks alone is marks. `word:` is always a word."""
    text = unicodedata.normalize("NFC", expand_short_codes(text)).strip()
    if marks := _marks_or_none(text, lexicon.length, boards):
        return TypedRow(None, marks)
    word, rest = _split(text, lexicon)
    fits = lexicon.spelling.size(word) == lexicon.length
    if fits and (marks := _marks_or_none(rest, lexicon.length, boards)):
        return TypedRow(word, marks)
    if not word or (word not in lexicon and _resembles_marks(word, lexicon)):
        return TypedRow(None, _read_marks(text, lexicon.length, boards))
    # What follows a word of the wrong length is more likely a sentence than bad marks.
    if not rest or (word.isalpha() and not fits and word not in lexicon):
        return TypedRow(word)
    return TypedRow(word, _read_marks(rest, lexicon.length, boards))


def preview(typed: str, lexicon: Lexicon, awaited: str | None) -> tuple[str | None, str]:
    """The word that a half-typed line is about, and its marks so far, padded with blanks."""
    word, rest = _split(typed.strip(), lexicon)
    if word not in lexicon or _marks_or_none(typed, lexicon.length, 1):
        shown, rest = awaited, typed
    else:
        shown = lexicon.spell(word)
    try:
        marks = parse_marks(rest)
    except MarksError:
        marks = ""
    return shown, marks[: lexicon.length].ljust(lexicon.length, BLANK)


def _split(text: str, lexicon: Lexicon) -> tuple[str, str]:
    """The word and whatever follows it. A separator that is a letter of the game stays a letter."""
    cuts = range(min(len(text), _MOST_CODE_POINTS * lexicon.length) + 1)
    cut = max(n for n in cuts if lexicon.spelling.size(text[:n]) <= lexicon.length)
    head, rest = text[:cut], text[cut:]
    if head in lexicon and not rest[:1].isalpha():
        return head, rest.lstrip().removeprefix(":").removeprefix("=").strip()
    ends = "".join(sign for sign in ":=,[⬜⬛🟨🟩🟦🟧" if sign not in lexicon.alphabet)
    word = re.split(rf"[\s{re.escape(ends)}]", text, maxsplit=1)[0]
    return word, text[len(word) :].lstrip().removeprefix(":").removeprefix("=").strip()


def _read_marks(text: str, length: int, boards: int) -> tuple[str, ...]:
    """The marks of each board, which are parted as in a clue.

    Empty slots are kept if every board has a slot. Black squares are kept as they are, since on a
    solved board they are no marks.
    """
    if boards == 1:
        return (parse_marks(text, length),)
    # Commas may stand between single marks, and then they say nothing of the boards.
    slots = split_row(re.sub(r"(?<![^\s,\[])(\S\ufe0f?),", r"\1 ", text), length)
    if len(slots) != boards or not any(slots):
        slots = list(filter(None, slots)) or [text]
    marks = [slot and parse_marks(slot, length) for slot in slots]
    if not any(marks):
        raise MarksError("the marks are missing")
    return tuple(
        BLACK * length if is_blacked_out(s) else m for s, m in zip(slots, marks, strict=True)
    )


def _marks_or_none(text: str, length: int, boards: int) -> tuple[str, ...] | None:
    try:
        return _read_marks(text, length, boards)
    except MarksError:
        return None


def _resembles_marks(word: str, lexicon: Lexicon) -> bool:
    """Whether no character could only be a letter, as in `00310`, and some are marks."""
    others = [sign for sign in word if not _marks_or_none(sign, 1, 1)]
    letters = lexicon.spelling.key(lexicon.spelling.normalise("".join(others)))
    lettered = any(sign.isalpha() or sign in lexicon.alphabet for sign in letters)
    return len(others) < len(word) and not lettered


def _is_clue(text: str, lexicon: Lexicon, boards: int) -> bool:
    word, rest = _split(text, lexicon)
    separated = text[len(word) : len(word) + 1] in {":", "="}
    return separated and _marks_or_none(rest, lexicon.length, boards) is not None
