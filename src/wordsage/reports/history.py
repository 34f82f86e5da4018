"""The extent of the history of answers, as JSON."""

from wordsage.reports.advice import Json
from wordsage.words.days import as_date
from wordsage.words.history import History, history_path
from wordsage.words.prior import unseen_days


def history_json(history: History) -> Json:
    today, first, last = as_date(None), history.first_date, history.last_date
    return {
        "days": history.days,
        "first_date": first.isoformat() if first else None,
        "last_date": last.isoformat() if last else None,
        "undated": history.days - len(history.answers),
        "missing": len(history.missing(today)),
        "unseen": unseen_days(today, history),
        "path": str(history_path()),
    }
