"""Replay a game that nobody refereed, and flag the moves that a referee would have refused."""

from collections.abc import Sequence

from wordsage.companion.appraiser import a_turn_later
from wordsage.companion.reviewer import Move, check_length
from wordsage.errors import IllegalGuessError, InputError, UnknownWordError, printable, quoted
from wordsage.game.position import Position
from wordsage.game.repairs import playable

_LONGEST_SHOWN = 40


def replay(board: Position, guesses: Sequence[str], answer: str) -> list[Move]:
    """Every guess uses a turn. Any that can be marked tells what its marks tell."""
    check_length(guesses)
    moves = [_move(board, guesses[0], answer)]
    for word in guesses[1:]:
        moves.append(_move(moves[-1].after, word, answer))
    return moves


def _move(at: Position, word: str, answer: str) -> Move:
    shown, playing, fault = printable(word[:_LONGEST_SHOWN]), at, None
    if at.won:
        return Move(at, shown, "", at, f"{quoted(word)} comes after the win")
    try:
        at.check(word)
    except IllegalGuessError as error:
        fault = str(error)
    except UnknownWordError as error:
        fault = str(error).partition(": did you mean")[0]
        try:
            playing = at.using(at.lexicon.accepting([word]))
        except InputError:
            return Move(at, shown, "", a_turn_later(at), fault)
    after = playable(playing.observe(word, playing.marks(word, answer)))
    return Move(at, *after.clues[-1], after, fault)
