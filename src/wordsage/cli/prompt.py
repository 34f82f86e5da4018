"""Lines from a person at a terminal, or from a pipe."""

import os
import sys
from collections import deque
from collections.abc import Callable
from typing import Protocol

from rich.console import Console
from rich.text import Text

from wordsage.errors import InputError, printable
from wordsage.files.text import read_line

MAX_LINE = 20_000

# What stands before the cursor, given what has been typed so far.
Label = Callable[[str], Text]


class Prompt(Protocol):
    interactive: bool

    def read(self, label: Label, draft: str = "") -> str:
        """The next line, for which `draft` may be offered. Raises EOFError when there is none."""


def make_prompt(console: Console) -> Prompt:
    at_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if at_terminal and not console.is_dumb_terminal:
        return EditingPrompt(console)
    return PlainPrompt(console)


class EditingPrompt:
    """Line editing and history. What other threads print meanwhile appears above the line."""

    interactive = True

    def __init__(self, console: Console) -> None:
        from prompt_toolkit import PromptSession

        # Only toolbars and menus need the cursor's position, and some terminals never report it.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._console = console
        self._session: PromptSession[str] = PromptSession()
        self._pasted: deque[str] = deque()

    def read(self, label: Label, draft: str = "") -> str:
        from prompt_toolkit.formatted_text import ANSI
        from prompt_toolkit.patch_stdout import patch_stdout

        def message() -> ANSI:
            with self._console.capture() as captured:
                self._console.print(label(self._session.default_buffer.text), end="")
            return ANSI(captured.get())

        if not self._pasted:
            with patch_stdout(raw=True):
                typed = self._session.prompt(message, default=draft)
            self._pasted.extend(typed.splitlines() or [""])
        return _within_limit(self._pasted.popleft())


class PlainPrompt:
    """Reads a pipe or a dumb terminal. Piped lines are echoed, to complete the dialogue."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self.interactive = sys.stdin is not None and sys.stdin.isatty()

    def read(self, label: Label, draft: str = "") -> str:
        self._console.print(label(""), end="")
        try:
            line = read_line(4 * MAX_LINE)
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise
        if not self.interactive:
            self._console.print(printable(line[:200]))
        return _within_limit(line)


def _within_limit(line: str) -> str:
    if len(line) > MAX_LINE:
        raise InputError(f"a line may have {MAX_LINE:,} characters at most")
    return line
