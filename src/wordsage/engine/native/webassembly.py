"""Compile `@bare` code to WebAssembly: the same LLVM IR as the kernel's, for another target."""

import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from wordsage.engine.native.lowering import MULTIPLY, with_quick_masks
from wordsage.errors import InputError, JobError

_TRIPLE = "wasm32-unknown-unknown"
# Every browser since Safari 16.4 has these.
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
_STACK_BYTES = 2**22

# JavaScript gives and takes plain numbers.
_EXPORT = """
declare i64 @routine(i64)
define double @run(i32 %address) {
  %wide = zext i32 %address to i64
  %value = call i64 @routine(i64 %wide)
  %number = sitofp i64 %value to double
  ret double %number
}
"""


def check_linker() -> None:
    if find_spec("ziglang") is None:
        raise InputError("building a site needs a linker: install wordsage with its extra 'site'")


def to_webassembly(routine: Any) -> bytes:
    """A module that exports `memory`, `__heap_base` and `run(address)`, from a routine's IR.

    It imports from `env` whichever of `log`, `exp` and `pow` it uses.
    """
    check_linker()
    return _linked(*_objects(routine))


def _objects(routine: Any) -> tuple[bytes, bytes]:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, reloc="static", codemodel="default")

    def parsed(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
        return module

    routine.get_function("run").name = "routine"
    module = parsed(str(routine))
    module.link_in(parsed(_EXPORT))
    for each in [*module.functions, *module.global_variables]:
        if not each.is_declaration and each.name != "run":
            each.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    module = parsed(with_quick_masks(str(module)))
    inliner = llvm.create_new_module_pass_manager()
    inliner.add_always_inliner_pass()
    inliner.run(module, llvm.create_pass_builder(machine, options))
    return machine.emit_object(module), machine.emit_object(parsed(MULTIPLY))


def _linked(*objects: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.o") for number in range(len(objects))]
        for path, code in zip(paths, objects, strict=True):
            path.write_bytes(code)
        out = Path(folder, "out.wasm")
        flags = ["--no-entry", "--export=run", "--export=__heap_base", "--import-undefined"]
        flags += ["--strip-all", "--stack-first", "-z", f"stack-size={_STACK_BYTES}"]
        command = [sys.executable, "-m", "ziglang", "wasm-ld", *flags, "-o", out, *paths]
        done = subprocess.run(command, capture_output=True, text=True)  # type: ignore[arg-type]
        if done.returncode:
            raise JobError(f"the linker failed: {done.stderr.strip()[-500:]}")
        return out.read_bytes()
