"""The Wordle line protocol, with no I/O: bytes in, messages out, and the reverse.

Whatever the peer sends gives a message, a wait for more, or `ProtocolError`. A message that we
send out of turn is our own bug, and raises `RuntimeError`.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, Literal, NoReturn

import msgspec

from wordsage.errors import InputError, ProtocolError, quoted
from wordsage.game.marks import Clue
from wordsage.game.rules import Rules

MAX_NESTING = 32

Side = Literal["client", "server"]
_Guesses = Annotated[list[dict[str, Any]], msgspec.Meta(min_length=1)]
_Marks = list[Annotated[int, msgspec.Meta(ge=0, le=2)]]

# The longest line that each side reads. A client gets the whole history, a server one word.
MAX_LINE: dict[Side, int] = {"client": 2**20, "server": 2**14}


@dataclass(frozen=True)
class Hello:
    northeastern_username: str


@dataclass(frozen=True)
class Start:
    id: str


@dataclass(frozen=True)
class Guess:
    id: str
    word: str


@dataclass(frozen=True)
class Retry:
    id: str
    guesses: tuple[Clue, ...]


@dataclass(frozen=True)
class Bye:
    id: str
    flag: str


@dataclass(frozen=True)
class Error:
    message: str


Message = Hello | Start | Guess | Retry | Bye | Error


class State(Enum):
    """Where a game stands. The value is what must come next."""

    OPENED = "'hello'"
    GREETED = "'start'"
    PLAYING = "'guess'"
    GUESSED = "'retry' or 'bye'"
    OVER = "nothing more"


# The whole conversation: in each state, who may send what, and the state that follows.
_TRANSITIONS: dict[tuple[State, Side, type[Message]], State] = {
    (State.OPENED, "client", Hello): State.GREETED,
    (State.GREETED, "server", Start): State.PLAYING,
    (State.PLAYING, "client", Guess): State.GUESSED,
    (State.GUESSED, "server", Retry): State.PLAYING,
    (State.GUESSED, "server", Bye): State.OVER,
    **{(state, "server", Error): State.OVER for state in State if state is not State.OVER},
}
_KINDS = {kind.__name__.lower(): kind for _, _, kind in _TRANSITIONS}

# A string that is never closed runs to the end of the line, which keeps the scan linear.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_NESTING_STEP = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}
_TLS_RECORDS = (b"\x15\x03", b"\x16\x03")


class Connection:
    """One side of one game. Give it what arrives, and write out what `send` returns."""

    def __init__(self, role: Side) -> None:
        self.role = role
        self.state = State.OPENED
        self.id: str | None = None
        self.closed = False
        self._peer: Side = "server" if role == "client" else "client"
        self._buffer = bytearray()
        self._searched = 0

    @property
    def unread(self) -> bytes:
        """What has arrived and is not yet part of a message."""
        return bytes(self._buffer)

    def send(self, message: Message) -> bytes:
        if objection := self._objection(self.role, message):
            raise RuntimeError(f"the {self.role} may not send {objection}")
        self._advance(self.role, message)
        return encode(message)

    def receive(self, data: bytes) -> None:
        """Take bytes, cut anywhere. No bytes at all mean that the peer has closed."""
        self.closed = not data
        self._buffer += data

    def next_message(self) -> Message | None:
        """The peer's next message, or None if it has not all arrived."""
        while (line := self._next_line()) is not None:
            # A server is as strict as the one that it stands in for; a client forgives.
            if self.role == "client" and not line.strip():
                continue
            message = self._decode(line)
            if objection := self._objection(self._peer, message):
                raise ProtocolError(objection)
            self._advance(self._peer, message)
            return message
        return None

    def _next_line(self) -> bytes | None:
        if self._buffer.startswith(_TLS_RECORDS):
            raise ProtocolError("TLS on a plain connection")
        newline = self._buffer.find(b"\n", self._searched)
        self._searched = length = len(self._buffer) if newline < 0 else newline
        if length > MAX_LINE[self.role]:
            raise ProtocolError(f"a line too long: over {MAX_LINE[self.role]:,} bytes")
        # Some servers close right after their last message, with no newline.
        if newline < 0 and not (self.role == "client" and self.closed and length):
            return None
        line = bytes(self._buffer[: length + 1])
        del self._buffer[: length + 1]
        self._searched = 0
        return line

    def _decode(self, line: bytes) -> Message:
        try:
            return decode(line)
        except ProtocolError as error:
            if line.endswith(b"\n"):
                raise
            raise ProtocolError(f"{error}, then hung up in mid-line") from None

    def _objection(self, sender: Side, message: Message) -> str | None:
        if (self.state, sender, type(message)) not in _TRANSITIONS:
            return f"'{_name(message)}' where {self.state.value} was due"
        if isinstance(message, Guess | Retry | Bye) and message.id != self.id:
            return f"the wrong id, {quoted(message.id)}, in the game {quoted(self.id)}"
        return None

    def _advance(self, sender: Side, message: Message) -> None:
        self.state = _TRANSITIONS[self.state, sender, type(message)]
        if isinstance(message, Start):
            self.id = message.id


