"""What every result shares: one JSON form, and for a table of rows, one frame."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from wordsage.game.drawable import Drawable
from wordsage.game.marks import Clue
from wordsage.game.rules import Rules

if TYPE_CHECKING:
    import pandas as pd

Json = dict[str, Any]
Rows = tuple[Sequence[str], Iterable[Sequence[object]]]


NOT_JSON = {"json": False}
"""The metadata of a field that is left out of the JSON."""

if TYPE_CHECKING:
    json_property = property
    cached_json_property = cached_property
else:

    class json_property(property):  # noqa: N801
        """A property that is a key of the JSON."""

    class cached_json_property(cached_property):  # noqa: N801
        """A cached property that is a key of the JSON."""


class Result(Drawable):
    """What a command gives. Each is a frozen dataclass."""

    @classmethod
    @cache
    def _json_keys(cls: Any) -> tuple[str, ...]:
        """The public fields, less those marked `NOT_JSON`, and then the JSON properties."""
        stored = [f.name for f in fields(cls) if f.metadata != NOT_JSON and f.name[0] != "_"]
        members = (member for base in reversed(cls.__mro__) for member in vars(base).items())
        derived = [k for k, v in members if isinstance(v, json_property | cached_json_property)]
        return tuple(dict.fromkeys(stored + derived))

    def to_dict(self) -> Json:
        """The object that `--json` prints. Each key is an attribute."""
        return self._dict(*self._json_keys())

    def _streamed(self) -> Json:
        """As `to_dict`, but a list too long for memory may come last, as an iterator."""
        return self.to_dict()

    def _dict(self, *keys: str) -> Json:
        return {key: plain(getattr(self, key)) for key in keys}

    def __getstate__(self) -> dict[str, Any]:
        """Leave out what was worked out and cached, such as a frame."""
        declared = getattr(self, "__dataclass_fields__", ())
        return {name: value for name, value in vars(self).items() if name in declared}


class GameResult(Result):
    """A result that names its lexicon and rules, which are those of its `position`."""

    _game = property(attrgetter("position"))

    @property
    def lexicon(self) -> str:
        """The name of the lexicon."""
        return str(self._game.lexicon.name)

    @property
    def rules(self) -> Rules:
        return cast(Rules, self._game.rules)

    def to_dict(self) -> Json:
        return self._dict("lexicon", "rules", "strategy") | super().to_dict()


class Tabular(Result):
    """A result with rows, which `frame` and `--csv` both show."""

    def _rows(self) -> Rows:
        """The headings, and the rows under them."""
        raise NotImplementedError

    def _rows_as_json(self) -> list[Json]:
        keys, rows = self._rows()
        return [plain(dict(zip(keys, row, strict=True))) for row in rows]

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The rows as a pandas DataFrame."""
        import pandas as pd

        headings, rows = self._rows()
        frame = pd.DataFrame(list(rows), columns=list(headings))
        # A game that was never solved has no count, which must not turn the others into floats.
        return frame.astype({"turns": "Int64"}) if "turns" in frame else frame


def rows_of(items: Iterable[object], *columns: str) -> Rows:
    """A row for each item, with the attributes that `columns` name."""
    return columns, map(attrgetter(*columns), items)


def plain(value: Any) -> Any:
    """`value` in the types that JSON has."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Clue | datetime.date | Path):
        return str(value)
    if is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return list(value) if set(map(type, value)) <= {str} else list(map(plain, value))
