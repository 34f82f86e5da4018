"""Teach Numba the records of `memory.py`."""

import operator
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import from_dtype, types
from numba.core.imputils import lower_constant
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    type_callable,
    typeof_impl,
)

from wordsage.engine.memory import Code, Kind, Pointer, Records

WORD = ir.IntType(64)


class KindType(types.Dummy):  # type: ignore[misc]
    def __init__(self, kind: type) -> None:
        self.kind = kind
        super().__init__(f"Kind({kind.__module__}.{kind.__name__})")


class RecordType(types.Type):  # type: ignore[misc]
    """One record or several: both are an address. `code` is the type of its `Code`s."""

    def __init__(self, kind: type, code: Any) -> None:
        self.kind, self.code = kind, code
        super().__init__(f"{kind.__module__}.{kind.__name__}({code})")

    @cache  # noqa: B019
    def fields(self) -> dict[str, tuple[int, Any]]:
        """Each field's first word and its type."""
        found, first = {}, 0
        for name, hint in get_type_hints(self.kind).items():
            found[name] = first, type_of_hint(hint, self.code)
            first += len(getattr(hint, "_fields", [hint]))
        return found | {"": (first, None)}

    @property
    def words(self) -> int:
        return self.fields()[""][0]


def type_of_hint(hint: Any, code: Any) -> Any:
    if hint is int:
        return types.int64
    if get_origin(hint) is Pointer:
        (element,) = get_args(hint)
        return types.CPointer(code if element is Code else from_dtype(element))
    if get_origin(hint) is Records or isinstance(hint, Kind):
        return RecordType((get_args(hint) or [hint])[0], code)
    members = [type_of_hint(each, code) for each in get_type_hints(hint).values()]
    return types.BaseTuple.from_types(members, hint)


typeof_impl.register(Kind)(lambda kind, _: KindType(kind))
register_model(KindType)(models.OpaqueModel)
lower_constant(KindType)(lambda context, *_: context.get_dummy_value())
register_model(RecordType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, WORD.as_pointer())
)


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        return record.fields().get(name, (0, None))[1]


def _field(context: Any, builder: Any, record: RecordType, start: Any, name: str) -> Any:
    first, kind = record.fields()[name]
    address = builder.gep(start, [WORD(first)])
    return builder.bitcast(address, context.get_value_type(kind).as_pointer())


def _get(context: Any, builder: Any, record: RecordType, start: Any, name: str) -> Any:
    return builder.load(_field(context, builder, record, start, name), align=8)


def _set(context: Any, builder: Any, signature: Any, operands: Any, name: str) -> None:
    record, given = signature.args
    value = context.cast(builder, operands[1], given, record.fields()[name][1])
    builder.store(value, _field(context, builder, record, operands[0], name), align=8)


def item(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
    index = context.cast(builder, operands[1], signature.args[1], types.int64)
    return builder.gep(operands[0], [builder.mul(index, WORD(signature.args[0].words))])


def _copy(context: Any, builder: Any, signature: Any, operands: Any) -> None:
    whole = ir.ArrayType(WORD, signature.args[0].words).as_pointer()
    source, target = operands[2], item(context, builder, signature, operands)
    builder.store(builder.load(builder.bitcast(source, whole)), builder.bitcast(target, whole))


def _item_type(records: Any, index: Any) -> Any:
    return records if isinstance(records, RecordType) else None


def _copy_type(records: Any, index: Any, record: Any) -> Any:
    return types.none if isinstance(records, RecordType) and records == record else None


lower_getattr_generic(RecordType)(_get)
lower_setattr_generic(RecordType)(_set)
type_callable(operator.getitem)(lambda _: _item_type)
type_callable(operator.setitem)(lambda _: _copy_type)
lower_builtin(operator.getitem, RecordType, types.Integer)(item)
lower_builtin(operator.setitem, RecordType, types.Integer, RecordType)(_copy)
