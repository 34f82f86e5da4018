"""Lists of possible answers."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from wordsage.game.lexicon import Lexicon
from wordsage.render.terminal.phrases import percent
from wordsage.words.daily.nyt import last_used
from wordsage.words.everyday import offensive_words

MOST_LISTED = 120


def candidate_columns(
    console: Console,
    lexicon: Lexicon,
    words: Sequence[str],
    most: int | None = None,
    whole: bool = False,
) -> Text:
    """The first `most` words, with their chances if those differ, and past answers with their day.

    An offensive word is starred out, unless the `whole` list was asked for.
    """
    weights, shown = list(map(lexicon.weight, words)), words[:most]
    hidden, used = () if whole else offensive_words(lexicon), last_used(lexicon, shown)
    cells = [Text(_starred(word) if word in hidden else word) for word in shown]
    total, even = sum(weights), min(weights) == max(weights)
    for word, weight, cell in zip(shown, weights, cells, strict=False):
        cell.append("" if even else f" {percent(weight / total):>6}", "quiet")
        cell.append(f" used {used[word]}" if word in used else "", "quiet")
    width = max(cell.cell_len for cell in cells)
    across = max(1, min(console.width, 90) // (width + 2))
    lines = [
        Text().join(
            Text.assemble("  ", c, " " * (width - c.cell_len)) for c in cells[i : i + across]
        )
        for i in range(0, len(cells), across)
    ]
    for line in lines:
        line.rstrip()
    if len(words) > len(shown):
        lines.append(Text(f"and {len(words) - len(shown):,} more", "quiet"))
    return Text("\n").join(lines)


def _starred(word: str) -> str:
    return word[0] + ("*" * (len(word) - 2) + word[-1] if len(word) > 2 else "*")
