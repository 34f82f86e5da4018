"""Hand a certificate to the checker, once it is known to be about the game in hand."""

from dataclasses import asdict, dataclass
from datetime import date
from functools import cache
from types import ModuleType
from typing import Any

import msgspec

from wordsage.engine.search.host.puzzle import rounded_weights
from wordsage.errors import FileError, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.certificates import game_of
from wordsage.files.documents import shaped
from wordsage.files.text import file_name
from wordsage.game.marks import Clue
from wordsage.game.position import Position
from wordsage.game.progress import Progress
from wordsage.game.rules import Rules
from wordsage.game.spelling import Spelling


class Source(msgspec.Struct):
    """Where the words came from. It only says which lists to compare them with."""

    lexicon: str
    spelling: Spelling
    date: date | None


class CertificateHeader(msgspec.Struct):
    source: Source
    objective: str
    opener: list[str]
    rules: Rules
    clues: list[Clue]
    words: list[str | list[str]]
    weights: list[int]


@dataclass(frozen=True)
class Certificate:
    name: str
    heading: CertificateHeader
    document: dict[str, Any]

    @classmethod
    def read(cls, path: PathLike) -> "Certificate":
        try:
            document = _checker().read(path)
        except _checker().UnreadableError as error:
            raise FileError(f"{file_name(path)}: {error}") from None
        heading = {field: document.get(field) for field in CertificateHeader.__struct_fields__}
        return cls(file_name(path), shaped(heading, CertificateHeader, file_name(path)), document)

    @property
    def claims(self) -> int:
        """Each proof's root is a claim too."""
        worst = self.heading.objective == "worst" and self.document["tree"]
        proofs = [self.document[key] for key in (["proof", "sooner"] if worst else ["proof"])]
        return sum(1 + sum(len(layer[0]) for layer in proof["layers"]) for proof in proofs)

    def check(
        self, position: Position, threads: int, progress: Progress | None
    ) -> dict[str, int] | str:
        """The guesses that find each answer, which are none if it is infeasible; or the fault."""
        if difference := self._difference(position):
            return difference
        try:
            turns: dict[str, int] = _checker().check(self.document, threads, progress or _quiet)
        except _checker().RefusedError as fault:
            return str(fault)
        except _checker().UnreadableError as error:
            raise FileError(f"{self.name}: {error}") from None
        return turns

    def _difference(self, position: Position) -> str | None:
        game, own = game_of(position, rounded_weights(position).tolist()), self.heading
        for rule, its in asdict(own.rules).items():
            if its != (given := game["rules"][rule]):
                return f"its {rule.replace('_', ' ')} is {its}, and not {given}"
        if game["words"] != own.words:
            listed, tried = (
                {"".join(word) for word in each} for each in (game["words"], own.words)
            )
            if untried := listed - tried:
                return f"it is about other words: it does not try {quoted(min(untried))}"
            extra = f": it also accepts {quoted(min(tried - listed))}" if tried - listed else ""
            return f"it is about other words{extra}. Are --answers and --guesses both given?"
        if game["weights"] != own.weights:
            day = f", those of {own.source.date}" if own.source.date else ""
            return f"it is about other answers or weights{day}"
        if game["clues"] != self.document["clues"]:
            clues = quoted(" ".join(map(str, own.clues)), 200) if own.clues else "none"
            return f"it is about other clues: {clues}"
        return None


def _quiet(done: int, total: int) -> None:
    pass


@cache
def _checker() -> ModuleType:
    """The same file that a sceptic runs, with its compiled code kept for the next time."""
    from numba.core.dispatcher import Dispatcher

    from wordsage import checker
    from wordsage.engine.jit import keep_on_disk

    for function in vars(checker).values():
        if isinstance(function, Dispatcher):
            keep_on_disk(function)
    return checker
