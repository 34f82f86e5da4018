"""The user's defaults, which lie under the flags of a command. Python callers do not get them."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from wordsage.api.flags import flag_of
from wordsage.api.options import (
    AnyWord,
    Cafile,
    NoSpoilers,
    Options,
    Palette,
    Port,
    Save,
    Timeout,
    Tls,
    Top,
    WithHistory,
    given,
)
from wordsage.files.folders import settings_folder
from wordsage.files.settings import read_section

_WORD_SOURCES = {"lexicon", "answers", "language"}
_OWN_KEYS = {
    "play": {
        "palette": Palette,
        "top": Top,
        "any_word": AnyWord,
        "no_spoilers": NoSpoilers,
        "save": Save,
        "with_history": WithHistory,
    },
    "study": {},
    "client": {"port": Port, "tls": Tls, "cafile": Cafile, "timeout": Timeout},
}


def _read(key: str, annotation: Any, value: object) -> object:
    """As the option reads it, with paths relative to the settings file."""
    flag = flag_of(annotation)
    assert flag
    read = flag.read(value)
    if flag.kind is Path:
        return _path(read)
    # After a strategy's @ comes a file, or else a name or number that the strategy knows.
    name, _, file = read.partition("@") if key == "strategy" else ("", "", "")
    return f"{name}@{_path(file)}" if file and os.path.lexists(_path(file)) else read


def _path(text: str) -> Path:
    try:
        return settings_folder() / Path(text).expanduser()
    except RuntimeError:
        raise ValueError("a path in a home folder that exists") from None


SECTIONS = {
    section: {
        key: partial(_read, key, kind) for key, kind in {**Options.__annotations__, **own}.items()
    }
    for section, own in _OWN_KEYS.items()
}


def read_settings(section: str) -> dict[str, Any]:
    return read_section(section, SECTIONS)


def with_settings(section: str, flags: Mapping[str, Any]) -> dict[str, Any]:
    """`flags`, with the settings in place of those that are None."""
    settings, named, overruled = read_settings(section), given(flags), set[str]()
    # The built-in lexicons have five letters, so another length asks for other words too.
    if named.keys() & _WORD_SOURCES or (named.get("length", 5) != 5 and "lexicon" in settings):
        overruled |= {
            *_WORD_SOURCES,
            "guesses",
            "length",
            *(() if "lexicon" in named else ["opener"]),
        }
    if named.keys() & {"strategy", "weights"}:
        overruled |= {"strategy", "weights"}
    return {name: settings.get(name) for name in flags if name not in overruled} | named
