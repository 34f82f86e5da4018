"""Write the opener book of `nyt` for one mode, from the shipped answers alone.

python tools/write_openers.py normal
"""

import argparse
import datetime
import gzip

import msgspec

from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.tree import grow
from wordsage.strategies.books import opener_book_path
from wordsage.strategies.books.openers import OpenerBook, PackedOpener, shape_of
from wordsage.strategies.search import search
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.history import History, shipped_history
from wordsage.words.daily.nyt import weighted_lexicon

STRONGEST, CLASSIC, RANKED = 5, 3, 40
# The book serves the months after the shipped answers, so it is made for a day among them.
DAYS_AHEAD = 30


def shortlist(board: Position) -> list[str]:
    """The strongest openers, and the next best among the classic answers, which people know."""
    ranked = [choice.guess for choice in search(board, RANKED, effort=2).alternatives]
    classic = [word for word in ranked[STRONGEST:] if word in shipped_words("nyt2022-answers")]
    return ranked[:STRONGEST] + classic[:CLASSIC]


def searched(board: Position, opener: str) -> PackedOpener:
    tree = grow(board, lambda at: search(at, 1).guess if at.clues else opener)
    assert tree
    print(f"{opener}: {tree.summary(board).mean:.4f}", flush=True)
    return shape_of(tree, board)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["normal", "hard"])
    rules = Rules(mode=parser.parse_args().mode)
    day = max(shipped_history().answers) + datetime.timedelta(DAYS_AHEAD)
    empty = Position(weighted_lexicon(day, History()), rules)
    book = OpenerBook(rules=rules, shapes=[searched(empty, word) for word in shortlist(empty)])
    opener_book_path(rules.mode).write_bytes(gzip.compress(msgspec.json.encode(book), mtime=0))
