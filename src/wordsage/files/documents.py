"""JSON as people leave it, and the versioned documents that wordsage stores."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from wordsage.errors import FileError, printable, quoted

Shape = TypeVar("Shape")

# A tree of the greatest depth has two levels a guess.
_MAX_NESTING = 500
_COMMENT = r"//[^\n\r\u2028\u2029]*+|/\*.*?\*/"
_WORD = r""" "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' | [^\s"'/:,\[\]{}]++ """
_TOKEN = re.compile(rf"{_COMMENT} | (?:{_WORD}) (?P<colon>(?:\s|{_COMMENT})*+:)?", re.S | re.X)
_PLAIN = {
    "^Object missing required field `(.*)`": r"lacks '\1'",
    "^Invalid enum value": "cannot be",
    "^Invalid RFC3339 encoded date$": "must be a day, written YYYY-MM-DD",
    "^Expected": "must be",
    ", got": ", not",
    r" \| ": "` or `",
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`": "",
}


class _Versioned(msgspec.Struct):
    version: int


class NewerVersionError(FileError):
    """A document that a later wordsage wrote."""


class DoubledKeyError(FileError):
    """An object that says two things under one key."""


def parse_json(text: str, name: str) -> Any:
    """The value of `text`. JSON5 admits the comments and quotes of edited or pasted code."""
    import pyjson5

    try:
        value = pyjson5.decode(text, _MAX_NESTING)
        if "{" in text:
            # pyjson5 has no hook for keys, so it reads the text again with each made unique.
            _untagged(pyjson5.decode(_TOKEN.sub(_tagged, text), _MAX_NESTING))
        return value
    except DoubledKeyError as error:
        raise DoubledKeyError(f"{name}: {error}") from None
    except pyjson5.Json5NestingTooDeep:
        raise FileError(f"{name}: the JSON is nested too deeply") from None
    except pyjson5.Json5DecoderException as error:
        place = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, max(int(place[1]) - 1, 0) if place else None) + 1
        raise FileError(f"{name}, line {line}: not valid JSON") from None


def _tagged(token: re.Match[str]) -> str:
    quote = token[0][0] in "\"'"
    return f"{token[0][:quote]}_{token.start()}_{token[0][quote:]}" if token["colon"] else token[0]


def _untagged(value: Any) -> Any:
    if isinstance(value, dict):
        keys = (key.split("_", 2)[2] for key in value)
        return each_key_once(zip(keys, map(_untagged, value.values()), strict=True))
    return list(map(_untagged, value)) if isinstance(value, list) else value


def each_key_once(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook`. Left alone, `json` takes the last value of a key in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if (first := found.setdefault(key, value)) is not value and first != value:
            raise DoubledKeyError(f"the key {quoted(key)} is given twice, with different values")
    return found


def shaped(value: object, shape: type[Shape], name: str) -> Shape:
    """`value` as a `shape`, or an error that says where it departs from one."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise FileError(f"{name} is damaged: {printable(_plainly(error))}") from None
    except UnicodeEncodeError:
        raise FileError(f"{name} is damaged: it holds half of a character") from None


def _plainly(error: msgspec.ValidationError) -> str:
    """msgspec's complaint, for someone who knows the file and no Python."""
    problem, _, path = str(error).partition(" - at `$")
    for jargon, plain in _PLAIN.items():
        problem = re.sub(jargon, plain, problem)
    return f"{path.strip('.`') or 'it'} {problem}"[:200]


def versioned(document: object, shape: type[Shape], newest: int, name: str) -> Shape:
    """As `shaped`, for a document whose `version` may be `newest` at most."""
    if (version := shaped(document, _Versioned, name).version) > newest:
        raise NewerVersionError(
            f"{name} has version {version}, from a newer wordsage than this one, "
            f"which reads version {newest}: upgrade wordsage"
        )
    return shaped(document, shape, name)


@contextmanager
def irreplaceable(name: str, cure: str) -> Iterator[None]:
    """Report any damage to a file that is read here together with its `cure`."""
    try:
        yield
    except (ValueError, RecursionError) as error:
        if isinstance(error, NewerVersionError) or isinstance(error.__cause__, OSError):
            raise
        cause = f": {error}" if isinstance(error, DoubledKeyError) else ""
        raise FileError(f"{name} is damaged{cause}. It was left as it is: {cure}") from error
