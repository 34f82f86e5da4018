"""The key behind the server's flags, kept across restarts and readable by its owner alone."""

import hmac
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordsage.game.errors import FileError
from wordsage.storage.atomic import write_atomically
from wordsage.storage.decoding import decode, file_name

VERSION = 1
_KEY_BYTES = 32
_MAX_FILE_BYTES = 2**16
_LOCK_SECONDS = 30


def flag(key: bytes, username: str, tls: bool) -> str:
    text = f"{'tls' if tls else 'plain'}:{username}"
    return hmac.digest(key, text.encode(errors="surrogatepass"), "sha256").hex()


def flag_key(folder: Path) -> bytes:
    """The key in `folder`, made on first use. A damaged one is never replaced: flags are out."""
    path = folder / "flag-key.json"
    if not os.path.lexists(path):
        with exclusive(folder):
            if not os.path.lexists(path):
                stored = {"version": VERSION, "key": secrets.token_hex(_KEY_BYTES)}
                write_atomically(path, json.dumps(stored) + "\n", private=True)
    return _parse(read_private(path), file_name(path))


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Have `folder` to ourselves, so that servers which start together agree on its keys."""
    from filelock import FileLock

    lock = FileLock(folder / "lock", timeout=_LOCK_SECONDS)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise FileError(
            f"cannot keep the server's keys in {file_name(folder)} "
            f"({error.strerror or 'it is locked'}): set WORDSAGE_HOME to a writable folder"
        ) from error
    try:
        yield
    finally:
        lock.release()


def read_private(path: Path) -> bytes:
    """A key file's bytes. If a copy has left it open to others, it is made private again."""
    try:
        with path.open("rb") as file:
            if os.name == "posix" and path.stat().st_mode & 0o077:
                path.chmod(0o600)
            return file.read(_MAX_FILE_BYTES)
    except OSError as error:
        raise FileError(
            f"cannot read {file_name(path)} and keep it private: {error.strerror}"
        ) from error


def _parse(data: bytes, name: str) -> bytes:
    text = decode(data, name)
    try:
        stored = json.loads(text)
        newer = stored["version"] > VERSION
        key = b"" if newer else bytes.fromhex(stored["key"])
    except (ValueError, LookupError, TypeError, RecursionError):
        newer, key = False, b""
    if newer:
        raise FileError(f"{name} is from a newer wordsage: upgrade to use it")
    if len(key) != _KEY_BYTES:
        raise FileError(f"{name} is damaged: restore it, or delete it to issue different flags")
    return key
