"""A way to play, and how near the best it is proven to be."""

from rich.console import Console

from wordsage.api.bounds import Bounds
from wordsage.render.terminal.columns import columns
from wordsage.render.terminal.phrases import percent, setting


def show_bounds(console: Console, found: Bounds) -> None:
    day = found.position.lexicon.day
    console.print(setting(console, [found.position], *([str(day)] if day else [])), end="\n\n")
    play = f"no play that starts with {found.opener}" if found.opener else "no play"
    takes = f"a real way to play {found.guess} takes {found.mean:.4f} guesses a game"
    bound = f"{play} takes fewer than {_rounded_down(found.lower)}"
    console.print(f"Proven within {found.tolerance:g}: {takes}, and {bound}.")
    if found.openers[1:]:
        rows = [
            (
                str(n),
                x.guess,
                f"{x.mean:.4f}",
                _rounded_down(x.lower),
                percent(x.win_chance, 3),
            )
            for n, x in enumerate(found.openers, 1)
        ]
        console.print(
            columns(console, [("rank", "guess", "mean", "lower", "wins"), *rows], "><>>>")
        )
    wins = percent(found.win_chance, 3)
    console.print(f"The aim is {found.objective}. That play wins {wins} of games.", style="quiet")


def _rounded_down(bound: float) -> str:
    """So that it is still a bound."""
    return f"{int(bound * 1e4) / 1e4:.4f}"
