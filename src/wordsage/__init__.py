"""A provably optimal Wordle solver.

Names load on first use, so that importing the package costs neither Numba nor pandas.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"

_EXPORTS = {
    "game.errors": [
        "ContradictionError",
        "FileError",
        "IllegalGuessError",
        "InputError",
        "JobError",
        "MarksError",
        "NetworkError",
        "ProtocolError",
        "StrategyError",
        "UnknownWordError",
        "WordsageError",
    ],
    "game.lexicon": ["Lexicon"],
    "game.marks": ["Clue", "mark"],
    "game.position": ["Position"],
    "game.rules": ["Rules"],
    "game.advice": ["Advice", "Choice"],
    "game.strategy": ["Strategy"],
    "game.tree": ["Tree"],
    "net.client": ["client"],
    "net.server": ["Server"],
    "game.explain": ["Explanation", "explain"],
    "game.summary": ["Summary"],
    "reports.lab": ["write_csv"],
    "reports.lab_charts": ["chart"],
    "study.comparing": ["Comparison", "compare"],
    "study.evolving": ["Evolution", "evolve"],
    "study.opening": ["Openers", "openers"],
    "study.simulating": ["Simulation", "simulate"],
    "study.advising": ["solve", "suggest"],
    "study.backtesting": ["Backtest", "backtest"],
    "study.reviewing": ["Review", "review"],
    "study.verifying": ["verify"],
    "words.fetching": ["update_history"],
    "words.history": ["History", "load_history", "record_answer"],
    "words.importing": ["import_history"],
    "words.building": ["build_words"],
    "words.setup": ["start"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'wordsage' has no attribute {name!r}")
        return getattr(import_module(f"wordsage.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
