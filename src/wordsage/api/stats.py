"""What one's own games show."""

import logging
from collections import Counter
from pathlib import Path
from typing import Annotated

from wordsage.api.flags import Flag
from wordsage.companion.record import Fate, Stats, keep
from wordsage.errors import counted
from wordsage.files.atomic import PathLike
from wordsage.files.saved_games import fault_in, read_export, saved_games
from wordsage.files.spool import JsonObject


def stats(
    *,
    add: Annotated[
        PathLike | None, Flag(Path, "First add the games of another record, such as the page's.")
    ] = None,
) -> Stats:
    """The statistics of the games that `review(save=True)` and the assistant have kept."""
    if add is not None:
        logging.getLogger("wordsage").info(_added(keep(read_export(add), if_newer=True)))
    return Stats(tuple(map(_usable, sorted(saved_games(), key=lambda game: game["date"]))))


def _added(fates: Counter[Fate]) -> str:
    said = f"Added {counted(fates['new'], 'new game')} to your record."
    if replaced := fates["replaced"]:
        said += f" Replaced {counted(replaced, 'game')} that the file has in a newer form."
    if kept := fates["passed over"]:
        said += f" Kept your own form of {counted(kept, 'game')}, since the file's is no newer."
    return said


def _usable(game: JsonObject) -> JsonObject:
    """A game that got into the record unchecked stays in its file, and spoils no figure."""
    fault = fault_in(game)
    return JsonObject(error=f"the game of {game.date}: {fault}", date=game.date) if fault else game
