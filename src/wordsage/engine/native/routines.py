"""Compile a routine for this machine, keep it in the cache, and load it without Numba."""

import ctypes
import gzip
import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from wordsage.engine.cache import announce_compilation, keep, kept, sources_hash
from wordsage.engine.jobs import aside, check_stopped

# Where a wheel carries its IR.
SHIPPED = Path(__file__).with_name("ir")

_loading = threading.Lock()


class Routine(NamedTuple):
    """A bare function from an address to a number, in a `module` of the engine. It `does` a job."""

    module: str
    name: str
    does: str

    @property
    def stem(self) -> str:
        """A file name that changes with the source."""
        folder = self.module.rpartition(".")[0] or None
        return f"{self.name}-{sources_hash(folder)}"

    def __call__(self, address: int) -> int:
        """It releases the GIL."""
        return self.load()[0](address)

    def load(self) -> tuple[Callable[[int], int], object]:
        if loaded := _loaded.get(self):
            return loaded
        # Waiting for a lock could not be cut short.
        while not _loading.acquire(timeout=0.05):
            check_stopped()
        try:
            return _loaded.get(self) or _loaded.setdefault(self, _load(self))
        finally:
            _loading.release()

    def ir(self) -> Any:
        """From the wheel, if this LLVM can read that, and otherwise from Numba."""
        import llvmlite.binding as llvm

        for path in SHIPPED.glob(f"{self.stem}.*.bc.gz"):
            if int(path.name.split(".")[1]) <= llvm.llvm_version_info[0]:
                return llvm.parse_bitcode(gzip.decompress(path.read_bytes()))
        from wordsage.engine.native.front_end import module_of

        return module_of(getattr(import_module(f"wordsage.engine.{self.module}"), self.name))

    def ship(self) -> None:
        """Write the IR for a wheel."""
        import llvmlite.binding as llvm

        SHIPPED.mkdir(exist_ok=True)
        path = SHIPPED / f"{self.stem}.{llvm.llvm_version_info[0]}.bc.gz"
        path.write_bytes(gzip.compress(self.ir().as_bitcode(), mtime=0))


_loaded: dict[Routine, tuple[Callable[[int], int], object]] = {}


def _load(routine: Routine) -> tuple[Callable[[int], int], object]:
    """The function, and the engine that owns its memory."""
    import llvmlite.binding as llvm

    target = repr((*_host(), llvm.llvm_version_info)).encode()
    name = f"{routine.stem}-{hashlib.sha256(target).hexdigest()[:12]}.o"
    if (code := kept(name)) is None:
        announce_compilation(routine.does)
        # LLVM takes seconds to return, and Ctrl-C reaches only a thread that waits.
        code = aside(lambda: _compiled(routine, name))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    shape = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
    return shape(engine.get_function_address("run")), engine


@cache
def _host() -> tuple[str, str, str]:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    features = ""
    # LLVM cannot tell the features of every processor.
    with suppress(RuntimeError):
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def _machine() -> Any:
    import llvmlite.binding as llvm

    triple, cpu, features = _host()
    target = llvm.Target.from_triple(triple)
    reloc = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, 3, reloc, "jitdefault", jit=True)


def _compiled(routine: Routine, name: str) -> bytes:
    """It is kept even if nobody waits for it any more."""
    import llvmlite.binding as llvm

    module, machine = routine.ir(), _machine()
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    keep(name, code := bytes(machine.emit_object(module)))
    return code
