"""`wordsage play`: a dialogue in which the person guesses."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rich.console import Console
from rich.text import Text

from wordsage import Boards
from wordsage.api.play import Practice
from wordsage.cli.dialogue import Dialogue, Verb
from wordsage.cli.dispatch import Call
from wordsage.cli.resume import resume_command
from wordsage.errors import InputError
from wordsage.render.terminal.keyboard import keyboard
from wordsage.render.terminal.play import show_ending
from wordsage.render.terminal.tiles import grid, legend


def play(call: Call, **keywords: Any) -> None:
    flags = {key: value for key, value in keywords.items() if key != "played"}
    host = Host(call.output.console(), call(**keywords), flags | {"palette": call.output.palette})
    host.run(call.output.json)


class Host(Dialogue):
    """A guess cannot be taken back, so a word of the game is never taken for a command."""

    def __init__(self, console: Console, practice: Practice, flags: Mapping[str, object]) -> None:
        super().__init__(console, practice.coach, flags)
        self._practice, self._match = practice, practice.match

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

    def commands(self) -> Sequence[Verb]:
        return [
            Verb("hint", "the words left, then a letter, then the best guess", self._hint),
            Verb("reveal", "give up, and see the answer", self._reveal),
            Verb("review", "a verdict on each guess, at the end", self._review),
            Verb("figures", "the exact figures of the review", partial(self._review, exact=True)),
            Verb("new", "start another game", self._new, ("n",)),
            Verb("help", "this text", self._help, ("h", "?")),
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
        return resume_command("play", {**self.flags, **self._practice.dealt}, self.boards.guesses)

    def result(self) -> dict[str, Any]:
        return self.coach.variant.game(self.boards).to_dict()

    def _show(self) -> None:
        boards = self.boards
        self.console.print()
        if boards.guesses:
            self.console.print(grid(self.console, boards, counts=False), end="\n\n")
        if self._match.over:
            show_ending(self.console, self._match, self.flags["palette"] == "contrast")
            self._offer()
        else:
            self.console.print(keyboard(self.console, boards.lexicon, boards.unsolved), end="\n\n")

    def _offer(self) -> None:
        review = "`review` this game, " if self._reviewable else ""
        self.say(f"Next: {review}play a `new` one, or `quit`.")

    @property
    def _reviewable(self) -> bool:
        return self.coach.variant.is_classic and self._match.over and bool(self.boards.guesses)

    def _hint(self, _: str) -> None:
        if self._match.over:
            raise InputError("the game is over")
        self.show_hint(self._match.answers)

    def _reveal(self, _: str) -> None:
        self._match = self._match.resign()
        self._show()

    def _review(self, _: str, exact: bool = False) -> None:
        if not self._reviewable:
            raise InputError("a review needs a finished game with one secret")
        self.review(self.boards, self._match.answers[0], exact)

    def _new(self, _: str) -> None:
        self._practice = self._practice.again()
        self._match, self.advised = self._practice.match, False
        self.say("A new game.")
        self._show()

    def _help(self, _: str) -> None:
        self.say("Type a word to guess it. Each letter is then marked:")
        self.console.print(legend(self.console, typed=False), end="\n\n")
        self.show_commands()
