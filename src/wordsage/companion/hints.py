"""Help that spoils as little as it can: hints by steps, and a warning of hard mode's traps."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from operator import attrgetter
from typing import Literal

from wordsage.companion.appraiser import best_advice, outlook
from wordsage.companion.coaching import LIMITS, say
from wordsage.game.advice import AnyAdvice
from wordsage.game.boards import Boards
from wordsage.game.marks import GREEN
from wordsage.game.position import Position
from wordsage.game.result import (
    NOT_JSON,
    GameResult,
    Result,
    Rows,
    Tabular,
    json_property,
    rows_of,
)
from wordsage.game.strategy import Strategy
from wordsage.words.everyday import offensive_words

# A chance of losing is worth a warning when it is this great, or this much above the best guess's.
_GREAT_RISK, _NEEDLESS_RISK = 0.01, 0.001


@dataclass(frozen=True)
class Hint(Result):
    """One step of help, as a sentence."""

    kind: Literal["remaining", "letter", "word"]
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hints(GameResult, Tabular):
    """The `hints` that name no word, and the `reason` and `skill` of an idea that was rated."""

    _game = property(attrgetter("boards"))

    boards: Boards = field(metadata=NOT_JSON)
    strategy: str
    hints: tuple[Hint, ...]
    reason: str | None = None
    skill: int | None = None

    @json_property
    def solved(self) -> bool:
        return self.boards.won

    def _rows(self) -> Rows:
        return rows_of(self.hints, *Hint._json_keys())


@dataclass(frozen=True)
class FamilyWarning:
    """`guess` may leave more `words` that fit `pattern` than there are turns to try them.

    As text it names no word but `guess`, so it spoils little. `safer` is the best guess, if that
    loses less often.
    """

    guess: str
    loss_chance: float
    pattern: str
    words: tuple[str, ...]
    safer: str | None

    def __str__(self) -> str:
        return (
            f"{self.guess.upper()} walks into the {self.pattern.upper()} family "
            f"({len(self.words)} words): {self.loss_chance:.1%} chance of losing."
        )


def hints(advice: AnyAdvice, answers: Sequence[str] = ()) -> tuple[Hint, Hint, Hint]:
    """What to reveal, in order: how many words are left, a letter, then the word to play.

    With the `answers` of a practice game the letter is a fact. Without, it is one to test.
    """
    boards = advice.boards.unsolved or advice.boards.positions
    nearest, counts = min(boards, key=lambda at: at.remaining), [at.remaining for at in boards]
    left = say("hint_one") if counts == [1] else say("hint_count", count=f"{counts[0]:,}")
    number = next(n for n, at in enumerate(advice.boards.positions) if at is nearest)
    subject, word = "The answer", advice.suggested
    if len(advice.boards) > 1:
        left = say("hint_counts", counts=", ".join(f"{n:,}" for n in counts))
        subject = f"The answer of board {number + 1}"
    if answers or nearest.remaining == 1:
        letter, place = _telling_letter(
            nearest, answers[number] if answers else nearest.candidates[0]
        )
        kind = "hint_letter" if place is None else "hint_place"
        # On many boards, a word that this one cannot have is meant for another.
        if len(boards) == 1 or nearest.is_candidate(word):
            word = _word_with(nearest, letter, place, word)
    else:
        letter, place = _telling_letter(nearest, word)
        kind = "hint_test_letter" if place is None else "hint_test_place"
    return (
        Hint("remaining", left),
        Hint("letter", say(kind, answer=subject, letter=letter.upper(), place=place)),
        Hint("word", say("hint_word", word=word.upper())),
    )


def family_warning(position: Position, guess: str, strategy: Strategy) -> FamilyWarning | None:
    """The trap that `guess` walks into, if any. There is none in normal mode, which can probe."""
    if position.rules.mode == "normal" or position.turns_left < 2 or position.remaining < 2:
        return None
    best = best_advice(position, strategy).alternatives[0]
    choice = best if position.check(guess) == best.guess else outlook(position, guess, strategy)
    risk = 1 - choice.win_chance
    if risk < _NEEDLESS_RISK or not (family := _worst_family(position, choice.guess)):
        return None
    needless = best.win_chance - choice.win_chance >= _NEEDLESS_RISK
    if risk < _GREAT_RISK and not needless:
        return None
    return FamilyWarning(choice.guess, risk, *family, best.guess if needless else None)


def _word_with(position: Position, letter: str, place: int | None, advised: str) -> str:
    """The `advised` word, unless it lacks the letter that the player has been told of.

    Then it is the word with that letter that is likeliest to win within two guesses.
    """
    lexicon = position.lexicon

    def fits(word: str) -> bool:
        return (
            letter in lexicon.key(word) if place is None else lexicon.key(word)[place - 1] == letter
        )

    words = [word for word in position.candidates if fits(word)]
    # A practice game's answer may be unlisted, and then no listed word need have its letter.
    if fits(advised) or not words:
        return advised
    words = [word for word in words if word not in offensive_words(lexicon)] or words
    words = words[: int(LIMITS["hinted_words"])]

    def soon(guess: str) -> int:
        # The likeliest word of each group comes last, and stays.
        return sum({position.marks(guess, w): lexicon.weight(w) for w in reversed(words)}.values())

    return max(words, key=soon)


def _telling_letter(position: Position, word: str) -> tuple[str, int | None]:
    """The untried letter of `word` that splits the candidates most evenly, or else a letter with
    its place, from 1, where no green has shown."""
    lexicon = position.lexicon
    key = lexicon.key(word)
    tried = {letter for clue in position.clues for letter in lexicon.key(clue.word)}
    rows, weights = lexicon.letters[position.ids], position.id_weights

    def unevenness(letter: str) -> int:
        holding = (rows == lexicon.alphabet.index(letter)).any(axis=1)
        return abs(int(2 * weights[holding].sum() - weights.sum()))

    if untried := [letter for letter in key if letter not in tried]:
        return min(untried, key=unevenness), None
    known = {
        i for clue in position.letter_clues for i, shown in enumerate(clue.marks) if shown == GREEN
    }
    place = next((i for i in range(len(key)) if i not in known), 0)
    return key[place], place + 1


def _worst_family(position: Position, guess: str) -> tuple[str, tuple[str, ...]] | None:
    """The family after `guess` with the most weight on words that there is no turn to try."""
    turns, weight, tiles = position.turns_left - 1, position.lexicon.weight, position.lexicon.tiles
    groups = [g.candidates for g in position.split(guess).values() if g.remaining > turns]
    for blanks in (1, 2):
        families = (family for group in groups for family in _families(group, blanks, tiles))
        if too_big := [(pattern, words) for pattern, words in families if len(words) > turns]:
            return max(too_big, key=lambda family: sum(map(weight, family[1][turns:])))
    return None


def _families(
    words: tuple[str, ...], blanks: int, tiles: Callable[[str], Sequence[str]]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each pattern with that many blanks, such as -ight, with the `words` that fit it, in order."""
    for places in combinations(range(len(tiles(words[0]))), blanks):
        members = defaultdict(list)
        for word in words:
            members["".join("-" if i in places else c for i, c in enumerate(tiles(word)))].append(
                word
            )
        yield from ((pattern, tuple(family)) for pattern, family in members.items())
