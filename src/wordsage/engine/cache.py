"""Keep compiled code in a folder that may be damaged, shared or unwritable."""

import hashlib
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path

from wordsage.errors import FileError
from wordsage.files.atomic import write_atomically
from wordsage.files.folders import cache_folder

_ENGINE = Path(__file__).parent
# What any compiled code may call, and what compiles it.
_SHARED = "arithmetic inlining jit lanes marks memory".split()  # noqa: SIM905
_DIGEST_BYTES = hashlib.sha256().digest_size


@cache
def sources_hash(folder: str | None) -> str:
    """Of all the code that a kernel in this folder of the engine is made from."""
    own = (p for p in (_ENGINE / folder).rglob("*.py") if p.parent.name != "host") if folder else ()
    shared = [*(_ENGINE / f"{name}.py" for name in _SHARED), *(_ENGINE / "native").glob("*.py")]
    paths = sorted([*own, *shared], key=Path.as_posix)
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:16]


def kept(name: str) -> bytes | None:
    """A file is under a checksum, since damaged machine code would load, and crash."""
    with suppress(OSError):
        stored = (cache_folder() / "kernels" / name).read_bytes()
        if stored[:_DIGEST_BYTES] == _digest(name, body := stored[_DIGEST_BYTES:]):
            return body
    return None


def keep(name: str, body: bytes) -> None:
    """The name says what a file holds, so there is no index for writers to fight over."""
    with suppress(OSError, FileError):
        (folder := cache_folder() / "kernels").mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, _digest(name, body) + body)


@cache
def announce_compilation(what: str) -> None:
    logging.getLogger("wordsage").info("Compiling %s for this machine. This happens once.", what)


def _digest(name: str, body: bytes) -> bytes:
    return hashlib.sha256(name.encode() + body).digest()
