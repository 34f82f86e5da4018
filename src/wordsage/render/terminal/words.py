"""A list that was built or exported: the list itself, unless it went into a file."""

from rich.console import Console

from wordsage.api.words import ExportedWords, WordList
from wordsage.errors import counted, printable


def show(console: Console, made: WordList | ExportedWords) -> None:
    if made.out is None:
        console.file.write(made.text)
        return
    wrote = f"Wrote {counted(made.count, 'word')} to {printable(made.out)}."
    if isinstance(made, ExportedWords):
        console.print(f"{wrote} They are {made.description}.")
        return
    console.print(f"{wrote} The commonest: {', '.join(made.words[:5])}.")
    if made.credit:
        console.print(f"{made.credit}.", style="quiet")
