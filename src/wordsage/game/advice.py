"""What a strategy says about a position."""

from dataclasses import dataclass
from functools import cached_property

from wordsage.game.drawing import advice_html
from wordsage.game.errors import Repair
from wordsage.game.position import Position
from wordsage.game.repairs import suspected_slips


@dataclass(frozen=True)
class Choice:
    """A guess and its outlook.

    `expected` counts further guesses, this one and any past the cap included. `exact` says that
    the figures are those of the best play after this guess, rather than an estimate of it.
    """

    guess: str
    expected: float
    win_chance: float
    candidate: bool
    exact: bool = False


class Alternatives:
    """Choices, best first. The first one's figures are the advice's own."""

    alternatives: tuple[Choice, ...]

    @property
    def guess(self) -> str:
        return self.alternatives[0].guess

    @property
    def expected(self) -> float:
        return self.alternatives[0].expected

    @property
    def win_chance(self) -> float:
        return self.alternatives[0].win_chance


@dataclass(frozen=True)
class Advice(Alternatives):
    """Ranked guesses. `proven` says that no legal guess is better than `guess`."""

    position: Position
    strategy: str
    alternatives: tuple[Choice, ...]
    proven: bool = False

    def __repr__(self) -> str:
        outlook = f"{self.expected:.4f} guesses expected{', proven' if self.proven else ''}"
        return f"<Advice {self.guess}: {self.remaining:,} possible, {outlook}>"

    def _repr_html_(self) -> str:
        return advice_html(self)

    @property
    def remaining(self) -> int:
        return self.position.remaining

    @property
    def candidates(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def widened(self) -> bool:
        """Whether no listed answer fitted, so that every accepted word was considered."""
        return self.position.lexicon.widened

    @cached_property
    def repairs(self) -> tuple[Repair, ...]:
        """Slips that are far likelier than the obscure words that fit. Usually none."""
        return tuple(suspected_slips(self.position))
