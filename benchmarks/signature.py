"""The search's signature: the work that it counts on a fixed set of positions.

Work is counted, not timed, so it is the same on every machine. A change that leaves the signature
alone has not changed what the search does. `tests/engine/test_signature.py` pins it.
"""

from wordsage import Lexicon, Position, Rules, start
from wordsage.engine.search.host.advice import rate
from wordsage.engine.search.host.arena import Arena
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.host.referee import Referee
from wordsage.engine.search.host.schedule import decide
from wordsage.engine.threads import thread_pool

TABLE_BYTES = 2**22


def positions() -> dict[str, tuple[Position, bool, int]]:
    """Each position, whether it must be won, and the beam. Together they reach every rule."""
    original = start(lexicon="original").lexicon
    thinned = Lexicon(original.answers[::3], original.guesses[::4])
    weighted = Lexicon({word: 1 + i * i % 97 for i, word in enumerate(original.answers)})
    doubled = Lexicon([word + word[:2] for word in original.answers[::9]])
    hard, strict = Rules("hard"), Rules("strict", marking="naive")
    return {
        "normal": (Position(original).after(["audio:00001"]), True, 0),
        "hard": (Position(original, hard).after(["crane:00000"]), True, 0),
        "strict, naive": (Position(original, strict).after(["salet:00010"]), False, 0),
        "families": (start("tares:00002", lexicon="course", mode="hard"), False, 2),
        "tight cap": (Position(original, Rules(max_guesses=4)).after(["crane:00000"]), False, 0),
        "the sieve": (Position(thinned), True, 0),
        "weights": (Position(weighted).after(["crane:00000"]), False, 0),
        "long words": (Position(doubled), True, 0),
        "a beam": (Position(original), False, 4),
    }


def work_on(position: Position, must_win: bool, beam: int) -> int:
    arena, work = Arena(Puzzle.of(position, must_win), TABLE_BYTES, beam=beam), [0]

    def attempt(batch):
        results, work[0] = arena.attempt(batch), arena.caller.work
        return results

    with thread_pool(attempt, 1) as submit:
        decide(Referee(arena, arena.promising[:20] if beam else arena.promising, 3), submit)
    return work[0]


def work_counts() -> dict[str, int]:
    counts = {name: work_on(*task) for name, task in positions().items()}
    advised = [positions()[name][0] for name in ("hard", "tight cap", "weights", "a beam")]
    return counts | {"advice": sum(rate(Puzzle.of(position), 5).work for position in advised)}


if __name__ == "__main__":
    counts = work_counts()
    for name, work in counts.items():
        print(f"{name:16}{work:16,}")
    print(f"{'signature':16}{sum(counts.values()):16,}")
