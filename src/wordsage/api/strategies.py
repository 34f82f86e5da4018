"""The names that the option `strategy` takes."""

from dataclasses import dataclass
from typing import NamedTuple

from wordsage.game.result import Rows, Tabular
from wordsage.strategies.names import STRATEGIES


class Listed(NamedTuple):
    name: str
    opener: str | None
    rule: str


@dataclass(frozen=True)
class Strategies(Tabular):
    strategies: tuple[Listed, ...]

    def _rows(self) -> Rows:
        return Listed._fields, self.strategies


def strategies() -> Strategies:
    return Strategies(
        tuple(Listed(name, e.load().opener, e.rule) for name, e in STRATEGIES.items())
    )


def list_strategies() -> dict[str, str]:
    """The rule of each strategy, by its name."""
    return {name: entry.rule for name, entry in STRATEGIES.items()}
