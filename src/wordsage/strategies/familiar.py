"""Any strategy, kept to the words that people know."""

from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.words.everyday import familiar_words


class Familiar(Strategy):
    """It plays a rare word only as a given opener, or as an answer when no familiar word fits."""

    def __init__(self, strategy: Strategy) -> None:
        self.name, self.opener = f"familiar {strategy.name}", strategy.opener
        self.thread_safe, self._strategy = strategy.thread_safe, strategy

    def rank(self, position: Position) -> list[str]:
        known = familiar_words(position.lexicon)
        if (guess := self._strategy.choose(position)) in known:
            return [guess]
        choice = self._strategy.best_among(position, known)
        if choice and len(position.split(choice.guess)) > 1:
            return [choice.guess]
        return sorted(position.candidates, key=lambda word: (word not in known, word != guess))
