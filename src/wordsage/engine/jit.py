"""Compile kernels, and keep them in a cache that may be damaged, shared or unwritable."""

import contextlib
import hashlib
import inspect
import pickle
import threading
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from wordsage.engine.jobs import aside
from wordsage.engine.notices import announce_compilation
from wordsage.errors import FileError
from wordsage.files.atomic import write_atomically
from wordsage.files.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_COMPILER = "wordsage-compiler"
_DIGEST_BYTES = hashlib.sha256().digest_size

_configuring = threading.Lock()


def kernel(function: Function) -> Function:
    """A compiled function for Python to call. It releases the GIL, and is cached on disk."""
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    keep_on_disk(compiled)
    return cast(Function, compiled)


def keep_on_disk(compiled: Any) -> None:
    function, compiled.compile = compiled.py_func, partial(_compile_aside, compiled.compile)
    sources = sources_hash(Path(inspect.getfile(function)).parent)
    folder = cache_folder() / "kernels" / sources
    with _configuring:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            # Numba raises when it finds no writable folder. Each run then compiles afresh.
            with contextlib.suppress(RuntimeError, OSError):
                compiled._cache = _CheckedCache(function, sources)
        finally:
            numba.config.CACHE_DIR = usual


def subkernel(function: Function) -> Function:
    """A compiled function that only kernels in the same folder call. It is cached with them."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))


def _compile_aside(compile: Callable[[Any], Any], signature: Any) -> Any:
    """LLVM takes seconds to return, and swallows a Ctrl-C that lands in one of its callbacks."""
    # A kernel that another calls is compiled under its caller's lock.
    if threading.current_thread().name == _COMPILER:
        return compile(signature)
    return aside(partial(compile, signature), _COMPILER)


@cache
def sources_hash(folder: Path) -> str:
    """Numba's own key misses edits to other files: to a callee, or to how it is compiled."""
    compilers = [
        Path(__file__).with_name(f"{name}.py") for name in ("jit", "inlining", "memory", "marks")
    ]
    sources = b"".join(path.read_bytes() for path in [*sorted(folder.glob("*.py")), *compilers])
    return hashlib.sha256(sources + numba.__version__.encode()).hexdigest()[:16]


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    """A file for each signature, under a checksum: damaged machine code would load, and crash.

    A file's name says what it holds, so there is no index for writers to fight over.
    """

    def __init__(self, function: Callable[..., Any], sources: str) -> None:
        super().__init__(function)
        self._sources = sources

    def load_overload(self, signature: Any, context: Any) -> Any:
        path = self._path(signature, context.codegen())
        with contextlib.suppress(OSError):
            stored = path.read_bytes()
            digest, body = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
            if digest == _digest(path, body):
                # The usual way loads Numba's whole compiler, which takes longer than most advice.
                rtsys.initialize(context)
                return self._impl.rebuild(context, pickle.loads(body))
        announce_compilation()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(OSError, FileError):
            if self._impl.check_cachable(compiled):
                self._impl.locator.ensure_cache_path()
                path = self._path(signature, compiled.codegen)
                body = dumps(self._impl.reduce(compiled))
                write_atomically(path, _digest(path, body) + body)

    def _path(self, signature: Any, codegen: Any) -> Path:
        key = repr((self._sources, self._index_key(signature, codegen)))
        name = f"{self._impl.filename_base}.{hashlib.sha256(key.encode()).hexdigest()[:16]}.nbc"
        return Path(self.cache_path) / name


def _digest(path: Path, body: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + body).digest()
