"""The public API is a promise: a name may be added here, and never taken away."""

import subprocess
import sys

import wordsage

PUBLIC = """
Advice Backtest Boards Choice Clue Comparison ContradictionError Evolution Explanation FileError
Game History IllegalGuessError InputError Interrupted JobError Lexicon MarksError NetworkError
Openers Position Proof ProtocolError Ranked Review Rules Server Simulation Spelling Standing
Strategy StrategyError Summary Tree UnknownWordError Verdict WordsageError backtest build_words
chart client compare evolve explain import_history load_history mark openers prove rank
read_tree record_answer review simulate solve start suggest update_history verify write_csv
write_tree
"""


def test_the_public_names_are_exactly_these():
    assert sorted(wordsage.__all__) == PUBLIC.split()


def test_every_public_name_loads_and_explains_itself():
    assert [name for name in wordsage.__all__ if not getattr(wordsage, name).__doc__] == []


def test_an_opener_needs_neither_numba_nor_pandas():
    program = """
import sys, wordsage
for lexicon in "nyt original nyt2022 nyt2023 course".split():
    for mode in "normal", "hard":
        wordsage.suggest(lexicon=lexicon, mode=mode)
print(sorted({"numba", "pandas", "wordfreq", "matplotlib"} & sys.modules.keys()))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr
