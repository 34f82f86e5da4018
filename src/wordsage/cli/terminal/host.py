"""The dialogue of `play`, in which the person guesses."""

from collections.abc import Callable, Mapping, Sequence

from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.coach import Coach
from wordsage.cli.terminal.dialogue import Command, Dialogue
from wordsage.cli.terminal.keyboard import keyboard
from wordsage.cli.terminal.phrases import solved
from wordsage.cli.terminal.resuming import resume_command
from wordsage.cli.terminal.tiles import board, legend, side_by_side, squares
from wordsage.game.boards import Boards
from wordsage.game.errors import InputError
from wordsage.game.sharing import boards_share_text, share_text
from wordsage.reports.advice import Json, game_json
from wordsage.reports.boards import boards_game_json
from wordsage.study.boards import BoardsGame
from wordsage.study.playing import Match, letters_shown
from wordsage.study.solving import Game

# A match, and the options that deal it again.
Deal = tuple[Match, Mapping[str, object]]


class Host(Dialogue):
    """A guess cannot be taken back, so a word of the game is never taken for a command."""

    def __init__(
        self,
        console: Console,
        coach: Coach,
        first: Deal,
        deal: Callable[[], Deal],
        high_contrast: bool = False,
    ) -> None:
        super().__init__(console, coach)
        self._match, self._flags = first
        self._deal = deal
        self._high_contrast = high_contrast

    @property
    def boards(self) -> Boards:
        return self._match.boards

    def open(self) -> None:
        self.show_title()
        self.say(f"Type a guess, `{self.spelled('hint')}`, or `h` for help.")
        self._show()

    def label(self, typed: str) -> Text:
        turn = f"guess {len(self.boards.guesses) + 1}/{self.boards.rules.max_guesses} "
        return Text("" if self._match.over else turn, "quiet")

    def commands(self) -> Sequence[Command]:
        return [
            Command("hint", "the words left, then a letter, then the best guess", self._hint),
            Command("reveal", "give up, and see the answer", self._reveal),
            Command("review", "the cost and luck of each guess, at the end", self._review),
            Command("new", "start another game", self._new, ("n",)),
            Command("help", "this text", self._help, ("h", "?")),
        ]

    def is_move(self, line: str) -> bool:
        return not self._match.over and line in self.boards.lexicon

    def move(self, line: str) -> None:
        if self._match.over:
            self._offer()
        elif line.lower().removeprefix("/") == "undo" and not self.is_move(line):
            raise InputError("a guess cannot be taken back: play on, or start a new game")
        else:
            self._match = self._match.guess(line)
            self._show()

    def resumption(self) -> str | None:
        if self._match.over:
            return None
        return resume_command("play", self._flags, self.boards.guesses)

    def result(self) -> Json:
        boards, strategy = self.boards, self.coach.strategy.name
        if len(boards) > 1:
            return boards_game_json(BoardsGame(boards, strategy))
        return game_json(Game(boards.positions[0], strategy))

    def _show(self) -> None:
        boards = self.boards
        self.console.print()
        if len(boards) > 1 and boards.guesses:
            captions = ["solved" if position.won else "" for position in boards.positions]
            self.console.print(side_by_side(self.console, boards.positions, captions), end="\n\n")
        elif boards.guesses:
            self.console.print(board(self.console, boards.positions[0]), end="\n\n")
        if self._match.over:
            self._show_ending()
        else:
            keys = keyboard(self.console, boards.lexicon, letters_shown(boards.unsolved))
            self.console.print(keys, end="\n\n")

    def _show_ending(self) -> None:
        boards = self.boards
        if boards.won:
            self.console.print(solved(len(boards.guesses), in_time=True), end="\n\n")
        else:
            lead = "The answer was " if len(boards) == 1 else "You missed "
            missed = Text(", ".join(self._match.missed), "word")
            self.console.print(Text.assemble(lead, missed, "."), end="\n\n")
        if len(boards) > 1:
            self.console.print(boards_share_text(boards), end="\n\n")
        elif boards.guesses:
            share = share_text(boards.positions[0], high_contrast=self._high_contrast)
            self.console.print(squares(self.console, share), end="\n\n")
        self._offer()

    def _offer(self) -> None:
        review = "`review` this game, " if self._reviewable else ""
        self.say(f"Next: {review}play a `new` one, or `quit`.")

    @property
    def _reviewable(self) -> bool:
        return self.coach.is_classic(self.boards) and self._match.over and bool(self.boards.guesses)

    def _hint(self, _: str) -> None:
        if self._match.over:
            raise InputError("the game is over")
        self.show_hint()

    def _reveal(self, _: str) -> None:
        self._match = self._match.resign()
        self._show()

    def _review(self, _: str) -> None:
        if not self._reviewable:
            raise InputError("a review needs a finished game with one secret")
        self.coach.review(self.boards.positions[0], self._match.secrets[0])

    def _new(self, _: str) -> None:
        self._match, self._flags = self._deal()
        self.say("A new game.")
        self._show()

    def _help(self, _: str) -> None:
        self.say("Type a word to guess it. Each letter is then marked:")
        self.console.print(legend(self.console, typed=False), end="\n\n")
        self.show_commands()
