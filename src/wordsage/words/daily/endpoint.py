"""Fetch past answers from the game's unofficial endpoint: the product's only call outside."""

import datetime
import os
import ssl
import time
import urllib.parse
from contextlib import suppress
from importlib.metadata import version

import msgspec
import requests
import urllib3

from wordsage.errors import InputError, JobError, macos_trust_hint, printable, quoted
from wordsage.words.daily.history import ANSWER

BASE_URL = "https://www.nytimes.com/svc/wordle/v2"
BASE_URL_VARIABLE = "WORDSAGE_HISTORY_URL"

PAUSE_SECONDS, TIMEOUT_SECONDS = 0.3, 15.0
MAX_REPLY_BYTES = 16_384
# `other` covers the failures of TLS, which no second try would change.
_RETRY = urllib3.Retry(
    total=5,
    other=0,
    backoff_factor=1,
    retry_after_max=120,
    status_forcelist={429, *range(500, 600)},
    raise_on_status=False,
)


class DayRefusedError(JobError):
    """The server did not give the answer of one day. It may give those of others."""


class UntrustedError(JobError):
    """The server did not prove who it is."""


class _DayReply(msgspec.Struct):
    solution: str
    print_date: datetime.date


class _SystemTrust(requests.adapters.HTTPAdapter):
    def cert_verify(self, *_: object, **__: object) -> None:
        """Verify by the system's authorities and `SSL_CERT_FILE`, in place of certifi's."""


class Endpoint:
    """One request at a time, with a pause between them. Only the host that was named is asked."""

    def __init__(self, base_url: str | None) -> None:
        self._base_url = (base_url or os.environ.get(BASE_URL_VARIABLE) or BASE_URL).rstrip("/")
        self.host = _host(self._base_url)
        self._pause = 0.0
        self._scheme = urllib.parse.urlsplit(self._base_url).scheme
        self._session = session = requests.Session()
        session.mount(f"{self._scheme}://", _SystemTrust(max_retries=_RETRY))
        session.headers["User-Agent"] = f"wordsage/{version('wordsage')}"
        # Take the proxies from the environment, and nothing else: no password from .netrc.
        session.trust_env = False
        if proxy := requests.utils.get_environ_proxies(self._base_url).get(self._scheme):
            session.proxies[self._scheme] = proxy if "://" in proxy else f"http://{proxy}"

    def answer(self, day: datetime.date) -> str | None:
        """The answer of `day`, or None if the server has none."""
        time.sleep(self._pause)
        self._pause = PAUSE_SECONDS
        status, body = self._get(day)
        if status == 404:
            return None
        if status != 200:
            # Too many requests are too many for any day.
            kind = JobError if status == 429 else DayRefusedError
            raise kind(f"{self.host} refused {day} with HTTP {status}")
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            puzzle = msgspec.json.decode(body, type=_DayReply)
            if ANSWER.fullmatch(word := puzzle.solution.lower()) and puzzle.print_date == day:
                return word
        shown = quoted(body.decode(errors="replace"), 80)
        raise DayRefusedError(f"{self.host} sent {shown}, which is not the puzzle of {day}")

    def _get(self, day: datetime.date) -> tuple[int, bytes]:
        address = f"{self._base_url}/{day}.json"
        try:
            with self._session.get(
                address, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as reply:
                return reply.status_code, reply.raw.read(MAX_REPLY_BYTES, decode_content=True)
        except (requests.exceptions.InvalidURL, requests.exceptions.InvalidSchema):
            # The value may hold a password, so it is not shown.
            problem = f"{self._scheme}_proxy names no HTTP proxy: write it as http://HOST:PORT"
            raise InputError(problem) from None
        except requests.RequestException as error:
            raise self._failure(day, error) from error
        except urllib3.exceptions.HTTPError as error:
            raise DayRefusedError(f"{self.host} broke off its reply for {day}") from error

    def _failure(self, day: datetime.date, error: BaseException) -> JobError:
        while error.__context__:
            error = error.__context__
        if isinstance(error, ssl.SSLCertVerificationError):
            cause = printable(error.verify_message)
            return UntrustedError(
                f"the certificate of {self.host} is not trusted: {cause}. "
                "Check the address and this machine's clock, or name a trusted authority in "
                f"SSL_CERT_FILE{macos_trust_hint()}"
            )
        if isinstance(error, ssl.SSLError):
            return UntrustedError(
                f"cannot agree on TLS with {self.host}: {error.reason}. "
                "Check the address and any proxy"
            )
        return JobError(f"cannot fetch {day} from {self.host}: {printable(str(error)[:200])}")


def _host(base_url: str) -> str:
    try:
        parts = urllib.parse.urlsplit(base_url)
        plain = base_url.isascii() and base_url.isprintable() and " " not in base_url
        if plain and parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0:
            return parts.hostname.encode("idna").decode()
    except ValueError:
        pass
    raise InputError(f"the base URL {quoted(base_url)} is not an http:// or https:// address")
