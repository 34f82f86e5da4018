"""The instructions behind each declaration in `memory.py` and `lanes.py`."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from wordsage.engine.lanes import LANES, PLANES
from wordsage.engine.memory import ALIGNMENT
from wordsage.engine.native.records import WORD, KindType, RecordType, item

# Numba's decorator for code written in LLVM, with a type that mypy can follow.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

_MASK, _FLAG = ir.VectorType(ir.IntType(1), LANES), ir.IntType(32)


def top_of(builder: Any, owner: Any) -> Any:
    """Where a record's stack keeps its top: at the address in its first field."""
    return builder.load(builder.bitcast(owner, WORD.as_pointer().as_pointer()))


def _element(kind: Any, owner: Any = None) -> Any:
    return owner.code if isinstance(kind, KindType) else kind.dtype


def _allocation(owner: Any, size: int) -> Callable[..., Any]:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        top = top_of(builder, operands[0]) if isinstance(owner, RecordType) else operands[0]
        address, taken = builder.load(top), builder.mul(operands[1], WORD(size))
        rounded = builder.and_(builder.add(taken, WORD(ALIGNMENT - 1)), WORD(-ALIGNMENT))
        builder.store(builder.add(address, rounded), top)
        return builder.inttoptr(address, context.get_value_type(signature.return_type))

    return emit


def _from_address(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
    return builder.inttoptr(operands[0], context.get_value_type(signature.return_type))


@intrinsic
def allocate(context: Any, owner: Any, count: Any, kind: Any) -> Any:
    element = _element(kind, owner)
    return types.CPointer(element)(owner, types.int64, kind), _allocation(
        owner, element.bitwidth // 8
    )


@intrinsic
def allocate_records(context: Any, owner: Any, count: Any, kind: Any) -> Any:
    records = RecordType(kind.kind, owner.code)
    return records(owner, types.int64, kind), _allocation(owner, 8 * records.words)


@intrinsic
def record_at(context: Any, address: Any, kind: Any, code: Any) -> Any:
    record = RecordType(kind.kind, code.code if isinstance(code, RecordType) else code.dtype)
    return record(types.int64, kind, code), _from_address


records_at = record_at


@intrinsic
def pointer_at(context: Any, address: Any, kind: Any) -> Any:
    return types.CPointer(kind.dtype)(types.int64, kind), _from_address


@intrinsic
def address_of(context: Any, start: Any) -> Any:
    return types.int64(start), lambda _, builder, __, operands: builder.ptrtoint(operands[0], WORD)


@intrinsic
def shifted(context: Any, start: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.gep(operands[0], [operands[1]])

    return start(start, types.int64), item if isinstance(start, RecordType) else emit


@intrinsic
def pointer(context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return context.make_array(array)(context, builder, operands[0]).data

    return types.CPointer(array.dtype)(array), emit


@intrinsic
def prefetch(context: Any, start: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> None:
        address = builder.bitcast(builder.gep(operands[0], [operands[1]]), cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [address.type, _FLAG, _FLAG, _FLAG])
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(function, [address, _FLAG(0), _FLAG(3), _FLAG(1)])

    return types.void(start, types.int64), emit


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@extending.register_model(LanesType)
class _LanesModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: LanesType) -> None:
        super().__init__(manager, lanes, _vector(lanes.dtype))


def _vector(dtype: Any) -> Any:
    return ir.VectorType(ir.IntType(dtype.bitwidth), LANES)


def _constant(like: Any, value: int) -> Any:
    return ir.Constant(like.type, [value] * LANES)


def _llvm(builder: Any, name: str, result: Any, *operands: Any) -> Any:
    suffix = f"v{LANES}i{operands[0].type.element.width}"
    signature = ir.FunctionType(result, [operand.type for operand in operands])
    function = cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.{suffix}")
    return builder.call(function, operands)


def _operator(name: str, instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        return left if isinstance(left, LanesType) and left == right else None

    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return getattr(builder, instruction)(*operands)

    for function in (getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")):
        extending.type_callable(function)(lambda _: typer)
        extending.lower_builtin(function, LanesType, LanesType)(emit)


def _comparison(relation: str) -> Callable[..., Any]:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.bitcast(builder.icmp_unsigned(relation, *operands), ir.IntType(LANES))

    def typer(context: Any, left: Any, right: Any) -> Any:
        return types.int64(left, left), emit

    return intrinsic(typer)


for _instruction in ("add", "sub", "mul", "and_", "or_", "xor"):
    _operator(_instruction.strip("_"), _instruction)
equal = _comparison("==")
below = _comparison("<")


@intrinsic
def lesser(context: Any, one: Any, other: Any) -> Any:
    return one(one, one), lambda _, builder, __, pair: _llvm(builder, "umin", pair[0].type, *pair)


@intrinsic
def load(context: Any, start: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        address = builder.gep(operands[0], [operands[1]])
        return builder.load(builder.bitcast(address, _vector(start.dtype).as_pointer()), align=1)

    return LanesType(start.dtype)(start, types.int64), emit


@intrinsic
def store(context: Any, start: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> None:
        wide = builder.zext(operands[2], _vector(start.dtype))
        address = builder.gep(operands[0], [operands[1]])
        builder.store(wide, builder.bitcast(address, wide.type.as_pointer()), align=1)

    return types.void(start, types.int64, lanes), emit


@intrinsic
def filled(context: Any, like: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        empty = ir.Constant(_vector(like.dtype), None)
        first = builder.insert_element(empty, operands[1], ir.IntType(32)(0))
        return builder.shuffle_vector(first, empty, ir.Constant(_vector(types.int32), None))

    return LanesType(like.dtype)(like, like.dtype), emit


@intrinsic
def choose(context: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.select(builder.bitcast(operands[0], _MASK), *operands[1:])

    return chosen(types.int64, chosen, chosen), emit


@intrinsic
def least(context: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        smallest = _llvm(builder, "vector.reduce.umin", operands[0].type.element, operands[0])
        return builder.zext(smallest, ir.IntType(64))

    return types.int64(lanes), emit


@intrinsic
def first_lane(context: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.cttz(operands[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@intrinsic
def count_bits(context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, operands: builder.ctpop(operands[0])


_CODE_SETS = types.UniTuple(LanesType(types.uint8), PLANES)


@intrinsic
def no_codes(context: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return ir.Constant(context.get_value_type(_CODE_SETS), None)

    return _CODE_SETS(), emit


@intrinsic
def with_codes(context: Any, sets: Any, codes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        code = builder.trunc(operands[1], _vector(types.uint8))
        bit = builder.shl(_constant(code, 1), builder.and_(code, _constant(code, 7)))
        plane = builder.and_(code, _constant(code, 248))
        planes = []
        for index, old in enumerate(cgutils.unpack_tuple(builder, operands[0])):
            here = builder.icmp_unsigned("==", plane, _constant(code, 8 * index))
            planes.append(builder.select(here, builder.or_(old, bit), old))
        return context.make_tuple(builder, sets, planes)

    return sets(sets, codes), emit


@intrinsic
def count_codes(context: Any, sets: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        total = ir.Constant(_vector(types.uint8), None)
        for plane in cgutils.unpack_tuple(builder, operands[0]):
            total = builder.add(total, _llvm(builder, "ctpop", plane.type, plane))
        return builder.zext(total, _vector(types.uint32))

    return LanesType(types.uint32)(sets), emit
