"""How many of a language's answers and advised guesses are words, by Debian's word lists.

    python benchmarks/languages.py [FOLDER [CODE]...]

FOLDER has the files of wportuguese, wbrazilian, wfrench, wngerman, wspanish, witalian, wdutch,
wpolish, wcatalan and wdanish. The second guesses follow the best opener, with accents
folded, in the 30 likeliest positions that leave more than two words.
"""

import sys
from itertools import islice
from pathlib import Path

import wordsage
from wordsage.words.languages import commonest_words

LISTS = {
    "pt": "portuguese brazilian", "fr": "french", "de": "ngerman", "es": "spanish",
    "it": "italian", "nl": "dutch", "pl": "polish", "ca": "catalan", "da": "danish",
}  # fmt: skip
POSITIONS, COMMONEST = 30, 1000


def listed(folder: Path, code: str) -> set[str]:
    """Capitals mark names, except in German."""
    words = (w for name in LISTS[code].split() for w in (folder / name).read_text("utf-8").split())
    return {word.lower() if code == "de" else word for word in words if len(word) == 5}


def measure(folder: Path, code: str) -> None:
    board = wordsage.start(language=code, fold_accents=True)
    real, answers = listed(folder, code), wordsage.start(language=code).lexicon.answers
    opener = wordsage.suggest(board, top=1).guess
    open_ones = (at for at in board.split(opener).values() if at.remaining > 2)
    likeliest = sorted(open_ones, key=lambda at: -at.weights.sum())[:POSITIONS]
    seconds = [wordsage.suggest(at, top=1).guess for at in likeliest]
    unlisted = [word for word in seconds if word not in real]
    common = list(islice(filter(real.__contains__, commonest_words(code, 5)), COMMONEST))
    lost = [word for word in common if word not in answers]
    share = sum(word not in real for word in answers) / len(answers)
    print(f"{code}: {share:.1%} of {len(answers):,} answers are not listed")
    print(f"  nor are {len(unlisted)} of {len(seconds)} guesses after {opener}:", *unlisted)
    print(f"  {len(lost)} of the {len(common):,} commonest words are no answers:", *lost[:20])


if __name__ == "__main__":
    for language in sys.argv[2:] or LISTS:
        measure(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict"), language)
