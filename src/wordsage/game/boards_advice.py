"""What a strategy says about several boards."""

from dataclasses import dataclass

from wordsage.game.advice import Alternatives, Choice
from wordsage.game.boards import Boards
from wordsage.game.drawing import boards_html, choices_html


@dataclass(frozen=True)
class BoardsAdvice(Alternatives):
    """As `Advice`, with an entry for each board in `remaining`, `candidates` and `solved`.

    `expected` counts the guesses until every board is solved.
    """

    boards: Boards
    strategy: str
    alternatives: tuple[Choice, ...]
    proven: bool = False

    def __repr__(self) -> str:
        outlook = f"{self.expected:.2f} guesses expected{', proven' if self.proven else ''}"
        return f"<BoardsAdvice {self.guess}: {list(self.remaining)} possible, {outlook}>"

    def _repr_html_(self) -> str:
        return boards_html(self.boards.positions) + choices_html(self)

    @property
    def remaining(self) -> tuple[int, ...]:
        return self.boards.remaining

    @property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        return tuple(at.candidates for at in self.boards.positions)

    @property
    def solved(self) -> tuple[bool, ...]:
        return tuple(at.won for at in self.boards.positions)

    @property
    def widened(self) -> bool:
        """Whether no listed answer fitted some board, so that all accepted words count there."""
        return any(at.lexicon.widened for at in self.boards.positions)
