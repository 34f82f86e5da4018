"""Ship the real daily answers, from a `date,word` CSV that has every day.

python tools/ship_history.py answers.csv
Afterwards, run `make books` and bring docs/credits.md up to date.
"""

import argparse
from pathlib import Path

from wordsage.words.builtin import DATA
from wordsage.words.daily.answer_lists import read_history


def one_a_line(source: Path) -> str:
    """A line's place is its puzzle's number, so every day must have exactly one answer."""
    history = read_history(source)
    if history.last_date is None:
        raise SystemExit(f"{source} has no dates")
    if odd := [*history.missing(history.last_date), *history.others]:
        raise SystemExit(f"{source} does not have exactly one answer for {min(odd)}")
    return "".join(f"{word}\n" for _, word in history.played())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    lines = one_a_line(parser.parse_args().source)
    (DATA / "nyt-history.txt").write_text(lines, encoding="utf-8", newline="\n")
    print(f"nyt-history: {len(lines.split()):,} days")
