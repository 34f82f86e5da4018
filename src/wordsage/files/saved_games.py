"""The file of one's own games: each is the JSON of its review, with the day it was played."""

import datetime
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import msgspec

from wordsage.errors import FileError, quoted
from wordsage.files.atomic import PathLike, locked, write_atomically
from wordsage.files.documents import DoubledKeyError, NewerVersionError, each_key_once, versioned
from wordsage.files.folders import data_folder
from wordsage.files.limits import MAX_FILE_BYTES
from wordsage.files.spool import JsonObject
from wordsage.files.text import file_name, read_text

# In version 2 a game has `with_history`. A reader of version 1 would average over both ways.
FORMAT, VERSION = "wordsage-games", 2

_MOST_GUESSES, _MOST_NESTING = 1000, 8
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_Score = Annotated[int, msgspec.Meta(ge=0, le=99)]


class _SavedTurn(msgspec.Struct):
    guess: str
    marks: str
    skill: _Score
    flaw: str | None


class _SavedGame(msgspec.Struct):
    """What the statistics need. The other keys of a review are kept as they are."""

    date: datetime.date
    lexicon: str
    answer: str | None
    won: bool
    over: bool
    taken: Annotated[int, msgspec.Meta(ge=1, le=_MOST_GUESSES)] | None
    expected: float
    score: float
    skill: _Score
    luck_score: _Score
    turns: list[_SavedTurn]
    with_history: bool | msgspec.UnsetType = msgspec.UNSET
    saved_at: float | msgspec.UnsetType = msgspec.UNSET


class _GamesFile(msgspec.Struct):
    games: list[_SavedGame]


def games_path() -> Path:
    return data_folder() / "games.json"


def saved_games() -> list[JsonObject]:
    """The user's own, oldest first."""
    if not games_path().exists():
        return []
    text = read_text(games_path())
    try:
        return list(map(upgraded, _games_in(text, file_name(games_path()))))
    except NewerVersionError:
        raise
    except FileError as error:
        cure = "mend it, or move it away to start afresh"
        raise FileError(f"{error}. It was left as it is: {cure}") from None


def read_export(path: PathLike) -> list[JsonObject]:
    """The games of another record, provided that every one is fit to keep."""
    games = _games_in(read_text(path), name := file_name(path))
    for number, game in enumerate(games, 1):
        if fault := fault_in(game):
            raise FileError(f"{name}, game {number}: {fault}. Nothing was added")
    return list(map(upgraded, games))


def is_daily(game: JsonObject) -> bool:
    """`nyt+more.txt` has the same answers, with guesses from a file."""
    return bool(game.lexicon.partition("+")[0] == "nyt")


def upgraded(game: JsonObject) -> JsonObject:
    """`game` as it is kept today. Version 1 judged every daily game with its past answers."""
    game.setdefault("with_history", is_daily(game))
    if isinstance(game.get("id"), str):
        # A file's name need not be Unicode.
        game["id"] = game.id.encode(errors="backslashreplace").decode()
    return game


def fault_in(game: JsonObject) -> str | None:
    """What no review would hold, in a game of the right shape."""
    fits = {
        "error": "error" not in game,
        "date": "1970" < game.date < "2100",
        "id": isinstance(game.get("id"), str | int | None),
        "taken": game.taken or not game.won,
        "expected": 0 <= game.expected <= _MOST_GUESSES,
        "score": 0 <= game.score <= _MOST_GUESSES,
        "turns": all(isinstance(turn.get("fault"), str | None) for turn in game.turns),
    }
    for key, value in game.items():
        if not (fits.get(key, True) and _is_sound([key, value], _MOST_NESTING)):
            return f"no review has such a value for {quoted(key)}"
    return None


def _is_sound(value: Any, depth: int) -> bool:
    """Whether it can be written out again, as JSON in UTF-8."""
    if isinstance(value, str):
        return value.isascii() or not _HALF_A_CHARACTER.search(value)
    if isinstance(value, dict | list):
        parts = ["".join(value), *value.values()] if isinstance(value, dict) else value
        return depth > 0 and all(_is_sound(part, depth - 1) for part in parts)
    return not isinstance(value, float) or math.isfinite(value)


def _games_in(text: str, name: str) -> list[JsonObject]:
    try:
        document = json.loads(
            text, object_pairs_hook=lambda pairs: JsonObject(each_key_once(pairs))
        )
    except DoubledKeyError as error:
        raise FileError(f"{name}: {error}") from None
    except (ValueError, RecursionError) as error:
        problem = "is damaged" if f'"{FORMAT}"' in text else "is not a record of games"
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(f"{name} {problem}: it is not whole JSON{place}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FileError(f"{name} is not a record of games from wordsage")
    stored = versioned(document, _GamesFile, VERSION, name)
    games: list[JsonObject] = document["games"]
    for game, checked in zip(games, stored.games, strict=True):
        known = msgspec.to_builtins(checked)
        turns = [
            JsonObject(turn | same) for turn, same in zip(game.turns, known["turns"], strict=True)
        ]
        game.update(known, turns=turns)
    return games


@contextmanager
def changing_saved_games() -> Iterator[list[JsonObject]]:
    """The user's games, to change in place. Writers take turns, so none is lost."""
    with locked(games_path().with_suffix(".lock")):
        yield (games := saved_games())
        lines = ",\n".join(map(json.dumps, sorted(games, key=lambda game: game["date"])))
        text = f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{lines}\n]}}\n'
        if len(text) > MAX_FILE_BYTES:
            raise FileError(
                f"the record would pass its limit of {MAX_FILE_BYTES // 2**20} MB, so nothing was "
                f"saved: give fewer games, or move {file_name(games_path())} away to start afresh"
            )
        write_atomically(games_path(), text)
