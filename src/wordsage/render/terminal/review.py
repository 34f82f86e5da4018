"""A review on the screen: words first, and the figures if they are asked for."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from wordsage.companion.days import spelled
from wordsage.companion.review import Review, Turn
from wordsage.companion.tally import Reviews
from wordsage.game.appraisal import Appraisal
from wordsage.render.terminal.columns import columns
from wordsage.render.terminal.phrases import dotted, setting
from wordsage.render.terminal.stats import show_reviews
from wordsage.render.terminal.tiles import clue_tiles, squares

_STYLES = {"best": "good", "excellent": "good", "weak": "warning", "risky": "warning"}
_STYLES |= {"wasted": "warning"}
_MEANINGS = (
    "Fit counts the accepted answers left, however unlikely.",
    "Cost is the guesses that a word is expected to take beyond the best one; ~ marks an estimate.",
    "Luck is the guesses that its colours saved. Par is what the best play takes on average.",
    "Skill is 99, less a point for each hundredth of a guess given away.",
    "Luck out of 99 is how its colours rank among all that it could have got.",
)


def show(console: Console, review: Review | Reviews) -> None:
    if isinstance(review, Reviews):
        show_reviews(console, review)
        return
    day = [spelled(review.date)] if review.date else []
    day += ["past answers known"] if review.with_history else []
    console.print(setting(console, [review.position], review.strategy, *day), end="\n\n")
    show_review(console, review)
    if not review.explained:
        console.print("\nFor the exact figures, add --explain.", style="quiet")


def show_review(console: Console, review: Review) -> None:
    """Print the turns, the account and the summary to share."""
    for note in review.notes:
        console.print(note, style="warning", end="\n\n")
    for turn in review.turns:
        figures, row = dotted(console, *turn.recap), _tiles(console, review, turn)
        figures.stylize("quiet")
        gap = "  " if row.cell_len + figures.cell_len + 2 <= console.width else "\n"
        console.print(Text.assemble(row, gap, figures))
        aside = Text(f" {turn.note}" if turn.note else "", "quiet")
        console.print(verdict(turn) + aside, end="\n\n")
    for sentence in _account(review):
        console.print(sentence)
    if review.explained:
        console.print()
        show_figures(console, review)
    console.print("\nTo share, with no spoilers:\n", style="quiet")
    console.print(squares(console, review.share))


def verdict(judged: Appraisal) -> Text:
    """The reason, and the word that would have been better."""
    opening, colon, rest = judged.reason.partition(":")
    sentence = Text.assemble((opening, _STYLES.get(judged.verdict, "word")), colon, rest)
    if judged.tip:
        sentence.append(f" {judged.tip}")
        sentence.highlight_words(
            {judged.suggested.upper(), (judged.everyday or judged.suggested).upper()}, "word"
        )
    return sentence


def show_figures(console: Console, review: Review) -> None:
    rows: list[Sequence[str | Text]] = [("Guess", "Fit", "Best", "Cost", "Luck")]
    for turn, cost, luck in zip(review.turns, *review.printed[-2:], strict=True):
        best = Text(turn.best.upper(), "good" if turn.best == turn.guess else "word")
        tilde = "" if turn.exact or turn.best == turn.guess else "~"
        figures = f"{tilde}{cost:z.2f}", f"{luck:+z.2f}"
        rows.append((_tiles(console, review, turn), f"{turn.remaining:,}", best, *figures))
    console.print(columns(console, rows, "<><>>"), end="\n\n")
    console.print("\n".join(_MEANINGS), style="quiet")


def _tiles(console: Console, review: Review, turn: Turn) -> Text:
    return clue_tiles(console, review.position, turn.guess, turn.marks)


def _account(review: Review) -> Iterator[Text]:
    played, (par, cost, luck, score, *_) = len(review.turns), review.printed
    if review.position.won:
        outcome = f"Solved in {played}" + ("." if review.won else ", too late.")
    else:
        outcome = "Lost." if review.over else "Not finished."
        outcome += f" The answer was {review.answer.upper()}." if review.answer else ""
        outcome += f" The best play would expect to need {score - played:.2f} more."
    scores = f" Skill {review.skill} and luck {review.luck_score}, out of 99."
    yield Text.assemble((outcome, "good" if review.won else ""), scores)
    spent = f"{'+' if cost >= 0 else '-'} cost {abs(cost):.2f}"
    saved = f"- good luck {luck:.2f}" if luck > 0 else f"+ bad luck {-luck:z.2f}"
    yield Text(f"Par {par:.2f} {spent} {saved} = {score:.2f} guesses.", "quiet")
