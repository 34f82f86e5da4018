"""Kernels that work on NumPy's arrays. Numba compiles and loads these, through our own cache."""

import hashlib
import pickle
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

import wordsage.engine.native.front_end  # noqa: F401 (It lets a kernel call bare code.)
from wordsage.engine.cache import announce_compilation, keep, kept, sources_hash
from wordsage.engine.inlining import Function
from wordsage.engine.jobs import aside

_COMPILER = "wordsage-compiler"
# What the kernels of each folder are, for someone who waits for them.
_JOBS = {
    "boards": "the solver of many boards",
    "evolution": "the evolution of weights",
    "scores": "the measures of a guess",
    "screenshot": "the reader of screenshots",
}


def kernel(function: Function) -> Function:
    """A compiled function for Python to call. It releases the GIL, and is cached on disk."""
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    keep_on_disk(compiled, function.__module__.split(".")[2])
    return cast(Function, compiled)


def subkernel(function: Function) -> Function:
    """A compiled function that only kernels in the same folder call. It is cached with them."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))


def keep_on_disk(compiled: Any, folder: str | None = None) -> None:
    """Cache a kernel of a `folder` of the engine, or with none, of the checker."""
    compiled.compile = partial(_compile_aside, compiled.compile)
    compiled._cache = _Cache(compiled.py_func, folder)


def _compile_aside(compile: Callable[[Any], Any], signature: Any) -> Any:
    """LLVM takes seconds to return, and swallows a Ctrl-C that lands in one of its callbacks."""
    # A kernel that another calls is compiled under its caller's lock.
    if threading.current_thread().name == _COMPILER:
        return compile(signature)
    return aside(partial(compile, signature), _COMPILER)


class _Cache(NullCache):  # type: ignore[misc]
    """Numba's own misses edits to other files, and loads a file that is damaged."""

    def __init__(self, function: Callable[..., Any], folder: str | None) -> None:
        self._function, self._folder = function, folder

    def load_overload(self, signature: Any, context: Any) -> Any:
        if (body := kept(self._name(signature, context.codegen()))) is None:
            announce_compilation(_JOBS.get(self._folder or "", "the checker"))
            return None
        # The usual way loads Numba's whole compiler, which takes longer than most advice.
        rtsys.initialize(context)
        return CompileResult._rebuild(context, *pickle.loads(body))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not compiled.library.has_dynamic_globals:
            keep(self._name(signature, compiled.codegen), dumps(compiled._reduce()))

    def _name(self, signature: Any, codegen: Any) -> str:
        with open(self._function.__code__.co_filename, "rb") as source:  # noqa: PTH123
            key = signature, codegen.magic_tuple(), numba.__version__, sys.version, source.read()
        digest = hashlib.sha256(repr((key, sources_hash(self._folder))).encode()).hexdigest()
        return f"{self._function.__name__}-{digest[:24]}.nbc"
