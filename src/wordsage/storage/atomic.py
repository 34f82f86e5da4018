"""Write a file whole or not at all."""

import os
from pathlib import Path

from wordsage.game.errors import FileError, printable

PathLike = str | os.PathLike[str]


def write_atomically(path: PathLike, content: str | bytes, *, private: bool = False) -> None:
    """Replace `path` in one step. A `private` file is readable by its owner alone."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, not replaced.
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data, 0o600 if private else 0o666)
    except OSError as error:
        raise FileError(f"cannot write {printable(str(path))}: {error.strerror}") from error


def check_writable(path: PathLike) -> None:
    """Raise now what writing `path` would most likely raise after a long job."""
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


def _replace(target: Path, data: bytes, mode: int) -> None:
    draft = target.with_name(f".{target.name}.{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
