"""Mark the functions that become machine code. Marking them loads no compiler.

Bare code is Python that works on numbers, tuples, and the pointers and records of `memory.py`.
`native` compiles it, for this machine or for a browser.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Bare:
    function: Callable[..., Any]
    scoped: bool = False
    inlined: bool = False


@dataclass(frozen=True)
class Primitive:
    name: str


def bare(function: Function) -> Function:
    """A function that compiled code calls, or Python through a `Routine`."""
    return cast(Function, Bare(function))


def scoped(function: Function) -> Function:
    """As `bare`, and whatever it allocates on its first argument is freed when it returns."""
    return cast(Function, Bare(function, scoped=True))


def inlined(function: Function) -> Function:
    """As `bare`, for the body of a hot loop, which is copied into each caller."""
    return cast(Function, Bare(function, inlined=True))


def primitive(declaration: Function) -> Function:
    """A few instructions, which `native/primitives.py` writes out under the same name."""
    return cast(Function, Primitive(declaration.__name__))
