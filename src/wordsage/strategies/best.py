"""The default strategy: a book where one applies, and otherwise the search."""

from dataclasses import replace
from functools import lru_cache, partial, reduce

from wordsage.engine.search.host.advice import warm_up
from wordsage.game.advice import Advice, Choice
from wordsage.game.opponents import dodge
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.game.transcript import Duel
from wordsage.game.tree import Tree
from wordsage.strategies.books import book_for
from wordsage.strategies.books.totals import totals_for
from wordsage.strategies.opener_cache import remembered
from wordsage.strategies.search import search
from wordsage.strategies.word_filter import without_unfit_words

_LEXICONS_KEPT, _SEARCHES_KEPT = 8, 2048


class Best(Strategy):
    """The fewest expected guesses among the plays that are likeliest to win."""

    name = "best"
    thread_safe = weighs_all_boards = True

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads
        # An undo, a reload or a review asks the same again. A position keeps its lexicon alive,
        # so only a few lexicons are remembered.
        self._memory_for = lru_cache(_LEXICONS_KEPT)(
            lambda lexicon: lru_cache(_SEARCHES_KEPT)(_search)
        )

    def rank(self, position: Position) -> list[str]:
        return [choice.guess for choice in self._advise(position, 5).alternatives]

    def choose(self, position: Position) -> str:
        return (
            self.opening(position) or without_unfit_words(partial(self._advise, position), 1).guess
        )

    def advise(self, position: Position, top: int = 5) -> Advice:
        opener, book = self.opening(position), book_for(position)
        if opener and self._is_followed(position, opener):
            look = partial(self._bound, position, opener)
            return look() if position.clues else remembered(position, self.opener, look)
        if opener and not (book and book.guess == opener):
            return Advice(position, self.name, (self.assess(position, opener),))
        return self._advise(position, top)

    def assess(self, position: Position, guess: str) -> Choice:
        guess, book = position.check(guess), book_for(position)
        for choice in book.choices if book else ():
            if choice.guess == guess:
                return choice
        if table := totals_for(position):
            return table.outlook(position, guess)
        return self._beside(book, position, self._search(position, 1, guess).alternatives[0])

    def best_among(self, position: Position, words: frozenset[str]) -> Choice | None:
        book = book_for(position)
        if listed := [choice for choice in book.choices if choice.guess in words] if book else []:
            return listed[0]
        if table := totals_for(position):
            return next((c for c in table.best_first(position) if c.guess in words), None)
        found = self._memory_for(position.lexicon)(position, 1, None, words).alternatives
        return self._beside(book, position, found[0]) if found else None

    def opening_book(self, position: Position) -> Tree | None:
        return book_for(position)

    def warm_up(self, length: int) -> None:
        warm_up(length)

    def duel(self, position: Position) -> Duel:
        from wordsage.strategies.adversary import shortest_win

        if opener := self.opening(position):
            position = dodge(position, opener)
        win = shortest_win(position, self.threads)
        return Duel(reduce(dodge, win.guesses, position), self.name, win.proven and not opener)

    def _advise(self, position: Position, top: int) -> Advice:
        book = book_for(position)
        if book is None or not book.choices:
            return self._search(position, top)
        choices = {choice.guess: choice for choice in book.choices}
        if top > max(len(choices), 5):
            for choice in self._search(position, top).alternatives:
                choices.setdefault(choice.guess, self._beside(book, position, choice))
        first, *others = choices.values()
        if len(choices) > len(book.choices) and not book.branches:
            others.sort(key=lambda choice: choice.expected)
        return Advice(position, self.name, (first, *others)[:top], book.proven)

    def _is_followed(self, position: Position, opener: str) -> bool:
        return any(self.opening(at) for at in position.split(opener).values() if not at.won)

    def _bound(self, position: Position, opener: str) -> Advice:
        """The outlook of an opening word that another must follow, which the search cannot know."""
        branches = position.split(opener).values()
        later = [(int(at.id_weights.sum()), self._onward(at)) for at in branches]
        whole = sum(weight for weight, _ in later)
        outlook = Choice(
            opener,
            1 + sum(weight * choice.expected for weight, choice in later) / whole,
            sum(weight * choice.win_chance for weight, choice in later) / whole,
            position.is_candidate(opener),
            all(choice.exact for _, choice in later),
        )
        return Advice(position, self.name, (outlook,))

    def _onward(self, position: Position) -> Choice:
        if position.won:
            return Choice(position.clues[-1].word, 0.0, float(position.turns_left >= 0), True, True)
        advice = self.advise(position, 1)
        exact = advice.alternatives[0].exact if self.opening(position) else advice.proven
        return replace(advice.alternatives[0], exact=exact)

    def _beside(self, book: Tree | None, position: Position, searched: Choice) -> Choice:
        """A searched guess on the scale of a book of openers, whose figures are estimates too.

        What the search finds it to cost more than the book's opener is added to that one's figure.
        """
        if book is None or book.branches or not book.choices:
            return searched
        gap = book.choices[0].expected - self._search(position, 1, book.guess).expected
        return replace(searched, expected=searched.expected + gap, exact=False)

    def _search(self, position: Position, top: int, only: str | None = None) -> Advice:
        return self._memory_for(position.lexicon)(position, top, only)


def _search(
    position: Position, top: int, only: str | None, among: frozenset[str] | None = None
) -> Advice:
    look = partial(search, position, top, only=only, among=among)
    if position.clues:
        return look()
    return remembered(position, (top, only, among and sorted(among)), look)
