"""Write a file whole or not at all, and take turns at it."""

import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordsage.errors import FileError, JobError, printable

PathLike = str | os.PathLike[str]

_LOCK_SECONDS = 30
_DRAFT_DIGITS = 12
# Windows refuses to replace a file while another program reads it. These come to five seconds.
_PAUSES = [0.005 * 2**attempt for attempt in range(10)]


def write_atomically(path: PathLike, content: str | bytes, *, private: bool = False) -> None:
    """Replace `path` in one step. It keeps its permissions, unless it is to be `private`, which is
    readable by its owner alone."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, not replaced.
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data, private)
    except OSError as error:
        raise FileError(f"cannot write {printable(str(path))}: {error.strerror}") from error


def check_writable(path: PathLike | None) -> None:
    """Raise now what writing `path`, if there is one, would most likely raise after a long job."""
    if path is None:
        return
    target = Path(path).resolve()
    if target.is_dir():
        problem = "it is a folder"
    elif not target.parent.is_dir():
        problem = "its folder does not exist"
    elif not Path(path).exists() and not os.access(target.parent, os.W_OK):
        problem = "its folder is read-only"
    else:
        return
    raise FileError(f"cannot write {printable(str(path))}: {problem}")


def check_distinct(outputs: Iterable[PathLike | None], inputs: Iterable[object]) -> None:
    """Refuse to write over a file that the same command reads, or writes under another option."""
    taken = {Path(each).resolve() for each in inputs if isinstance(each, str | os.PathLike)}
    for path in filter(None, outputs):
        if (target := Path(path).resolve()) in taken and not target.is_char_device():
            raise FileError(f"cannot write {printable(str(path))}: another option names it too")
        taken.add(target)


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """Have a file of the data folder to ourselves. The system frees it if its holder dies."""
    from filelock import FileLock, Timeout

    folder = printable(str(lock.parent))
    try:
        lock.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(lock, timeout=_LOCK_SECONDS):
            yield
    except Timeout:
        raise JobError(f"another wordsage is writing in {folder}: try again") from None
    except OSError as error:
        cure = "set WORDSAGE_HOME to a writable folder"
        raise FileError(f"cannot write in {folder} ({error.strerror}): {cure}") from error


def _replace(target: Path, data: bytes, private: bool) -> None:
    """Drafts that killed runs left are swept away. A live writer who loses one so starts again."""
    while not _try_to_replace(target, data, private):
        pass
    drafts = f".{glob.escape(target.name)}.{'[0-9a-f]' * _DRAFT_DIGITS}.tmp"
    for draft in target.parent.glob(drafts):
        with suppress(OSError):
            draft.unlink()


def _try_to_replace(target: Path, data: bytes, private: bool) -> bool:
    draft = target.with_name(f".{target.name}.{os.urandom(_DRAFT_DIGITS // 2).hex()}.tmp")
    old = target.stat() if target.exists() and not private else None
    mode = 0o600 if private or old else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_permissions(old, draft)
        with suppress(FileNotFoundError):
            _move(draft, target)
            return True
        return False
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    """As far as we may: only root can give a file away, and some disks have no modes."""
    for owners in ((-1, old.st_gid), (old.st_uid, -1)) if sys.platform != "win32" else ():
        with suppress(OSError):
            os.chown(draft, *owners)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _move(draft: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    raise PermissionError(errno.EACCES, "it is protected, or another program has it open")
