"""Practice games that the server need not remember: a game's name spells its answer."""

import base64
import random

from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.web.queries import Query, in_row


def new_game(lexicon: Lexicon) -> str:
    """The name of a game with a random answer. It hides that from a glance, and no more."""
    (answer,) = random.choices(lexicon.answers, lexicon.weights[lexicon.answer_ids].tolist())
    return base64.b32encode(answer.encode()).decode().rstrip("=").lower()


def replay(query: Query) -> tuple[Position, str]:
    """The position after the guesses of a request, and the answer of its game."""
    position = query.board()
    answer = _answer(query.require("game"), position.lexicon)
    for row, guess in enumerate(query.rows("guess"), 1):
        with in_row(row):
            if is_over(position):
                raise InputError(f"{quoted(guess)} comes after the end of the game")
            position = position.play(guess, position.marks(guess, answer))
    return position, answer


def is_over(position: Position) -> bool:
    return position.won or position.turns_left <= 0


def _answer(game: str, lexicon: Lexicon) -> str:
    try:
        return lexicon.spell(base64.b32decode(game.upper() + "=" * (-len(game) % 8)).decode())
    except ValueError:
        raise InputError(f"{quoted(game)} is not a game in {lexicon.name}") from None
