"""What advice comes to."""

from wordsage.engine.memory import Record


class Findings(Record):
    """It has a `count` of the question's `leaders`.

    Their guesses are word ids, and their costs leave the penalty out. If a sample stood in, its
    game is easier than the real one by some millionths of a guess.
    """

    count: int
    proven: int
    weight: int
    millionths_easier: int
