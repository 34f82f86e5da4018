"""What the site's scripts would otherwise retype from Python, as one ES module."""

import inspect
import json
import unicodedata
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, Literal, get_args, get_origin

from wordsage.api.flags import Flag, flags_of
from wordsage.game.result import plain
from wordsage.game.spelling import Spelling
from wordsage.web.routes import Api

_ROUTES = "setup suggest find check opener read stats split explore review deal play hints"
# Each keeps its name, less any underscore in front.
_CONSTANTS = {
    "api.explore": "MAX_GROWN",
    "api.opener": "_FEWEST_GAMES _NO_PAIRS _NO_TABLE _TABLE_NOTE",
    "api.options": "USUAL_TOP",
    "companion.coaching": "COACHING",
    "companion.finder": "_BLANKS _MAX_CHARACTERS",
    "companion.scores": "FULL_SCORE ROUNDING _NO_RISK _LOSS _GUESSES_PER_BIT _LOGISTIC",
    "engine.screenshot.entry": "CUT_OFF NO_BOARD SEVERAL_BOARDS",
    "files.images": "MAX_PIXELS _HEIC_START _CONVERT_HEIC",
    "game.boards": "SPARE_GUESSES",
    "game.groups": "_SAMPLE",
    "game.lexicon": "MAX_LENGTH MAX_TOTAL_WEIGHT _LISTED_ODDS",
    "game.notation": "MAX_CLUE_CHARACTERS _MARK_OF _SQUARE_OF",
    "game.repairs": "_OBSCURE_SHARE _FAR_LIKELIER _ACCENT_HINTS",
    "game.rules": "MAX_GUESSES",
    "game.share": "MAX_SHARE_CHARACTERS _SQUARES _LONGEST_WORD",
    "game.spelling": "_POINTS _TILE_HOLDS",
    "web.routes": "OWN_WORDS ROWS_PAST_THE_CAP",
    "strategies.boards": "_FAVOURITES _FAVOURITE_CANDIDATES _LONG_ODDS PLAYOUTS _LOSS_PENALTY",
    "strategies.outlooks": "_MARKS_PER_BOARD _WORDS_IN_PLAYOUTS _MARKS_PER_SLICE "
    "_BEST_PROBES _FRESH_PROBES _GOOD_GUESSES",
    "strategies.books.totals": "TABLED_LEXICON TABLED_RULES",
    "strategies.search": "_FEW",
    "words.builtin": "ENGLISH_LEXICONS",
    "words.daily.calendar": "FIRST_DAY LAST_DAY",
    "words.everyday": "_FAMILIAR_SHARE",
}


def constants_module(site: Mapping[str, Any]) -> bytes:
    """The module. `site` is what differs from one build to another."""
    values = {
        name.lstrip("_"): getattr(import_module(f"wordsage.{module}"), name)
        for module, names in _CONSTANTS.items()
        for name in names.split()
    }
    values |= {
        "JAMO": _jamo(),
        "PARAMETERS": {route: _parameters(getattr(Api, route)) for route in _ROUTES.split()},
        "SITE": site,
    }
    lines = (f"export const {name} = {as_json(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def as_json(value: object) -> str:
    return json.dumps(plain(value), ensure_ascii=False, separators=(",", ":"))


def _parameters(route: Callable[..., object]) -> dict[str, Any]:
    return {
        name: _parameter(flag) | {"required": default is inspect.Parameter.empty}
        for name, (flag, default) in flags_of(route).items()
    }


def _parameter(flag: Flag) -> dict[str, Any]:
    if flag.kind == list[str]:
        return {"kind": "list", "things": flag.help, "bounds": flag.bounds}
    try:
        flag.read("\0")
    except ValueError as wanted:
        if get_origin(flag.kind) is Literal:
            return {"kind": "choice", "wanted": str(wanted), "choices": get_args(flag.kind)}
        return {"kind": flag.kind.__name__, "wanted": str(wanted), "bounds": flag.bounds}
    raise AssertionError(f"{flag} takes any text")


def _jamo() -> dict[str, str]:
    """The letter on a keyboard for each part of a Korean syllable."""
    syllables = "".join(map(chr, range(ord("가"), ord("힣") + 1)))
    parts = unicodedata.normalize("NFD", syllables)
    return dict(zip(parts, Spelling(tiles="jamo").split(syllables), strict=True))
