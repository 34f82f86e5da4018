"""Have Numba turn bare code into LLVM's IR, and leave that as it is written.

Left alone, Numba optimises every function with all its callees and makes machine code of it, then
does the same again for each caller, and again for each constant passed to it. For a search many
calls deep that triples the time to compile.
"""

import re
from functools import cache
from typing import Any, get_type_hints

import llvmlite.binding as llvm
from llvmlite import ir
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher, cpu_target
from numba.extending import typeof_impl

from wordsage.engine.inlining import Bare, Primitive
from wordsage.engine.native import primitives

_OPTIONS = {
    "nopython": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_rewrites": True,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
# Results whose type is taken from their annotation, so that a recursive call needs no inference.
_RESULTS = {int: types.int64, bool: types.boolean, tuple[int, int]: types.UniTuple(types.int64, 2)}
# Numba's functions return a status, and their value through a pointer.
_RUN = """
declare i32 @"{name}"(ptr, ptr, i64)
define i64 @run(i64 %address) {{
  %result = alloca i64
  %exception = alloca ptr
  call i32 @"{name}"(ptr %result, ptr %exception, i64 %address)
  %value = load i64, ptr %result
  ret i64 %value
}}
"""
# Numba calls a function that is still being compiled through a pointer, to be filled in later.
_UNRESOLVED = re.compile(r'(@"?\.numba\.unresolved\$([^" ]+)"?) = external global ptr')


def module_of(routine: Any) -> Any:
    """The IR of a bare function from an address to a number. Its one export is `run`."""
    with global_compiler_lock:
        (dispatcher := _dispatcher_of(routine)).compile((types.int64,))
        compiled = dispatcher.overloads[types.int64,]
        module = llvm.parse_assembly(_RUN.format(name=compiled.fndesc.llvm_func_name))
        module.link_in(compiled.library._get_module_for_linking())
    module = llvm.parse_assembly(_UNRESOLVED.sub(r'\1 = constant ptr @"\2"', str(module)))
    for each in [*module.functions, *module.global_variables]:
        if not each.is_declaration and each.name != "run":
            each.linkage = "internal"
    return module


@cache
def _dispatcher_of(bare: Bare) -> Any:
    return _Dispatcher(
        bare.function,
        {},
        _OPTIONS | {"forceinline": bare.inlined},
        _Scoping if bare.scoped else _Compiler,
    )


def _type_of_primitive(primitive: Primitive, _: object) -> Any:
    (context := cpu_target.typing_context).refresh()
    return context.resolve_value_type(getattr(primitives, primitive.name))


typeof_impl.register(Bare)(lambda bare, _: types.Dispatcher(_dispatcher_of(bare)))
typeof_impl.register(Primitive)(_type_of_primitive)


class _Library(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        """Code that is left as it was written holds no size of a pointer, and suits any target."""

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """It and all that it calls, each linked once."""
        libraries, module = [self], self._final_module.clone()
        for library in libraries:
            for callee in library._linking_libraries if isinstance(library, _Library) else ():
                if callee not in libraries:
                    libraries.append(callee)
                    bare = isinstance(callee, _Library)
                    code = callee._final_module if bare else callee._get_module_for_linking()
                    module.link_in(code, preserve=True)
        for function in module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.external:
                function.linkage = "linkonce_odr"
        return module


class _ScopedLibrary(_Library):
    def add_ir_module(self, module: Any) -> None:
        """Note the top of the stack on entry, and put it back at every return."""
        function = next(each for each in module.functions if not each.is_declaration)
        builder = ir.IRBuilder()
        builder.position_at_start(function.entry_basic_block)
        top = primitives.top_of(builder, function.args[2])
        before = builder.load(top)
        for block in function.blocks:
            if isinstance(block.terminator, ir.Ret):
                builder.position_before(block.terminator)
                builder.store(before, top)
        super().add_ir_module(module)


class _Compiler(Compiler):  # type: ignore[misc]
    library = _Library

    def compile_extra(self, function: Any) -> Any:
        self.state.flags.no_compile = True
        self.state.library = self.library(self.state.targetctx.codegen(), function.__name__)
        return super().compile_extra(function)


class _Scoping(_Compiler):
    library = _ScopedLibrary


class _Dispatcher(CPUDispatcher):  # type: ignore[misc]
    """One version of a function for any constant or width of integer that is passed to it."""

    def _declared(self, args: Any) -> tuple[Any, ...]:
        hints = [hint for name, hint in get_type_hints(self.py_func).items() if name != "return"]
        whole = (
            hint is int and isinstance(x, types.Integer)
            for x, hint in zip(args, hints, strict=False)
        )
        return tuple(
            types.int64 if w else types.unliteral(x) for x, w in zip(args, whole, strict=True)
        )

    @property
    def _result(self) -> Any:
        return _RESULTS.get(get_type_hints(self.py_func)["return"])

    def compile(self, args: Any) -> Any:
        return super().compile(self._result(*args) if self._result else args)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template(self._declared(args), kws)

    def fold_argument_types(self, args: Any, kws: Any) -> Any:
        if caller := self.typingctx.callstack.findfirst(self.py_func):
            caller.typeinfer.return_types_from_partial = lambda: self._result
        return super().fold_argument_types(self._declared(args), kws)

    def add_overload(self, compiled: Any) -> None:
        name = object()
        self.targetctx.insert_user_function(name, compiled.fndesc, [compiled.library])
        self.overloads[tuple(compiled.signature.args)] = compiled._replace(entry_point=name)
