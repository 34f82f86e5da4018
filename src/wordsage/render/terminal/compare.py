"""Strategies side by side."""

from rich.console import Console

from wordsage.api.compare import Comparison
from wordsage.errors import counted, listing, printable
from wordsage.render.terminal.columns import columns
from wordsage.render.titles import game_name

_WORDS_SHOWN = 6


def show(console: Console, comparison: Comparison) -> None:
    first, last = comparison.strategies[0], comparison.strategies[-1]
    many = (first.boards or 1) > 1
    console.print(f"Strategies on {game_name(first.position)}", style="word")
    console.print(f"{counted(first.games, 'game')} each{f', on {first.boards} boards' * many}\n")
    console.print(columns(console, comparison.table(), "<<>>>>>>", essential=[0, 2]))
    console.print(f"\n{comparison.verdict}")
    wins = (last, first, comparison.better_words), (first, last, comparison.worse_words)
    for winner, loser, words in wins if len(comparison.strategies) == 2 else ():
        some = counted(len(words), "game" if many else "word")
        some += f": {listing(words, _WORDS_SHOWN)}" if words and not many else ""
        console.print(printable(f"{winner.strategy} beats {loser.strategy} on {some}"))
    if comparison.leaks:
        rows = [
            (
                x.strategy,
                " ".join(x.clues) or "(start)",
                x.guess,
                f"{x.regret:.3f}",
                f"{x.cost:.4f}",
            )
            for x in comparison.leaks
        ]
        console.print("\nWhere most is given away, in guesses, with any risk of losing priced in")
        headings = "Strategy", "After", "Plays", "Regret", "A game"
        console.print(columns(console, [headings, *rows], "<<<>>", essential=[0, 1, 2, 4]))
