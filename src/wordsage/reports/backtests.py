"""A backtest as JSON, as rows and in words."""

from wordsage.reports.advice import Json, context_json
from wordsage.reports.simulations import game_name, summary_json
from wordsage.study.daily.backtesting import Backtest, Day


def backtest_json(backtest: Backtest) -> Json:
    return {
        **context_json(backtest.position, backtest.strategy),
        **summary_json(backtest),
        "standard_error": backtest.standard_error,
        "days": [
            {**day._asdict(), "date": day.date.isoformat(), "guesses": list(day.guesses)}
            for day in backtest.days
        ],
    }


def backtest_rows(backtest: Backtest) -> list[tuple[object, ...]]:
    """A header, and a row a day."""
    days = ((date, word, " ".join(guesses), turns) for date, word, guesses, turns in backtest.days)
    return [Day._fields, *days]


def backtest_title(backtest: Backtest) -> str:
    span = f"{backtest.days[0].date} to {backtest.days[-1].date}"
    return f"{backtest.strategy} on {game_name(backtest.position)}, {span}"
