"""Lexicons from users' own lists."""

import logging
from collections import Counter
from pathlib import Path

from wordsage.errors import FileError, printable, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.tables.split import read_table
from wordsage.files.tables.table import TableFormat
from wordsage.files.word_lists import ANSWER_LIST, GUESS_LIST, OTHER_LENGTH, WordFile, words_in
from wordsage.game.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon, reshaped
from wordsage.game.spelling import Spelling, tiles_hint
from wordsage.words.alphabets import code_pages
from wordsage.words.builtin import LEXICON_NAMES

_log = logging.getLogger("wordsage")


def own_lexicon(
    answers: PathLike, guesses: PathLike | None, spelling: Spelling, length: int | None
) -> Lexicon:
    """The lexicon of these files. An answer of weight zero is only a guess."""
    listed = read_list(answers, spelling, length)
    size = spelling.size(next(iter(listed.words)))
    accepted = [*listed.words, *(_guesses(guesses, spelling, length, size) if guesses else ())]
    name = printable(Path(answers).name)
    # A file's name must not pass for a built-in lexicon's.
    name = f"./{name}" if name.lower() in LEXICON_NAMES else name
    likely = _weights(listed) if listed.weighted else listed.words.keys()
    return Lexicon(likely, accepted, name=name, spelling=spelling)


def with_own_guesses(lexicon: Lexicon, guesses: PathLike, length: int | None) -> Lexicon:
    """The answers of `lexicon`, with the words of a file in place of its other guesses."""
    words = _guesses(guesses, lexicon.spelling, length, lexicon.length)
    name = f"{lexicon.name}+{printable(Path(guesses).name)}"
    return reshaped(lexicon, words, name, lexicon.spelling)


def reads_alike(path: PathLike, kind: str, one: Spelling, other: Spelling) -> bool:
    """Whether a list of `kind` answers or guesses holds the same rows of letters by both."""

    def rows(spelling: Spelling) -> set[tuple[str, ...]]:
        wanted = ANSWER_LIST if kind == "answers" else GUESS_LIST
        listed = words_in(read_table(path, wanted, code_pages(spelling.language)), spelling)
        return {tuple(spelling.split(spelling.key(word))) for word in listed.words}

    try:
        # A pipe cannot be read again.
        return Path(path).is_file() and rows(one) == rows(other)
    except FileError:
        return False


def read_list(
    path: PathLike,
    spelling: Spelling,
    length: int | None,
    *,
    wanted: TableFormat = ANSWER_LIST,
    fallback_length: int | None = None,
) -> WordFile:
    """A file's words of one playable length. What was skipped is reported.

    With no `length`, a file of mixed lengths is refused, unless there is a `fallback_length`.
    """
    table = read_table(path, wanted, code_pages(spelling.language))
    listed = words_in(table, spelling, length)
    if fallback_length and len(set(map(spelling.size, listed.words))) > 1:
        length = fallback_length
        listed = words_in(table, spelling, length)
    if not listed.words:
        others = [entry.word for entry in listed.skipped.get(OTHER_LENGTH, ())]
        sizes = Counter(map(spelling.size, others))
        found = f" of {length} letters: it has {_census(sizes)}" if sizes else ""
        raise FileError(f"{table.name} has no words{found}{tiles_hint(spelling, others)}")
    _check_lengths(listed, spelling)
    listed.report()
    if not spelling.language and any("İ" in cell for row in table.rows for cell in row.cells):
        _log.warning("%s: if it is Turkish, --language tr keeps İ and I apart.", table.name)
    return listed


def _guesses(path: PathLike, spelling: Spelling, length: int | None, size: int) -> list[str]:
    listed = read_list(path, spelling, length, wanted=GUESS_LIST)
    if (found := spelling.size(next(iter(listed.words)))) != size:
        raise FileError(
            f"mixed lengths: the guesses in {listed.table.name} have {found} letters and the "
            f"answers have {size}; give --answers and --guesses lists of one length"
            + tiles_hint(spelling, list(listed.words))
        )
    return list(listed.words)


def _check_lengths(listed: WordFile, spelling: Spelling) -> None:
    sizes, words = Counter(map(spelling.size, listed.words)), list(listed.words)
    usual = sizes.most_common(1)[0][0]
    if len(sizes) > 1:
        odd = next(word for word in words if spelling.size(word) != usual)
        choice = usual if MIN_LENGTH <= usual <= MAX_LENGTH else "N"
        raise FileError(
            f"{listed.table.name} has words of mixed lengths, such as {quoted(odd)} "
            f"({_census(sizes)}): choose one with --length {choice}{tiles_hint(spelling, words)}"
        )
    if not MIN_LENGTH <= usual <= MAX_LENGTH:
        raise FileError(
            f"{listed.table.name}: {quoted(words[0])} has length {usual:,}, "
            f"and the limits are {MIN_LENGTH} to {MAX_LENGTH} letters{tiles_hint(spelling, words)}"
        )


def _census(sizes: Counter[int]) -> str:
    shown = [f"{count:,} of length {size}" for size, count in sizes.most_common(3)]
    return ", ".join(shown) + (", and others" if len(sizes) > len(shown) else "")


def _weights(listed: WordFile) -> dict[str, float]:
    for word, weight in listed.words.items():
        if weight is None:
            raise FileError(
                f"{listed.table.name}: {quoted(word)} has no weight, though other words have: "
                "give it a number, or 0 to make it only a guess"
            )
    weights = {word: weight for word, weight in listed.words.items() if weight}
    if not weights:
        raise FileError(f"{listed.table.name}: every weight is 0, so no word can be the answer")
    if zeros := len(listed.words) - len(weights):
        _log.warning("%s: words of weight 0 (%d) are only guesses.", listed.table.name, zeros)
    return weights
