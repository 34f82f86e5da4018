"""The loop that the assistant and the game share: read a line, obey it, and survive a bad one."""

import textwrap
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from wordsage import Boards
from wordsage.api.coach import Coach
from wordsage.cli.prompt import make_prompt
from wordsage.errors import InputError, WordsageError, printable, quoted
from wordsage.render.streams import print_json
from wordsage.render.terminal.console import glyph, spinner
from wordsage.render.terminal.phrases import dotted, instruction, setting
from wordsage.render.terminal.progress import progress_bar
from wordsage.render.terminal.review import show_figures, show_review


class Verb(NamedTuple):
    """`usage` starts with the name. `run` takes the rest of the line."""

    usage: str
    summary: str
    run: Callable[[str], None]
    aliases: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.usage.split()[0]


class Dialogue(ABC):
    """A command may be written `/undo`, which no word of the game can be mistaken for.

    `flags` are the options that set this game up again.
    """

    def __init__(self, console: Console, coach: Coach, flags: Mapping[str, object]) -> None:
        self.console, self.coach, self.flags = console, coach, flags
        self.prompt = make_prompt(console)
        self.next_draft = ""
        # Whether a word to play has been named in this game.
        self.advised = False
        self._warming = threading.Thread(target=self._warm_up, daemon=True)

    @property
    @abstractmethod
    def boards(self) -> Boards:
        """The game as it stands."""

    @abstractmethod
    def open(self) -> None:
        """Welcome the person and show the game."""

    @abstractmethod
    def label(self, typed: str) -> Text:
        """What stands before the cursor."""

    @abstractmethod
    def commands(self) -> Sequence[Verb]:
        """All but `quit`."""

    @abstractmethod
    def is_move(self, line: str) -> bool:
        """Whether a line that starts with a command's name is a move all the same."""

    @abstractmethod
    def move(self, line: str) -> None:
        """Take a line that is no command."""

    @abstractmethod
    def resumption(self) -> str | None:
        """The command that resumes the game, unless it is over."""

    @abstractmethod
    def result(self) -> dict[str, Any]:
        """Where the game was left, for `--json`."""

    def run(self, as_json: bool = False) -> None:
        self._converse()
        if as_json:
            print_json(self.result())

    def _warm_up(self) -> None:
        """Load the kernels, or compile them on a first run, while the person types."""
        # A fault here shows again, where it can be reported, when advice first needs them.
        with suppress(Exception):
            self.coach.variant.strategy.warm_up(self.boards.lexicon.length)

    def thinking(self) -> AbstractContextManager[object]:
        doing = "Getting the solver ready" if self._warming.is_alive() else "Thinking"
        return spinner(self.console, doing)

    def _converse(self) -> None:
        try:
            self.open()
            if self.prompt.interactive:
                self._warming.start()
            while True:
                self._turn()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            if command := self.resumption():
                self.console.print("\nTo resume this game:", style="quiet")
                self.console.print(printable(command), soft_wrap=True)

    def show_title(self) -> None:
        details = setting(self.console, self.boards.positions, *self.coach.variant.title)
        self.console.print(dotted(self.console, Text("wordsage", "good"), details))

    def show_hint(self, answers: Sequence[str] = ()) -> bool:
        """Give the next hint, and say whether it was the word itself."""
        with self.thinking():
            hint = self.coach.hint(self.boards, answers)
        self.console.print(hint.text)
        self.advised |= hint.kind == "word"
        return hint.kind == "word"

    def review(self, boards: Boards, answer: str | None, explained: bool = False) -> None:
        with progress_bar("Reviewing") as progress:
            review = self.coach.review(boards, answer, self.advised, progress)
        self.console.print()
        if explained:
            show_figures(self.console, review)
            return
        show_review(self.console, review)
        self.say(f"\nFor the exact figures, type `{self.spelled('figures')}`.", "quiet")

    def say(self, sentence: str, style: str = "") -> None:
        self.console.print(instruction(self.console, sentence, style))

    def complain(self, error: WordsageError) -> None:
        message = printable(str(error))
        ending = "" if message.endswith((".", "?")) else "."
        self.console.print(message[:1].upper() + message[1:] + ending, style="problem")

    def show_commands(self, *moves: tuple[str, str]) -> None:
        """What can be typed and what it does."""
        rows = [*moves, *((self._usage(c), c.summary) for c in self._all_commands())]
        width = max(cell_len(typed) for typed, _ in rows) + 2
        for typed, meaning in rows:
            lines = textwrap.wrap(meaning, max(self.console.width - width, 10))
            gap, indent = " " * (width - cell_len(typed)), "\n" + " " * width
            self.console.print(Text.assemble((typed, "command"), gap, indent.join(lines)))
        self.console.print()

    def spelled(self, name: str) -> str:
        """A command's name as it must be typed in this game."""
        return f"/{name}" if self.is_move(name) else name

    def _usage(self, command: Verb) -> str:
        short = "".join(f"{alias}, " for alias in command.aliases[:1])
        return short + self.spelled(command.name) + command.usage.removeprefix(command.name)

    def _turn(self) -> None:
        draft, self.next_draft = self.next_draft, ""
        try:
            if line := self.prompt.read(self._pointed_label, draft).strip():
                self._obey(line)
        except WordsageError as error:
            self.complain(error)

    def _pointed_label(self, typed: str) -> Text:
        return self.label(typed).append(glyph(self.console, "› ", "> "), "command")

    def _obey(self, line: str) -> None:
        first, *rest = line.split(maxsplit=1)
        name = first.lower().removeprefix("/")
        command = next((c for c in self._all_commands() if name in (c.name, *c.aliases)), None)
        if command is None or self.is_move(line):
            self.move(line)
        elif rest and command.usage == command.name:
            raise InputError(f"type {quoted(first)} alone, without {quoted(rest[0])}")
        else:
            command.run("".join(rest))

    def _all_commands(self) -> list[Verb]:
        return [*self.commands(), Verb("quit", "leave, as Ctrl-D does", _quit, ("q", "exit"))]


def _quit(_: str) -> None:
    raise EOFError
