"""The default strategy: a book where one applies, and otherwise the search."""

from wordsage.game.advice import Advice, Choice
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.strategies.books import book_for
from wordsage.strategies.opener_cache import remembered
from wordsage.strategies.searching import search


class Best(Strategy):
    """The fewest expected guesses among the plays that are likeliest to win."""

    name = "best"
    thread_safe = True

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads

    def rank(self, position: Position) -> list[str]:
        return [choice.guess for choice in self._advise(position, 5).alternatives]

    def choose(self, position: Position) -> str:
        return self.opening(position) or self._advise(position, 1).guess

    def advise(self, position: Position, top: int = 5) -> Advice:
        opener, book = self.opening(position), book_for(position)
        if opener and not (book and book.guess == opener):
            return Advice(position, self.name, (self.assess(position, opener),))
        return self._advise(position, top)

    def assess(self, position: Position, guess: str) -> Choice:
        guess, book = position.check(guess), book_for(position)
        if book:
            # The estimates in a book of the opener alone are for another day's weights.
            for choice in book.choices:
                if choice.guess == guess and (choice.exact or book.branches):
                    return choice
        return self._search(position, 1, guess).alternatives[0]

    def _advise(self, position: Position, top: int) -> Advice:
        book = book_for(position)
        if book is None or not book.choices:
            return self._search(position, top)
        choices = {choice.guess: choice for choice in book.choices}
        if top > max(len(choices), 5):
            for choice in self._search(position, top).alternatives:
                choices.setdefault(choice.guess, choice)
        return Advice(position, self.name, tuple(choices.values())[:top], book.proven)

    def _search(self, position: Position, top: int, only: str | None = None) -> Advice:
        def look() -> Advice:
            return search(position, top, self.threads, only=only)

        return look() if position.clues else remembered(position, (top, only), look)
