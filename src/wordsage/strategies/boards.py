"""Any strategy, on several boards at once."""

from wordsage.game.advice import Choice
from wordsage.game.boards import Boards
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess


class BoardsPlayer:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy

    def choose(self, boards: Boards) -> str:
        return next_guess(min(boards.unsolved, key=lambda at: at.remaining), self.strategy.choose)

    def advise(self, boards: Boards, top: int = 5) -> BoardsAdvice:
        choice = Choice(self.choose(boards), len(boards.unsolved) + 1.0, 1.0, True)
        return BoardsAdvice(boards, self.strategy.name, (choice,))
