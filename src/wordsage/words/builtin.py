"""The built-in lists. The commands in `tools/` make those that ship as files."""

from functools import cache
from pathlib import Path

from wordsage.errors import printable
from wordsage.game.lexicon import Lexicon, with_recipe
from wordsage.words.number_games import equations, primes

DATA = Path(__file__).with_name("data")

# Each lexicon's answers and guesses. `nyt` is not here: its weights depend on the date.
FIXED_LEXICONS = {
    "original": ("original-answers", "original-guesses"),
    "nyt2022": ("nyt2022-answers", "nyt-guesses"),
    "nyt2023": ("nyt2023-answers", "nyt-guesses"),
    "course": ("course", "course"),
}
ENGLISH_LEXICONS = ("nyt", *FIXED_LEXICONS)
# These accept their answers and nothing else.
_GENERATED = {"nerdle": equations, "primel": primes}
LEXICON_NAMES = (*ENGLISH_LEXICONS, *_GENERATED)
# As the page offers them, in web/static/state/game.js.
LABELS = {
    "nyt": "NYT today",
    "original": "Original",
    "nyt2022": "NYT 2022",
    "nyt2023": "NYT 2023",
    "course": "Course",
}


def list_name(lexicon: Lexicon) -> str:
    """For a heading: the name that `--lexicon` takes, or else the label. Nobody has typed es-6."""
    typed = lexicon.name.partition("+")[0] in LEXICON_NAMES
    return printable(lexicon.name if typed else lexicon.label)


@cache
def shipped_words(name: str) -> tuple[str, ...]:
    return tuple((DATA / f"{name}.txt").read_text(encoding="utf-8").split())


@cache
def fixed_lexicon(name: str) -> Lexicon:
    """Any built-in lexicon but `nyt`."""
    words = [_GENERATED[name]()] if name in _GENERATED else map(shipped_words, FIXED_LEXICONS[name])
    return with_recipe(Lexicon(*words, name=name, label=LABELS.get(name)), fixed_lexicon, name)
