"""Advice and games on several boards as JSON."""

from dataclasses import asdict

from wordsage.game.boards import Boards
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.reports.advice import Json, context_json
from wordsage.study.boards import BoardsGame


def boards_advice_json(advice: BoardsAdvice) -> Json:
    return {
        **_context_json(advice.boards, advice.strategy),
        "guess": advice.guess,
        "expected": advice.expected,
        "win_chance": advice.win_chance,
        "proven": advice.proven,
        "remaining": list(advice.remaining),
        "solved": list(advice.solved),
        "widened": advice.widened,
        "alternatives": [asdict(choice) for choice in advice.alternatives],
        "candidates": [list(words) for words in advice.candidates],
    }


def boards_game_json(game: BoardsGame) -> Json:
    return {
        **_context_json(game.boards, game.strategy),
        "guesses": list(game.guesses),
        "marks": [list(row) for row in game.marks],
        "turns": game.turns,
        "won": game.won,
    }


def _context_json(boards: Boards, strategy: str) -> Json:
    return {**context_json(boards.positions[0], strategy), "boards": len(boards)}
