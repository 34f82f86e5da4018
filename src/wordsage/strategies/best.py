"""The default strategy. Interim: most groups among a few candidates, until the search lands."""

from collections.abc import Iterable

from wordsage.game.position import Position
from wordsage.game.strategy import Strategy


class Best(Strategy):
    name = "best"
    thread_safe = True

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads

    def rank(self, position: Position) -> Iterable[str]:
        words = position.candidates[:20]
        return sorted(words, key=lambda word: -len(set(position.codes(word).tolist())))
