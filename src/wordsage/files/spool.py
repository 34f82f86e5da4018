"""JSON objects kept on disk while there may be too many for memory."""

import json
import tempfile
import weakref
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

from wordsage.errors import JobError


class JsonObject(dict[str, Any]):
    """A JSON object whose keys are attributes too."""

    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(key) from None

    def to_dict(self) -> dict[str, Any]:
        whole: dict[str, Any] = json.loads(json.dumps(self))
        return whole


@contextmanager
def _on_temporary_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "free some space, or set TMPDIR to another folder"
        raise JobError(f"cannot write a temporary file ({error.strerror}): {cure}") from error


class Spool(Sequence[Any]):
    """Objects come back as entries, and other values as `make` has them."""

    def __init__(self, objects: Iterable[Any], make: Callable[[Any], Any] = JsonObject) -> None:
        self._make = make
        with _on_temporary_disk():
            self._file, self._starts = tempfile.TemporaryFile(), array("q", [0])  # noqa: SIM115
        weakref.finalize(self, _discard, self._file)
        for each in objects:
            with _on_temporary_disk():
                self._starts.append(self._starts[-1] + self._file.write(json.dumps(each).encode()))
        with _on_temporary_disk():
            self._file.flush()

    def __reduce__(self) -> Any:
        return Spool, ([dict(each) for each in self],)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index := range(len(self))[index], range):
            return [self[each] for each in index]
        self._file.seek(self._starts[index])
        text = self._file.read(self._starts[index + 1] - self._starts[index])
        return self._make(json.loads(text, object_hook=JsonObject))


def _discard(file: IO[bytes]) -> None:
    """On a full disk, closing tries once more to write what is no longer wanted."""
    with suppress(OSError):
        file.close()
