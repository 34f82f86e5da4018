"""What LLVM lacks for WebAssembly, or does slowly there, as IR."""

import re
from collections.abc import Iterable

# LLVM works out some loops' sums in 128 bits, and expects a C library to multiply them.
MULTIPLY = """
define void @__multi3(ptr %out, i64 %a, i64 %a_high, i64 %b, i64 %b_high) noinline optnone {
  %a0 = and i64 %a, 4294967295
  %a1 = lshr i64 %a, 32
  %b0 = and i64 %b, 4294967295
  %b1 = lshr i64 %b, 32
  %p00 = mul i64 %a0, %b0
  %p01 = mul i64 %a0, %b1
  %p10 = mul i64 %a1, %b0
  %p11 = mul i64 %a1, %b1
  %carry = lshr i64 %p00, 32
  %middle = add i64 %p10, %carry
  %middle_low = and i64 %middle, 4294967295
  %middle_high = lshr i64 %middle, 32
  %cross = add i64 %p01, %middle_low
  %cross_high = lshr i64 %cross, 32
  %by_a = mul i64 %a_high, %b
  %by_b = mul i64 %b_high, %a
  %h1 = add i64 %p11, %middle_high
  %h2 = add i64 %h1, %cross_high
  %h3 = add i64 %h2, %by_a
  %high = add i64 %h3, %by_b
  %low = mul i64 %a, %b
  store i64 %low, ptr %out
  %second = getelementptr i64, ptr %out, i32 1
  store i64 %high, ptr %second
  ret void
}
"""


def with_quick_masks(code: str) -> str:
    """LLVM would turn 64 lanes into 64 bits, and back, a lane at a time, which is slow."""

    def vector(kind: str, values: Iterable[int]) -> str:
        numbers = [f"{kind} {value}" for value in values]
        return f"<{len(numbers)} x {kind}> <{', '.join(numbers)}>"

    def to_bits(size: int) -> str:
        """For lanes that were compared as integers of this size."""
        count, kind = 128 // size, f"<64 x i{size}>"
        parts = "".join(
            f"""
  %part{i} = shufflevector {kind} %all, {kind} poison, {vector("i32", range(i, i + count))}
  %bits{i} = call i32 @llvm.wasm.bitmask.v{count}i{size}(<{count} x i{size}> %part{i})
  %wide{i} = zext i32 %bits{i} to i64
  %moved{i} = shl i64 %wide{i}, {i}
  %mask{i + count} = or i64 %moved{i}, {f"%mask{i}" if i else 0}"""
            for i in range(0, 64, count)
        )
        return f"""
declare i32 @llvm.wasm.bitmask.v{count}i{size}(<{count} x i{size}>)
define internal i64 @to_bits{size}(<64 x i1> %lanes) alwaysinline {{
  %all = sext <64 x i1> %lanes to {kind}{parts}
  ret i64 %mask64
}}"""

    places = vector("i32", (lane // 8 for lane in range(64)))
    bits = vector("i8", (1 << lane % 8 for lane in range(64))).removeprefix("<64 x i8>")
    code = re.sub(
        r"(%\S+) = icmp (\w+) <64 x i32> (\S+), (\S+)\n  (%\S+) = bitcast <64 x i1> \1 to i64",
        r"\1 = icmp \2 <64 x i32> \3, \4\n  \5 = call i64 @to_bits32(<64 x i1> \1)",
        code,
    )
    code = re.sub(r"bitcast (<64 x i1> \S+) to i64", r"call i64 @to_bits8(\1)", code)
    code = re.sub(r"bitcast (i64 \S+) to <64 x i1>", r"call <64 x i1> @to_lanes(\1)", code)
    return f"""{code}{to_bits(8)}{to_bits(32)}
define internal <64 x i1> @to_lanes(i64 %mask) alwaysinline {{
  %pair = insertelement <2 x i64> poison, i64 %mask, i32 0
  %bytes = bitcast <2 x i64> %pair to <16 x i8>
  %spread = shufflevector <16 x i8> %bytes, <16 x i8> poison, {places}
  %bit = and <64 x i8> %spread, {bits}
  %lanes = icmp ne <64 x i8> %bit, zeroinitializer
  ret <64 x i1> %lanes
}}
"""
