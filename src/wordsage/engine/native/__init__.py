"""From bare code to machine code.

`front_end` has Numba turn a routine into LLVM's IR, which suits any target. A wheel carries that
IR. `routines` compiles it for this machine and loads it, with no Numba, and `webassembly` compiles
it for a browser.
"""
