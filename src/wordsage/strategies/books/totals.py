"""The proven total of every opener, for one list. `make totals` proves them again."""

import gzip
from functools import cache
from pathlib import Path

import msgspec

from wordsage.game.advice import Choice
from wordsage.game.position import Position
from wordsage.game.rules import Rules

VERSION = 1
TABLED_LEXICON, TABLED_RULES = "nyt2022", Rules()
PATH = Path(__file__).with_name(f"{TABLED_LEXICON}-normal-totals.json.gz")


class Totals(msgspec.Struct, kw_only=True):
    """The guesses that all answers take after each accepted word, in the order of their ids."""

    version: int = VERSION
    fingerprint: str
    totals: list[int]


@cache
def shipped_totals() -> Totals:
    return msgspec.json.decode(gzip.decompress(PATH.read_bytes()), type=Totals)


def totals_for(position: Position) -> list[int] | None:
    """Each word's total by its id, if this is the empty board that the table is for."""
    lexicon = position.lexicon
    if position.clues or (lexicon.name, position.rules) != (TABLED_LEXICON, TABLED_RULES):
        return None
    table = shipped_totals()
    return table.totals if table.fingerprint == lexicon.fingerprint else None


def proven_opener(position: Position, guess: str) -> Choice | None:
    """The exact outlook of `guess`, if the table has it."""
    if (totals := totals_for(position)) is None:
        return None
    mean = totals[position.lexicon.id(guess)] / position.remaining
    return Choice(guess, mean, 1.0, position.is_candidate(guess), exact=True)
