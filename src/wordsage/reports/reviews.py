"""A review as JSON. The command line and the page share this shape."""

from dataclasses import asdict

from wordsage.reports.advice import Json, context_json
from wordsage.study.daily.reviewing import Review, Turn


def review_json(review: Review) -> Json:
    return {
        **context_json(review.position, review.strategy),
        "answer": review.answer,
        "won": review.won,
        "widened": review.position.lexicon.widened,
        "expected": review.expected,
        "cost": review.cost,
        "luck": review.luck,
        "score": review.score,
        "turns": [
            {**asdict(turn), "risked": turn.risked, "remarks": remarks(turn)}
            for turn in review.turns
        ],
        "share": review.share,
    }


def remarks(turn: Turn) -> list[str]:
    """What deserves a sentence about a turn, beside its figures."""
    guess, best = turn.guess.upper(), turn.best.upper()
    said = [f"{guess} ignored a clue: {turn.ignored}."] if turn.ignored else []
    if turn.risked or turn.cost <= -0.005:
        verdict = "risked the game" if turn.cost >= 0 else "is quicker on average, but riskier"
        odds = f"{turn.risk:.1%}" if turn.risk >= 0.001 else "under 0.1%"
        said.append(f"{guess} {verdict}: beside {best}, it adds {odds} to the chance of losing.")
    return said
