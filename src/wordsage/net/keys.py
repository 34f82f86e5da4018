"""The key behind the server's flags, kept across restarts and readable by its owner alone."""

import hmac
import json
import os
import secrets
from pathlib import Path
from typing import Annotated

import msgspec

from wordsage.errors import FileError
from wordsage.files.atomic import locked, write_atomically
from wordsage.files.documents import each_key_once, irreplaceable, versioned
from wordsage.files.text import file_name

VERSION = 1
_KEY_BYTES = 32
_MAX_FILE_BYTES = 2**16


class _KeyFile(msgspec.Struct):
    key: Annotated[str, msgspec.Meta(pattern=f"^[0-9a-fA-F]{{{2 * _KEY_BYTES}}}$")]


def flag(key: bytes, username: str, tls: bool) -> str:
    text = f"{'tls' if tls else 'plain'}:{username}"
    return hmac.digest(key, text.encode(errors="surrogatepass"), "sha256").hex()


def flag_key(folder: Path) -> bytes:
    """The key in `folder`, made on first use. A damaged one is never replaced: flags are out."""
    path = folder / "flag-key.json"
    if not os.path.lexists(path):
        with locked(folder / "lock"):
            if not os.path.lexists(path):
                stored = {"version": VERSION, "key": secrets.token_hex(_KEY_BYTES)}
                write_atomically(path, json.dumps(stored) + "\n", private=True)
    name, data = file_name(path), read_private(path)
    with irreplaceable(name, "restore it, or delete it to issue different flags"):
        document = json.loads(data, object_pairs_hook=each_key_once)
        return bytes.fromhex(versioned(document, _KeyFile, VERSION, name).key)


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
