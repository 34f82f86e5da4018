"""Replay real days, each with only what was known before it."""

import datetime
import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Unpack

from wordsage.api.flags import Flag, day_flag
from wordsage.api.options import DateOrder, Options, split_options
from wordsage.api.start import empty_board
from wordsage.api.variants import Variant
from wordsage.engine.threads import parallel_map
from wordsage.errors import InputError
from wordsage.files.atomic import PathLike
from wordsage.files.tables.table import with_columns
from wordsage.game.boards import Boards
from wordsage.game.position import Position
from wordsage.game.progress import Progress, tracked
from wordsage.game.result import NOT_JSON, GameResult, Rows, Tabular, json_property
from wordsage.game.summary import Summary, summarise
from wordsage.strategies.names import make_strategy
from wordsage.words.daily.answer_lists import read_history
from wordsage.words.daily.calendar import FIRST_DAY, LAST_DAY, DateLike, as_date
from wordsage.words.daily.history import History, load_history, shipped_history
from wordsage.words.daily.nyt import weighted_lexicon

DEFAULT_LEXICON = "nyt"


class Day(NamedTuple):
    """One day's game. `turns` is None if the lexicon does not even accept the answer."""

    date: datetime.date
    answer: str
    guesses: tuple[str, ...]
    turns: int | None


@dataclass(frozen=True, repr=False)
class Backtest(GameResult, Summary, Tabular):
    """A summary, and the days behind it. `position` is the empty board of the first."""

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    days: tuple[Day, ...]

    def __repr__(self) -> str:
        outcome = f"{self.games:,} days, mean {self.mean:.4f}, {self.losses:,} lost"
        return f"<Backtest {self.strategy} on {self.lexicon}: {outcome}>"

    @json_property
    def standard_error(self) -> float | None:
        """How far chance may have moved `mean`. It takes two games to tell."""
        turns = [day.turns for day in self.days if day.turns]
        return statistics.stdev(turns) / len(turns) ** 0.5 if len(turns) > 1 else None

    def _rows(self) -> Rows:
        return Day._fields, self.days


def backtest(
    history: Annotated[
        PathLike | History | None, Flag(Path, "Dated answers. Default: your history.")
    ] = None,
    *,
    since: Annotated[DateLike | None, day_flag("The first day to play.", "--from")] = None,
    until: Annotated[DateLike | None, day_flag("The last day to play.", "--to")] = None,
    snapshot_only: Annotated[
        bool, Flag(bool, "Learn from the built-in answers alone, as if never updated.")
    ] = False,
    date_order: DateOrder = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Backtest:
    """Play each day of `history`, by default the stored one, from `since` to `until` inclusive.

    With no dated answer stored, `since` starts a replay of the shipped ones. With `snapshot_only`,
    the history supplies the answers, and only the shipped days before each are learnt from.
    """
    if history is None:
        history = load_history()
        if since and not history.answers:
            history = shipped_history()
    elif not isinstance(history, History):
        history = read_history(
            with_columns(history, options.pop("columns", None)), date_order=date_order
        )
    dates = _dates(history, as_date(since or FIRST_DAY), as_date(until or LAST_DAY))
    game, player = split_options(options)
    board_of = _boards(game, History() if snapshot_only else history)
    first, answers = board_of(dates[0]), history.answers
    # Days run side by side, which keeps the cores busier than sharing out each search.
    threads, player["threads"] = player["threads"], 1
    strategy = make_strategy(first.lexicon, **player)

    def replay(date: datetime.date) -> Day:
        board, answer = board_of(date), answers[date]
        if answer not in board.lexicon:
            return Day(date, answer, (), None)
        played = Variant(Boards((board,)), strategy).solve(answer)
        return Day(date, answer, played.guesses, played.turns)

    replayed = parallel_map(replay, dates, threads if strategy.thread_safe else 1)
    days = tuple(tracked(replayed, len(dates), progress))
    summary = summarise([d.answer for d in days], [d.turns for d in days], first.turns_left)
    return Backtest(**vars(summary), position=first, strategy=strategy.name, days=days)


def _dates(history: History, since: datetime.date, until: datetime.date) -> list[datetime.date]:
    if not history.answers:
        raise InputError(
            "there are no dated answers to replay: give some with --history FILE, "
            "or replay the built-in ones with --from DAY alone"
        )
    if dates := sorted(day for day in history.answers if since <= day <= until):
        return dates
    span = f"{history.first_date} to {history.last_date}"
    raise InputError(f"the history has no day from {since} to {until}: it runs from {span}")


def _boards(game: Mapping[str, Any], known: History) -> Callable[[datetime.date], Position]:
    """The empty board of each day. Only that of `nyt` changes."""
    other_words = game.keys() & {"answers", "language", "length"}
    if str(game.get("lexicon", "" if other_words else "nyt")).strip().lower() == "nyt":
        return lambda date: empty_board(
            DEFAULT_LEXICON, {**game, "lexicon": weighted_lexicon(date, known)}
        )
    board = empty_board(DEFAULT_LEXICON, game)
    return lambda date: board
