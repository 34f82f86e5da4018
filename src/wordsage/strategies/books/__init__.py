"""The opening books that ship with wordsage. `make books` writes them."""

import gzip
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import msgspec

from wordsage.files.trees import StoredTree, unpack_tree
from wordsage.game.position import Position
from wordsage.game.tree import Tree
from wordsage.strategies.books.openers import OpenerBook
from wordsage.strategies.books.totals import totals_for
from wordsage.words.builtin import FIXED_LEXICONS, shipped_words

FOLDER = Path(__file__).parent


def book_for(position: Position) -> Tree | None:
    """The part of a book that starts at this position, if a book has these words and rules."""
    lexicon = position.lexicon
    # The weights of nyt move from day to day, so its book is the opener alone, for any weights.
    if lexicon.name == "nyt":
        return None if position.clues else _priced_openers(position)
    book = _book(lexicon.name, position.rules.mode) if lexicon.name in FIXED_LEXICONS else None
    if book is None or (book.rules, book.fingerprint) != (position.rules, lexicon.fingerprint):
        return None
    return book.tree.follow(position.clues)


@lru_cache(maxsize=4)
def _priced_openers(board: Position) -> Tree | None:
    if table := totals_for(board):
        choices = tuple(islice(table.best_first(board), 5))
        return Tree(choices[0].guess, choices[0].candidate, {}, choices)
    book = _opener_book(board.rules.mode)
    same_words = board.lexicon.answers == shipped_words("nyt-guesses")
    return book.priced(board) if book and book.rules == board.rules and same_words else None


@cache
def _opener_book(mode: str) -> OpenerBook | None:
    if not (path := opener_book_path(mode)).exists():
        return None
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=OpenerBook)


@cache
def _book(lexicon: str, mode: str) -> StoredTree | None:
    path = FOLDER / f"{lexicon}-{mode}.json.gz"
    return unpack_tree(gzip.decompress(path.read_bytes()), path.name) if path.exists() else None


def opener_book_path(mode: str) -> Path:
    return FOLDER / f"nyt-{mode}-openers.json.gz"
