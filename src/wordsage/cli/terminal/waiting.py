"""Make waits short, and say what they are for."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator

from rich.console import Console

from wordsage.cli.terminal.console import can_print
from wordsage.engine import search


class WarmUp:
    """Loads the kernels, or compiles them on a first run, while the person types."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None

    def start(self, length: int) -> None:
        self._thread = threading.Thread(target=_load_kernels, args=[length], daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def abandon(self) -> None:
        """End the process if the compiler is still at work.

        It cannot be stopped, waiting for it takes seconds, and an orderly exit would tear LLVM
        down beneath it.
        """
        if self.running:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)


@contextlib.contextmanager
def spinner(console: Console, text: str) -> Iterator[None]:
    """Show `text` on a terminal for as long as the block takes."""
    if not console.is_interactive:
        yield
        return
    with console.status(text, spinner="dots" if can_print(console, "⠋") else "line"):
        yield


def _load_kernels(length: int) -> None:
    # A fault here shows again, where it can be reported, when advice first needs the kernels.
    with contextlib.suppress(Exception):
        search.warm_up(length)
