"""Fetch past answers from the game's unofficial endpoint: the product's only call outside."""

import datetime
import email.utils
import http.client
import json
import logging
import os
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable

from wordsage import __version__
from wordsage.game.errors import InputError, JobError, printable, quoted
from wordsage.words.days import FIRST_DAY, DateLike, as_date
from wordsage.words.history import ANSWER, History, extend_history, load_history

BASE_URL = "https://www.nytimes.com/svc/wordle/v2"
BASE_URL_VARIABLE = "WORDSAGE_HISTORY_URL"

PAUSE_SECONDS, TIMEOUT_SECONDS = 0.3, 15.0
BACK_OFF_SECONDS = (1.0, 2.0, 4.0, 8.0, 16.0)
MAX_WAIT_SECONDS = 120.0
MAX_REPLY_BYTES = 16_384

_SAVE_EVERY = 10
_ABSENT_IN_A_ROW = 5
_log = logging.getLogger("wordsage")


class _BusyError(Exception):
    """A failure that may pass, and how long the server asked us to wait."""

    def __init__(self, cause: object, wait: float = 0.0) -> None:
        super().__init__(printable(str(cause)[:200]))
        self.wait = wait


def update_history(
    *,
    since: DateLike | None = None,
    base_url: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> History:
    """Fetch the days that the history lacks, from yesterday back to `since` or the first game.

    What has arrived is kept however this ends, so running it again resumes it.
    """
    endpoint = _Endpoint(base_url or os.environ.get(BASE_URL_VARIABLE) or BASE_URL)
    first = as_date(since or FIRST_DAY)
    wanted = [day for day in reversed(load_history().missing(as_date(None))) if day >= first]
    fetched: dict[datetime.date, str] = {}
    absent = 0
    try:
        for done, day in enumerate(wanted, 1):
            if word := endpoint.answer(day):
                fetched[day], absent = word, 0
            elif (absent := absent + 1) == _ABSENT_IN_A_ROW:
                raise JobError(f"{endpoint.host} has no answer for {absent} days in a row")
            if len(fetched) == _SAVE_EVERY:
                extend_history(History(fetched))
                fetched = {}
            if progress:
                progress(done, len(wanted))
    except JobError as error:
        raise JobError(f"{error}. What was fetched is kept: run it again to resume") from error
    finally:
        if fetched:
            extend_history(History(fetched))
    return load_history()


class _Endpoint:
    """One request at a time, with a pause between them."""

    def __init__(self, base_url: str) -> None:
        self.host = _host(base_url)
        self._base_url = base_url.rstrip("/")
        self._pause = 0.0
        # With no handler for them, redirects are errors: only the host that was named is asked.
        self._opener = urllib.request.OpenerDirector()
        self._opener.addheaders = [("User-Agent", f"wordsage/{__version__}")]
        if self.host not in {"localhost", "127.0.0.1", "::1"}:
            self._opener.add_handler(urllib.request.ProxyHandler())
        self._opener.add_handler(urllib.request.HTTPHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler())

    def answer(self, day: datetime.date) -> str | None:
        """The answer of `day`, or None if the server has none."""
        back_offs = iter(BACK_OFF_SECONDS)
        while True:
            time.sleep(self._pause)
            try:
                self._pause = PAUSE_SECONDS
                return self._ask(day)
            except _BusyError as busy:
                back_off = next(back_offs, None)
                if back_off is None or busy.wait > MAX_WAIT_SECONDS:
                    raise JobError(f"cannot fetch {day} from {self.host}: {busy}") from busy
                self._pause = max(back_off, busy.wait)
                _log.info("%s: %s. Trying again in %g s.", self.host, busy, self._pause)

    def _ask(self, day: datetime.date) -> str | None:
        try:
            with self._opener.open(f"{self._base_url}/{day}.json", None, TIMEOUT_SECONDS) as reply:
                status, wait = reply.status, reply.headers.get("Retry-After", "")
                body = _body(reply) if status == 200 else b""
        except urllib.error.URLError as error:
            raise _BusyError(error.reason) from error
        except (OSError, http.client.HTTPException) as error:
            raise _BusyError(error) from error
        if status == 429 or status >= 500:
            raise _BusyError(f"HTTP {status}", _seconds(wait))
        if status == 404:
            _log.info("%s has no answer for %s.", self.host, day)
            return None
        if status != 200:
            raise JobError(f"{self.host} refused {day} with HTTP {status}")
        return self._solution(body, day)

    def _solution(self, body: bytes, day: datetime.date) -> str:
        try:
            puzzle = json.loads(body)
            word = puzzle["solution"].lower()
            if ANSWER.fullmatch(word) and puzzle["print_date"] == day.isoformat():
                return str(word)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            pass
        shown = quoted(body.decode(errors="replace"), 80)
        raise JobError(f"{self.host} sent {shown}, which is not the puzzle of {day}")


def _host(base_url: str) -> str:
    try:
        parts = urllib.parse.urlsplit(base_url)
        plain = base_url.isascii() and base_url.isprintable() and " " not in base_url
        if plain and parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0:
            return parts.hostname.encode("idna").decode()
    except ValueError:
        pass
    raise InputError(f"the base URL {quoted(base_url)} is not an http:// or https:// address")


def _body(reply: http.client.HTTPResponse) -> bytes:
    """The start of a reply, by a deadline: a socket's timeout starts afresh with every byte."""
    deadline, body = time.monotonic() + TIMEOUT_SECONDS, b""
    while len(body) < MAX_REPLY_BYTES and (more := reply.read1(MAX_REPLY_BYTES)):
        if time.monotonic() > deadline:
            raise TimeoutError("timed out")
        body += more
    if reply.length and len(body) < MAX_REPLY_BYTES:
        raise ConnectionError("the reply was cut short")
    return body


def _seconds(retry_after: str) -> float:
    """A Retry-After header, which is seconds or a date, or zero if it is neither."""
    try:
        if retry_after.strip().isdecimal():
            return float(retry_after)
        return email.utils.parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0.0
