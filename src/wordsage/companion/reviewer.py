"""Look back on a game: what each guess cost, and how kind its marks were."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsage.companion.appraiser import best_advice, weigh
from wordsage.companion.reasons import likely
from wordsage.companion.review import Review, Turn
from wordsage.companion.scores import Fortune, fortune, game_luck, game_skill
from wordsage.errors import ContradictionError, InputError
from wordsage.game.position import Position
from wordsage.game.progress import Progress, tracked
from wordsage.game.repairs import playable
from wordsage.game.strategy import Strategy

MAX_TURNS = 100

_WIDENED = "No listed answer fitted after row {}, so every accepted word counts from there on."


class Move(NamedTuple):
    """A guess with the positions around it. One with a `fault` is flagged rather than graded, and
    has no `marks` if it could get none."""

    before: Position
    word: str
    marks: str
    after: Position
    fault: str | None = None


def review_position(
    position: Position,
    strategy: Strategy,
    *,
    answer: str | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review the clues of `position`: a game won, lost or given up."""
    check_length(position.clues)
    answer = _checked_answer(position, answer)
    moves, at = [], Position(position.lexicon, position.rules)
    for clue in position.clues:
        moves.append(Move(at, *clue, at := playable(at.play(*clue))))
    return review_moves(moves, strategy, answer, progress)


def check_length(guesses: Sequence[object]) -> None:
    if not 1 <= len(guesses) <= MAX_TURNS:
        raise InputError(f"a review takes 1 to {MAX_TURNS} guesses, not {len(guesses)}")


def review_moves(
    moves: Sequence[Move], strategy: Strategy, answer: str | None, progress: Progress | None = None
) -> Review:
    start, end = moves[0].before, moves[-1].after
    counted = [move for move in moves if not move.before.won]
    graded = list(tracked((_graded(move, strategy) for move in counted), len(counted), progress))
    still_needed = 0.0 if end.won else best_advice(end, strategy).expected
    # Each turn's luck is measured against the next turn's outlook, so the sums telescope.
    outlooks = [outlook for _, outlook, _ in graded] + [still_needed]
    turns = []
    for (turn, before, _), after in zip(graded, outlooks[1:], strict=True):
        saved = before + turn.cost - 1 - after
        turns.append(replace(turn, luck=saved) if turn.marks else replace(turn, cost=-saved))
    return Review(
        end.capped(start.rules.max_guesses),
        strategy.name,
        (*turns, *(_flagged(move, answer or "") for move in moves[len(counted) :])),
        outlooks[0],
        len(turns) + still_needed,
        answer,
        skill=_skill(counted, [turn.skill for turn in turns], outlooks[0], strategy),
        luck_score=game_luck(luck for _, _, luck in graded),
        notes=tuple(_widening(moves)),
        date=start.lexicon.day,
    )


def _graded(move: Move, strategy: Strategy) -> tuple[Turn, float, Fortune]:
    """The turn with its luck still to be filled in, the outlook before it, and its fortune."""
    if move.fault:
        advice = best_advice(move.before, strategy)
        return _flagged(move, advice.guess), advice.expected, Fortune()
    appraisal, _, outlook = weigh(move.before, move.word, strategy)
    luck = fortune(move.before, move.word, move.marks)
    left = move.after
    turn = Turn(**vars(appraisal), marks=move.marks, remaining=left.remaining, luck=0.0)
    return replace(turn, luck_score=luck.score, likely=int(likely(left).sum())), outlook, luck


def _skill(moves: Sequence[Move], skills: Sequence[int], par: float, strategy: Strategy) -> int:
    """At most that of the same game less any wasted turn, which may have hidden a later risk by
    leaving no choice. A few wasted turns bring it to 0, which ends the recursion."""
    least = game_skill(skills, par)
    for row, move in enumerate(moves[:-1]):
        idle = not (move.after.won or skills[row]) and move.after.lexicon is move.before.lexicon
        if least and idle and move.marks and move.after.remaining == move.before.remaining:
            later = [_without(each, len(move.before.clues)) for each in moves[row + 1 :]]
            scores = [*skills[:row], *(_graded(each, strategy)[0].skill for each in later)]
            least = min(least, _skill([*moves[:row], *later], scores, par, strategy))
    return least


def _without(move: Move, row: int) -> Move:
    before, after = (
        at._with(at.clues[:row] + at.clues[row + 1 :]) for at in (move.before, move.after)
    )
    return move._replace(before=before, after=after)


def _flagged(move: Move, best: str) -> Turn:
    turn = Turn(move.word, move.marks, move.after.remaining, best, 0.0, 0.0, 0.0, None, False)
    return replace(
        turn, reason=f"Not a valid guess: {move.fault}.", suggested=best, fault=move.fault
    )


def _widening(moves: Sequence[Move]) -> Iterator[str]:
    for row, move in enumerate(moves, 1):
        if move.after.lexicon.widened and not move.before.lexicon.widened:
            yield _WIDENED.format(row)


def _checked_answer(position: Position, answer: str | None) -> str | None:
    """The answer, if it is known, provided that it gives the marks of every row."""
    if answer is None and not position.won:
        return None
    answer = position.lexicon.spell(answer or position.clues[-1].word)
    for row, (word, marks) in enumerate(position.clues, 1):
        if (due := position.marks(word, answer)) != marks:
            raise ContradictionError(
                f"row {row} shows {marks}, but '{word}' against '{answer}' gives {due}: "
                "check the guesses and their order"
            )
    return answer
