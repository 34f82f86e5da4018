"""The server's side of one game, with no I/O: the replies, and what the log says of it."""

import base64
import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordsage.errors import ProtocolError, quoted
from wordsage.game.boards import Boards
from wordsage.game.marks import GREEN, GREY, Clue, Marking, mark
from wordsage.game.match import Match
from wordsage.game.opponents import Secrets
from wordsage.game.position import Position
from wordsage.game.result import Result, json_property
from wordsage.game.rules import Rules
from wordsage.net.protocol import Bye, Error, Guess, Hello, Message, Retry, Start

_ID_BYTES = 15  # 20 characters of base64
_CLUES_LOGGED = 8


@dataclass(frozen=True)
class ConnectionReport(Result):
    """What one connection came to.

    `failure` says why it was not won. `ruled_out` explains each guess that earlier marks had
    ruled out: a bug in a client that means to play possible words, a probe in a cleverer one.
    `hints` point at what may have tripped the client: fragments, naive marks, a repeated word.
    """

    peer: str
    tls: bool
    username: str | None
    secret: str | None
    clues: tuple[Clue, ...]
    failure: str | None
    ruled_out: tuple[str, ...]
    hints: tuple[str, ...] = ()

    @json_property
    def won(self) -> bool:
        return self.failure is None

    def __str__(self) -> str:
        who = [self.peer, "tls" if self.tls else "plain"]
        if self.username is not None:
            who += [quoted(self.username), f"secret {self.secret}"]
        parts = [f"won in {len(self.clues)}" if self.won else f"failed: {self.failure}"]
        parts += self.hints
        if self.clues:
            skipped = "... " if len(self.clues) > _CLUES_LOGGED else ""
            parts.append(skipped + " ".join(map(str, self.clues[-_CLUES_LOGGED:])))
        if self.ruled_out:
            others = len(self.ruled_out) - 1
            parts.append(self.ruled_out[0] + (f" (and {others} more)" if others else ""))
        return f"{' '.join(who)}: {'; '.join(parts)}"


class GameReferee:
    """`secret_for` and `flag_for` are asked about the username. `board` has the words and rules."""

    def __init__(
        self, board: Position, secret_for: Callable[[str], str], flag_for: Callable[[str], str]
    ) -> None:
        self.username: str | None = None
        self._board = board
        self._secret_for = secret_for
        self._flag_for = flag_for
        self._match = Match(Boards((board,)), Secrets(()))
        self._ruled_out: list[str] = []

    def reply(self, message: Message) -> Start | Retry | Bye:
        """The answer to a message that came in turn, or `ProtocolError` if it breaks a rule."""
        if isinstance(message, Hello):
            secret = self._secret_for(message.northeastern_username)
            self._match = Match(self._match.boards, Secrets((secret,)))
            self.username = message.northeastern_username
            return Start(base64.b64encode(secrets.token_bytes(_ID_BYTES)).decode())
        assert isinstance(message, Guess)
        assert self.username is not None
        if self._mark(message.word).won:
            return Bye(message.id, self._flag_for(self.username))
        return Retry(message.id, self._clues)

    def record(
        self, peer: str, tls: bool, ending: Bye | Error, hints: Sequence[str]
    ) -> ConnectionReport:
        failure = ending.message if isinstance(ending, Error) else None
        secret, ruled_out = next(iter(self._match.answers), None), tuple(self._ruled_out)
        hints = (*hints, *self._repetition(), *(self._naive_marks(secret) if failure else ()))
        return ConnectionReport(
            peer, tls, self.username, secret, self._clues, failure, ruled_out, hints
        )

    @property
    def _clues(self) -> tuple[Clue, ...]:
        return self._match.boards.positions[0].clues

    def _repetition(self) -> Iterator[str]:
        if self._ruled_out:
            ((word, times),) = Counter(clue.word for clue in self._clues).most_common(1)
            if times > 1:
                yield f"it repeated '{word}', {times:,} times in all: drop a word once it is played"

    def _naive_marks(self, secret: str | None) -> Iterator[str]:
        """The first marks that a client which knows only the standard rule would misread."""
        key = self._board.lexicon.key
        for number, clue in enumerate(self._clues, 1):
            if secret and (standard := mark(key(clue.word), key(secret))) != clue.marks:
                yield (
                    f"--marking naive gave guess {number} as {clue}, where the standard rule gives "
                    f"{standard}: a client that counts copies of a letter rules out the secret"
                )
                return

    def _mark(self, word: str) -> Clue:
        if self._match.over:
            raise ProtocolError(f"too many guesses: the limit is {self._board.rules.max_guesses}")
        self._check(word)
        if reason := self._why_ruled_out(word, self._clues):
            self._ruled_out.append(f"guess {len(self._clues) + 1}, '{word}', {reason}")
        self._match = self._match.guess(word)
        return self._clues[-1]

    def _check(self, word: str) -> None:
        lexicon = self._board.lexicon
        if word not in lexicon:
            raise ProtocolError(f"the guess {quoted(word)}, which is not in the word list")
        # A lexicon forgives capitals and stray white space. The real server has only its list.
        if (listed := lexicon.spell(word)) != word:
            raise ProtocolError(f"the guess {quoted(word)}, which the word list has as '{listed}'")

    def _why_ruled_out(self, word: str, clues: Sequence[Clue]) -> str | None:
        if any(word == clue.word for clue in clues):
            return "was already played"
        key, marking = self._board.lexicon.key, self._board.rules.marking
        for clue in clues:
            if mark(key(clue.word), key(word), marking) != clue.marks:
                misfit = _misfit(key(word), key(clue.word), clue.marks, marking)
                return f"was ruled out by {clue}: {misfit}"
        return None


@lru_cache(4096)
def _misfit(word: Sequence[str], guess: Sequence[str], marks: str, marking: Marking) -> str:
    """In plain words, why `word` would not have given these marks."""
    if missing := Rules("hard", marking=marking).objection(word, guess, marks):
        return missing
    tiles = list(zip(guess, marks, strict=True))
    for place, (letter, shown) in enumerate(tiles):
        copies = sum(other == letter and lit != GREY for other, lit in tiles)
        if shown == GREY and word.count(letter) > copies:
            most = f"more than {copies} " if copies else ""
            return f"it cannot contain {most}'{letter}'"
        if shown != GREEN and word[place] == letter:
            return f"letter {place + 1} cannot be '{letter}'"
    raise AssertionError("a word that keeps every hint fits the clue")
