"""Advice, games and errors as JSON. The command line and the page share these shapes."""

from dataclasses import asdict
from typing import Any

from wordsage.game.advice import Advice
from wordsage.game.boards import BoardContradictionError
from wordsage.game.errors import ContradictionError, WordsageError
from wordsage.game.position import Position
from wordsage.study.solving import Duel, Game

Json = dict[str, Any]


def context_json(position: Position, strategy: str) -> Json:
    """The keys with which every result names its lexicon, rules and strategy."""
    return {"lexicon": position.lexicon.name, "rules": asdict(position.rules), "strategy": strategy}


def advice_json(advice: Advice) -> Json:
    return {
        **context_json(advice.position, advice.strategy),
        "guess": advice.guess,
        "expected": advice.expected,
        "win_chance": advice.win_chance,
        "proven": advice.proven,
        "remaining": advice.remaining,
        "widened": advice.widened,
        "alternatives": [asdict(choice) for choice in advice.alternatives],
        "repairs": [repair._asdict() for repair in advice.repairs],
        "candidates": list(advice.candidates),
    }


def game_json(game: Game) -> Json:
    return {
        **context_json(game.position, game.strategy),
        "guesses": list(game.guesses),
        "marks": list(game.marks),
        "turns": game.turns,
        "won": game.won,
        **({"proven": game.proven} if isinstance(game, Duel) else {}),
    }


def error_json(error: WordsageError) -> Json:
    if isinstance(error, ContradictionError):
        board = {"board": error.board} if isinstance(error, BoardContradictionError) else {}
        return {"error": str(error), **board, "repairs": [r._asdict() for r in error.repairs]}
    return {"error": str(error)}
