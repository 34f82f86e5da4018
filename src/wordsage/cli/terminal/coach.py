"""A strategy at the person's side: advice, hints, warnings and the review."""

import copy
from collections import Counter
from contextlib import AbstractContextManager

from rich.console import Console

from wordsage.cli.terminal.console import progress
from wordsage.cli.terminal.reviews import show_review
from wordsage.cli.terminal.waiting import WarmUp, spinner
from wordsage.game.advice import Advice
from wordsage.game.boards import Boards
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.strategies.best import Best
from wordsage.study.advising import advise, advise_boards, advise_duel
from wordsage.study.daily.hints import FamilyWarning, Hint, boards_hints, family_warning, hints
from wordsage.study.daily.reviewing import review_position


class Coach:
    """Remembers its advice, so that an undo is instant, and how many hints it has given."""

    def __init__(
        self, console: Console, strategy: Strategy, top: int = 1, adversary: bool = False
    ) -> None:
        self.adversary = adversary
        self.warm_up = WarmUp()
        self.strategy = strategy
        self._console = console
        self._top = top
        self._advice: dict[Boards, Advice | BoardsAdvice] = {}
        self._hints_given = Counter[Boards]()

    def get_ready(self, length: int) -> None:
        """`best` opens from a book, so its kernels can load while the person types."""
        if isinstance(self.strategy, Best):
            self.warm_up.start(length)

    def is_classic(self, boards: Boards) -> bool:
        """Whether there is one board and one secret, as warnings and reviews assume."""
        return len(boards) == 1 and not self.adversary

    def advise(self, boards: Boards) -> Advice | BoardsAdvice:
        if boards not in self._advice:
            with self._thinking():
                self._advice[boards] = self._fresh_advice(boards)
        return self._advice[boards]

    def hint(self, boards: Boards) -> Hint:
        """The next step of help. The last step repeats."""
        advice = self.advise(boards)
        steps = hints(advice) if isinstance(advice, Advice) else boards_hints(advice)
        self._hints_given[boards] += 1
        return steps[min(self._hints_given[boards], len(steps)) - 1]

    def warning(self, position: Position, guess: str) -> FamilyWarning | None:
        if position.rules.mode == "normal":
            return None
        with self._thinking():
            return family_warning(position, guess, self.strategy)

    def review(self, position: Position, answer: str | None) -> None:
        # The person's own opener is judged like any other guess.
        judge = copy.copy(self.strategy)
        judge.opener = None
        with progress("Reviewing") as update:
            review = review_position(position, judge, answer=answer, progress=update)
        self._console.print()
        show_review(self._console, review)

    def _fresh_advice(self, boards: Boards) -> Advice | BoardsAdvice:
        if len(boards) > 1:
            return advise_boards(boards, self.strategy, self._top)
        if self.adversary:
            return advise_duel(boards.positions[0], self.strategy)
        return advise(boards.positions[0], self.strategy, self._top)

    def _thinking(self) -> AbstractContextManager[None]:
        doing = "Getting the solver ready" if self.warm_up.running else "Thinking"
        return spinner(self._console, doing)
