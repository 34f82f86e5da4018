"""Pack the CSV of `wordsage rank --all --lexicon nyt2022` into the table that ships.

python tools/pack_totals.py CSV
"""

import argparse
import csv
import sys
from pathlib import Path

import msgspec

import wordsage
from wordsage.files.atomic import write_atomically
from wordsage.files.trees import _zipped
from wordsage.strategies.books import book_for
from wordsage.strategies.books.totals import Totals, totals_path

TABLED_LEXICON = "nyt2022"
PATH = totals_path(TABLED_LEXICON, "normal")


def pack(source: Path) -> None:
    board = wordsage.start(lexicon=TABLED_LEXICON)
    guesses, book = board.lexicon.guesses, book_for(board)
    rows = list(csv.DictReader(source.read_text(encoding="utf-8-sig").splitlines()))
    if sorted(row["guess"] for row in rows) != sorted(guesses):
        sys.exit(f"{source} must rank each of the {len(guesses):,} words once")
    totals = {row["guess"]: int(row["total"]) for row in rows}
    # A CSV does not say which game it is for, but the book knows this one's optimum.
    if book is None or min(totals.values()) != sum(map(len, book.games())):
        sys.exit(f"{source} is not for {TABLED_LEXICON} in normal mode: its best total differs")
    table = Totals(
        fingerprint=board.lexicon.fingerprint,
        games=board.remaining,
        totals=[totals[word] for word in guesses],
        losses=[0] * len(guesses),
    )
    write_atomically(PATH, _zipped(msgspec.json.encode(table)))
    print(f"Wrote {PATH}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path)
    pack(parser.parse_args().csv)
