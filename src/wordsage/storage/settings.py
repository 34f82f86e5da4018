"""The user's defaults: a TOML file whose keys are the command line's options."""

import datetime
import logging
import math
import os
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, get_args

from wordsage.game.errors import FileError, quoted
from wordsage.game.lexicon import MAX_LENGTH, MIN_LENGTH
from wordsage.game.marks import Marking
from wordsage.game.rules import MAX_GUESSES, Mode
from wordsage.storage.decoding import file_name, read_text
from wordsage.storage.folders import settings_folder

VERSION = 1
MAX_SETTINGS_BYTES = 2**18

_log = logging.getLogger("wordsage")

# Gives the value for an option, or raises ValueError with what it should have been.
Reader = Callable[[object], object]


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError("text in quotes")
    return value.strip()


def _path(value: object) -> Path:
    try:
        return settings_folder() / Path(_text(value)).expanduser()
    except RuntimeError:
        raise ValueError("a path in a home folder that exists") from None


def _strategy(value: object) -> str:
    name, _, file = _text(value).partition("@")
    # After the @ comes a file, or else a name or number that the strategy knows.
    return f"{name}@{_path(file)}" if file and os.path.lexists(_path(file)) else _text(value)


def _date(value: object) -> datetime.date | str:
    return value if isinstance(value, datetime.date) else _text(value)


def _switch(value: object) -> bool:
    if (word := str(value).strip().lower()) not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError("true or false")
    return word in ("true", "yes", "on")


def _seconds(value: object) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text := str(value).strip()) or not 0 < float(text) < math.inf:
        raise ValueError("a positive number of seconds")
    return float(text)


def _whole(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        found = re.fullmatch(r"(\d{1,20})(\.0)?", str(value).strip())
        if not found or not low <= int(found[1]) <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return int(found[1])

    return read


def _one_of(*choices: str) -> Reader:
    def read(value: object) -> str:
        if (choice := str(value).strip().lower()) not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return choice

    return read


_SHARED: dict[str, Reader] = {
    "lexicon": _one_of("nyt", "original", "nyt2022", "nyt2023", "course"),
    "answers": _path,
    "guesses": _path,
    "language": _text,
    "length": _whole(MIN_LENGTH, MAX_LENGTH),
    "fold_accents": _switch,
    "date": _date,
    "mode": _one_of(*get_args(Mode)),
    "max_guesses": _whole(1, MAX_GUESSES),
    "marking": _one_of(*get_args(Marking)),
    "strategy": _strategy,
    "opener": _text,
    "seed": _whole(0, 2**63 - 1),
    "weights": _path,
    "threads": _whole(1, 1024),
}
SECTIONS: dict[str, dict[str, Reader]] = {
    "play": {
        **_SHARED,
        "palette": _one_of("classic", "contrast"),
        "top": _whole(1, 1000),
        "any_word": _switch,
        "no_spoilers": _switch,
    },
    "study": _SHARED,
    "client": {
        **_SHARED,
        "port": _whole(1, 65535),
        "tls": _switch,
        "cafile": _path,
        "timeout": _seconds,
    },
}


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def read_settings(section: str) -> dict[str, Any]:
    """One section of the settings file, checked, and keyed by the Python names of the options."""
    if not os.path.lexists(path := settings_path()):
        return {}
    name, readers = file_name(path), SECTIONS[section]
    document = _normalised(_toml(read_text(path, limit=MAX_SETTINGS_BYTES), name), name)
    _check_outline(document, name)
    settings = {}
    for key, value in _normalised(document.get(section, {}), name).items():
        if key not in readers:
            _log.warning(
                "%s: ignored %s in [%s]%s", name, quoted(key), section, _hint(key, readers)
            )
            continue
        try:
            settings[key] = readers[key](value)
        except ValueError as wanted:
            problem = f"{key} in [{section}] must be {wanted}, not {quoted(value)}"
            raise FileError(f"{name}: {problem}") from None
    return settings


def _toml(text: str, name: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        raise FileError(
            f'{name} is not valid TOML: {error}. Write text as opener = "crane", '
            r"and a Windows path as answers = 'C:\lists\words.txt'"
        ) from None


def _normalised(table: Mapping[str, Any], name: str) -> dict[str, Any]:
    """`Max-Guesses` and `max_guesses` are one key."""
    normalised = {}
    for written, value in table.items():
        if (key := re.sub("[- ]", "_", written.strip(" -").lower())) in normalised:
            raise FileError(f"{name}: {quoted(written)} is given twice")
        normalised[key] = value
    return normalised


def _check_outline(document: Mapping[str, Any], name: str) -> None:
    if (version := document.get("version", VERSION)) not in (VERSION, str(VERSION)):
        raise FileError(
            f"{name} has version {quoted(version)}, and this wordsage reads version {VERSION}: "
            "upgrade wordsage"
        )
    for key, value in document.items():
        if key in SECTIONS and not isinstance(value, dict):
            raise FileError(f"{name}: {key} must be a section, headed [{key}]")
        if key not in (*SECTIONS, "version"):
            _log.warning("%s: ignored %s%s", name, quoted(key), _hint(key, SECTIONS))


def _hint(key: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    if homes := [f"[{section}]" for section, readers in SECTIONS.items() if key in readers]:
        return f": it belongs under {' or '.join(homes)}."
    if nearest := get_close_matches(key, known, 1):
        return f": did you mean {nearest[0]}?"
    return f": it is none of {', '.join(known)}."
