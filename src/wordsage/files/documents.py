"""JSON as people leave it, and the versioned documents that wordsage stores."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from wordsage.errors import FileError, printable, quoted

Shape = TypeVar("Shape")

# A tree of the greatest depth has two levels a guess.
_MAX_NESTING = 500
_TWICE = "the key {} is given twice, with different values"
_PLAIN = {
    "^Object missing required field `(.*)`": r"lacks '\1'",
    "^Invalid enum value": "cannot be",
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


def parse_json(text: str, name: str) -> Any:
    """The value of `text`. JSON5 admits the comments and quotes of edited or pasted code."""
    import pyjson5

    try:
        return pyjson5.decode(text, _MAX_NESTING)
    except pyjson5.Json5NestingTooDeep:
        raise FileError(f"{name}: the JSON is nested too deeply") from None
    except pyjson5.Json5DecoderException as error:
        place = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, max(int(place[1]) - 1, 0) if place else None) + 1
        raise FileError(f"{name}, line {line}: not valid JSON") from None


def each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook`. Left alone, `json` takes the last value of a key in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if (first := found.setdefault(key, value)) is not value and first != value:
            raise FileError(_TWICE.format(quoted(key)))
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
        raise FileError(f"{name} is damaged. It was left as it is: {cure}") from error
