"""The statistics of many games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordsage.game.result import Result


@dataclass(frozen=True)
class Summary(Result):
    """`games`, `total` and `distribution` are plain counts; `mean` and `win_rate` follow weights.

    `distribution` holds the games won at guess 1, 2 and so on, past the cap too. `hardest` holds
    the words that took `worst` guesses. A word never found is in `unsolved`: it counts as a game
    and a loss, and in nothing else.
    """

    games: int
    total: int
    mean: float
    worst: int
    hardest: tuple[str, ...]
    win_rate: float
    losses: int
    distribution: tuple[int, ...]
    unsolved: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Summary: {self.games:,} games, mean {self.mean:.4f}, {self.losses:,} lost>"


def summarise(
    answers: Sequence[str],
    turns: Sequence[int | None],
    cap: int,
    weights: Sequence[int] | None = None,
) -> Summary:
    """Sum up games, given each one's answer, turns (None if never solved) and weight."""
    games = list(zip(answers, turns, weights or [1] * len(answers), strict=True))
    solved = [(answer, taken, weight) for answer, taken, weight in games if taken is not None]
    won = [weight for _, taken, weight in solved if taken <= cap]
    counts = Counter(taken for _, taken, _ in solved)
    worst = max(counts, default=0)
    return Summary(
        games=len(games),
        total=sum(taken for _, taken, _ in solved),
        mean=sum(t * weight for _, t, weight in solved) / (sum(w for *_, w in solved) or 1),
        worst=worst,
        hardest=tuple(answer for answer, taken, _ in solved if taken == worst),
        win_rate=sum(won) / (sum(weight for *_, weight in games) or 1),
        losses=len(games) - len(won),
        distribution=tuple(counts[taken] for taken in range(1, worst + 1)),
        unsolved=tuple(answer for answer, taken, _ in games if taken is None),
    )


def percent_won(summary: Summary) -> str:
    """The win rate, which reads 100% only if no game was lost."""
    return f"{min(summary.win_rate, 0.9999):.2%}" if summary.losses else "100%"
