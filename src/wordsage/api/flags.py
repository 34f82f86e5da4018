"""How a keyword is given as text: on the command line, in the settings file or in a route.

A keyword that is annotated with a `Flag` is thereby an option of every front end that offers it.
"""

import datetime
import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Unpack, get_args, get_origin

import msgspec

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_METAVARS = {int: "N", float: "SECONDS", Path: "FILE"}
# A bound that only keeps a number within its type is not worth showing.
_NO_LIMIT = 2**31


@dataclass(frozen=True, repr=False)
class Flag:
    """`kind` is what text becomes: str, int, float, bool, Path, list[str] or a Literal.

    `names` replace `--the-keyword`. `choices` are the only values, and `examples` are some.
    A flag that is `joined` may be repeated, which is as if commas parted its values.
    """

    kind: Any
    help: str
    placeholder: str | None = None
    names: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    panel: str | None = None
    choices: Sequence[str] = ()
    examples: Sequence[str] = ()
    joined: bool = False

    def __repr__(self) -> str:
        return repr(self.help)

    @property
    def metavar(self) -> str | None:
        if self.bounds and not self.placeholder and self.bounds[1] < _NO_LIMIT:
            return "{}..{}".format(*self.bounds)
        return self.placeholder or _METAVARS.get(self.kind)

    def read(self, value: object) -> Any:
        """The keyword's value, or a ValueError that says what `value` should have been."""
        text = str(value).strip()
        shape: Any
        if choices := get_args(self.kind) if get_origin(self.kind) is Literal else self.choices:
            value, shape, wanted = (
                text.lower(),
                Literal[tuple(choices)],
                f"one of {', '.join(choices)}",
            )
        elif self.kind is bool:
            value, shape, wanted = _SWITCH.get(text.lower()), bool, "true or false"
        elif self.bounds:
            least, most = self.bounds
            shape = Annotated[int, msgspec.Meta(ge=least, le=most)]
            value, wanted = text, f"a whole number from {least} to {most}"
        elif self.kind is float:
            shape = Annotated[float, msgspec.Meta(gt=0, le=sys.float_info.max)]
            value, wanted = text, "a positive number" + " of seconds" * (not self.placeholder)
        else:
            value = text if isinstance(value, str | datetime.date) else value
            shape, wanted = Annotated[str, msgspec.Meta(pattern=r"^[^\0]+$")], "text in quotes"
        try:
            return msgspec.convert(value, shape, strict=False)
        except msgspec.ValidationError:
            raise ValueError(wanted) from None


class Argument(Flag):
    """A keyword that the command line takes by position."""


class Several(Argument):
    """A starred argument that needs a value or more."""


def day_flag(text: str, *names: str, panel: str | None = None) -> Flag:
    return Flag(str, text, "YYYY-MM-DD", names, panel=panel)


def flag_of(annotation: Any) -> Flag | None:
    return next((m for m in getattr(annotation, "__metadata__", ()) if isinstance(m, Flag)), None)


def flags_of(function: Callable[..., Any]) -> dict[str, tuple[Flag, Any]]:
    """The flag and the default of each keyword that has a flag, those of `**options` included."""
    declared: dict[str, tuple[Any, Any]] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if get_origin(parameter.annotation) is Unpack:
            shared = get_args(parameter.annotation)[0].__annotations__
            declared |= {key: (annotation, None) for key, annotation in shared.items()}
        else:
            starred = parameter.kind is parameter.VAR_POSITIONAL
            optional = starred and not isinstance(flag_of(parameter.annotation), Several)
            declared[name] = parameter.annotation, () if optional else parameter.default
    found = {name: (flag_of(annotation), usual) for name, (annotation, usual) in declared.items()}
    return {name: (flag, usual) for name, (flag, usual) in found.items() if flag}