def encode(message: Message) -> bytes:
    """Compact JSON and a newline, as the real server writes it."""
    fields = {"type": _name(message), **vars(message)}
    if isinstance(message, Retry):
        fields["guesses"] = [
            {"word": word, "marks": list(map(int, marks))} for word, marks in message.guesses
        ]
    return _ENCODER.encode(fields).encode() + b"\n"


def decode(line: bytes) -> Message:
    """The message on one line. Unknown keys are ignored."""
    fields = _json_object(line)
    name = _text(fields, "type", "a message")
    if name not in _KINDS:
        raise ProtocolError(f"a message of the unknown type {quoted(name)}")
    kind, what = _KINDS[name], f"'{name}'"
    if kind is Retry:
        return Retry(_text(fields, "id", what), _history(fields.get("guesses")))
    texts: list[Any] = [_text(fields, key, what) for key in kind.__match_args__]
    return kind(*texts)


def _name(message: Message) -> str:
    return type(message).__name__.lower()


def _json_object(line: bytes) -> dict[str, Any]:
    _check_nesting(line)
    try:
        value = _DECODER.decode(line.decode())
    except UnicodeDecodeError:
        raise ProtocolError(f"a line that is not UTF-8: {shown(line)}") from None
    except ValueError:
        raise ProtocolError(f"malformed JSON: {shown(line)}") from None
    if not isinstance(value, dict):
        raise ProtocolError(f"JSON that is not an object: {shown(line)}")
    return value


def _check_nesting(line: bytes) -> None:
    """Refuse deep JSON before the parser, which recurses, can see it."""
    if line.count(b"[") + line.count(b"{") <= MAX_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(line):
        depth += _NESTING_STEP.get(token[0], 0)
        if depth > MAX_NESTING:
            raise ProtocolError(f"JSON nested more than {MAX_NESTING} deep")


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is Python's, not JSON's")


# Made once: given any option, `json.dumps` and `json.loads` make one for each message.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _text(fields: dict[str, Any], key: str, what: str) -> str:
    if not isinstance(value := fields.get(key), str):
        raise ProtocolError(f"{what} with no string under '{key}'")
    return value


def _history(guesses: object) -> tuple[Clue, ...]:
    try:
        return tuple(map(_clue, msgspec.convert(guesses, _Guesses)))
    except msgspec.ValidationError:
        raise ProtocolError("'retry' with no list of words and marks under 'guesses'") from None


def _clue(fields: dict[str, Any]) -> Clue:
    word, marks = _text(fields, "word", "a guess in 'retry'"), fields.get("marks")
    with suppress(msgspec.ValidationError):
        # A tile may be several characters, or a third of a syllable: only a player can count.
        most = len(word) * (1 if word.isascii() else 3)
        if 0 < len(digits := msgspec.convert(marks, _Marks)) <= most:
            return Clue(word, "".join(map(str, digits)))
    raise ProtocolError(f"impossible marks for {quoted(word)}: {quoted(json.dumps(marks))}")


def shown(data: bytes) -> str:
    """The start of a peer's bytes, safe to print."""
    return quoted(data[:400].rstrip(b"\r\n").decode(errors="backslashreplace"), 80)


def check_marking(rules: Rules) -> None:
    if not rules.by_letter:
        raise InputError("the protocol gives a mark for each letter, so it has no count marking")
