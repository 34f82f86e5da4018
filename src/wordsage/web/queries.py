"""From the query of a request to the keywords of a route, which declares them as flags."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from starlette.datastructures import QueryParams

from wordsage.api.flags import Flag, flags_of
from wordsage.api.options import given
from wordsage.errors import InputError, quoted

MAX_ROWS, MAX_WORDS = 20, 50

Word = Annotated[str, Flag(str, "A word, or other text.")]
RowsParameter = Annotated[Sequence[str], Flag(list[str], "rows", bounds=(0, MAX_ROWS))]
WordsParameter = Annotated[Sequence[str], Flag(list[str], "words", bounds=(0, MAX_WORDS))]


def keywords(route: Callable[..., object], query: QueryParams) -> dict[str, Any]:
    flags = flags_of(route)
    if unknown := [name for name in query if name not in flags]:
        raise InputError(f"the parameter {quoted(unknown[0])} is none of {', '.join(flags)}")
    for name, (_, default) in flags.items():
        if default is inspect.Parameter.empty and not query.get(name):
            raise InputError(f"the parameter '{name}' is missing")
    return given({name: _value(name, flags[name][0], query.getlist(name)) for name in query})


def check_count(name: str, values: Sequence[str], most: int, things: str) -> None:
    if len(values) > most:
        raise InputError(f"'{name}' takes at most {most} {things} here, not {len(values)}")


def _value(name: str, flag: Flag, texts: list[str]) -> Any:
    if flag.kind == list[str] and flag.bounds:
        check_count(name, texts, flag.bounds[1], flag.help)
        return tuple(texts)
    if len(texts) > 1:
        raise InputError(f"'{name}' is given {len(texts)} times, and takes one value")
    try:
        return flag.read(texts[0]) if texts[0] else None
    except ValueError as wanted:
        raise InputError(f"{name} must be {wanted}, not {quoted(texts[0])}") from None
