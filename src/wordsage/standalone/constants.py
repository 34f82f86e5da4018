"""What the site's scripts would otherwise retype from Python, as one ES module."""

import inspect
import json
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args, get_origin

from wordsage.api.flags import Flag, flags_of
from wordsage.companion.coaching import COACHING
from wordsage.engine.screenshot.entry import CUT_OFF, NO_BOARD, SEVERAL_BOARDS
from wordsage.game.notation import MARK_OF
from wordsage.game.result import plain
from wordsage.game.share import SQUARES
from wordsage.game.shared import SHARED
from wordsage.game.spelling import Spelling
from wordsage.web.routes import Api
from wordsage.words.builtin import ENGLISH_LEXICONS

_ROUTES = "setup suggest find check opener read stats split explore review deal play hints"


def constants_module(site: Mapping[str, Any]) -> bytes:
    """The module. `site` is what differs from one build to another."""
    values = SHARED | {
        "COACHING": COACHING,
        "CUT_OFF": CUT_OFF,
        "NO_BOARD": NO_BOARD,
        "SEVERAL_BOARDS": SEVERAL_BOARDS,
        "ENGLISH_LEXICONS": ENGLISH_LEXICONS,
        "MARK_OF": MARK_OF,
        "SQUARES": SQUARES,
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
