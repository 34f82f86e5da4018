"""Replay real days, each with only what was known before it."""

import datetime
import statistics
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Unpack

from wordsage.engine.threads import in_slices, thread_count
from wordsage.game.errors import InputError
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.game.summary import Summary, summarise
from wordsage.storage.atomic import PathLike
from wordsage.storage.dates import Order
from wordsage.strategies.names import make_strategy
from wordsage.study.options import Options, Progress, split_options
from wordsage.study.solving import play_out
from wordsage.words.days import FIRST_DAY, LAST_DAY, DateLike, as_date
from wordsage.words.history import History, load_history
from wordsage.words.importing import read_history
from wordsage.words.nyt import weighted_lexicon
from wordsage.words.setup import GameOptions, start_in

if TYPE_CHECKING:
    import pandas as pd


class Day(NamedTuple):
    """One day's game. `turns` is None if the lexicon does not even accept the answer."""

    date: datetime.date
    answer: str
    guesses: tuple[str, ...]
    turns: int | None


@dataclass(frozen=True, repr=False)
class Backtest(Summary):
    """A summary, and the days behind it. `position` is the empty board of the first."""

    position: Position
    strategy: str
    days: tuple[Day, ...]

    def __repr__(self) -> str:
        outcome = f"{self.games:,} days, mean {self.mean:.4f}, {self.losses:,} lost"
        return f"<Backtest {self.strategy} on {self.position.lexicon.name}: {outcome}>"

    @cached_property
    def frame(self) -> "pd.DataFrame":
        """A row a day: `date`, `answer`, `guesses` and `turns`."""
        import pandas as pd

        return pd.DataFrame(self.days, columns=list(Day._fields)).astype({"turns": "Int64"})

    @property
    def standard_error(self) -> float | None:
        """How far chance may have moved `mean`. It takes two games to tell."""
        turns = [day.turns for day in self.days if day.turns]
        return statistics.stdev(turns) / len(turns) ** 0.5 if len(turns) > 1 else None


def backtest(
    history: PathLike | History | None = None,
    *,
    since: DateLike | None = None,
    until: DateLike | None = None,
    snapshot_only: bool = False,
    date_order: Order | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Backtest:
    """Play each day of `history`, by default the stored one, from `since` to `until` inclusive.

    With `snapshot_only`, the history supplies the answers but is not learnt from.
    """
    if not isinstance(history, History):
        history = (
            load_history() if history is None else read_history(history, date_order=date_order)
        )
    dates = _dates(history, as_date(since or FIRST_DAY), as_date(until or LAST_DAY))
    game, playing = split_options(options)
    board_of = _boards(game, History() if snapshot_only else history)
    first, threads = board_of(dates[0]), thread_count(playing.get("threads"))
    # Days run side by side, which keeps the cores busier than sharing out each search.
    playing["threads"] = 1
    strategy = make_strategy(first.lexicon, **playing)
    played: list[Day] = []
    counting = threading.Lock()

    def replay(part: slice) -> None:
        (date,) = dates[part]
        day = _play(board_of(date), strategy, date, history.answers[date])
        with counting:
            played.append(day)
            if progress:
                progress(len(played), len(dates))

    in_slices(replay, len(dates), 1, threads if strategy.thread_safe else 1)
    days = tuple(sorted(played))
    summary = summarise([d.answer for d in days], [d.turns for d in days], first.turns_left)
    return Backtest(**vars(summary), position=first, strategy=strategy.name, days=days)


def _dates(history: History, since: datetime.date, until: datetime.date) -> list[datetime.date]:
    if not history.answers:
        raise InputError("there are no dated answers to replay: give some with --history FILE")
    if dates := sorted(day for day in history.answers if since <= day <= until):
        return dates
    span = f"{history.first_date} to {history.last_date}"
    raise InputError(f"the history has no day from {since} to {until}: it runs from {span}")


def _boards(game: GameOptions, known: History) -> Callable[[datetime.date], Position]:
    """The empty board of each day. Only that of `nyt` changes."""
    other_words = game.keys() & {"answers", "language", "length"}
    if str(game.get("lexicon", "" if other_words else "nyt")).strip().lower() == "nyt":
        return lambda date: start_in("nyt", {**game, "lexicon": weighted_lexicon(date, known)})
    board = start_in("nyt", game)
    return lambda date: board


def _play(board: Position, strategy: Strategy, date: datetime.date, answer: str) -> Day:
    if answer not in board.lexicon:
        return Day(date, answer, (), None)
    game = play_out(board, strategy, answer)
    return Day(date, answer, game.guesses, game.turns)
