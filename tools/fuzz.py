"""Fuzz one of our parsers with atheris, which is not among the project's dependencies.

    python tools/fuzz.py TARGET [libFuzzer's options, such as -max_total_time=120]

A parser may refuse its input with a WordsageError that is safe to print. Anything else is a
finding: another exception, a broken promise, five seconds on one input or 1 GB of memory.
The input is saved in the current folder as crash-*; give that file's name to run it again.
"""

import logging
import math
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordsage"]):
    from wordsage.api.verify import verify
    from wordsage.errors import WordsageError
    from wordsage.files.games import GAMES, GameLog
    from wordsage.files.tables.split import read_table
    from wordsage.files.trees import read_tree
    from wordsage.files.weights import read_weights
    from wordsage.game.lexicon import Lexicon
    from wordsage.game.notation import parse_clue
    from wordsage.game.position import Position
    from wordsage.game.share import is_share_text, parse_share
    from wordsage.game.spelling import Spelling
    from wordsage.net import protocol
    from wordsage.words.daily.answer_lists import read_history
    from wordsage.words.own import own_lexicon

SCRATCH = tempfile.TemporaryDirectory()
LEXICON = Lexicon(["batch", "catch", "crane"], ["señor"], spelling=Spelling("es", True))


def as_file(data: bytes) -> Path:
    (path := Path(SCRATCH.name, "input")).write_bytes(data)
    return path


def clues(data: bytes) -> None:
    # Undecodable bytes reach a command line as lone surrogates.
    text = data.decode(errors="surrogateescape")
    clue = parse_clue(text)
    assert set(clue.marks) <= set("012")
    Position(LEXICON).after([text])


def share(data: bytes) -> None:
    text = data.decode(errors="surrogateescape")
    is_share_text(text)
    assert all(len(row) == 5 and set(row) <= set("012") for row in parse_share(text).marks)


def words(data: bytes) -> None:
    path = as_file(data)
    length = (None, 5)[len(data) % 2]
    lexicon = own_lexicon(path, None, Spelling(fold_accents=len(data) % 3 == 0), length)
    assert lexicon.letters.shape == (len(lexicon.guesses), lexicon.length)
    assert all(lexicon.spell(word) == word for word in lexicon.guesses)
    assert lexicon.answers
    assert lexicon.fingerprint


def trees(data: bytes) -> None:
    path = as_file(data)
    verdict = verify(path, lexicon=LEXICON)
    assert verdict.total >= verdict.answers if verdict.valid else verdict.fault.isprintable()
    list(read_tree(path).tree.games())


def history(data: bytes) -> None:
    read_history(as_file(data), date="2025-01-01")


def games(data: bytes) -> None:
    log = GameLog(read_table(as_file(data), GAMES), 5, None, None)
    for row in log:
        log.labels(row)
        with suppress(WordsageError):
            game = log.game(row)
            assert len(game.marks) == len(game.guesses) > 0


def weights(data: bytes) -> None:
    assert all(map(math.isfinite, read_weights(as_file(data), Spelling()).values()))


def messages(data: bytes) -> None:
    """Feed both roles in pieces, and answer them so that the conversation moves on."""
    replies = {
        protocol.Hello: lambda message: protocol.Start("1"),
        protocol.Start: lambda message: protocol.Guess(message.id, "crane"),
        protocol.Guess: lambda message: protocol.Retry(message.id, ()),
        protocol.Retry: lambda message: protocol.Guess(message.id, "catch"),
    }
    connection = protocol.Connection("client" if b"start" in data else "server")
    if connection.role == "client":
        connection.send(protocol.Hello("me"))
    step = len(data) % 50 + 1
    for start in range(0, len(data) + step, step):
        connection.receive(data[start : start + step])
        while message := connection.next_message():
            if reply := replies.get(type(message)):
                connection.send(reply(message))


SEEDS = {
    clues: ["crane:00210", "SEÑOR=[0, 0, 2, 1, 0]", "catch:⬛🟨🟩:green_square:-"],
    share: ["Wordle 1,234 2/6*\n\n⬛🟨🟩⬜⬛\n🟩🟩🟩🟩🟩", "Wordle 9 X/6\n" + ":blue_square:" * 5],
    words: [
        "My words\nCrane, señor\n# note\n1. slate",
        'sep=;\nWord;Count\ncrane;1.200,5\n"slate";3%\nTotal;7',
        '{"words": [{"word": "crane", "p": 1e-3}, {"word": "slate", "p": 2}]}',
        "1\t01234\t5\n2\t12+34\t6\n3\t'=1+22\t0\n",
    ],
    trees: [
        "catch BGGGG1 batch GGGGG2\n      GGGGG1\n      GYBBB1 crane GGGGG2\n",
        '{"format":"wordsage-tree","version":1,"lexicon":"x","spelling":{"language":"es"},'
        '"rules":{"mode":"hard","max_guesses":6},"clues":["señor:00000"],"tree":{"guess":"catch",'
        '"wins":true,"choices":[["catch",1.5,1,true,true]],"branches":{"02222":"batch"}}}',
    ],
    history: [
        "date,word\n2021-06-19,cigar\n2021-06-20,rebut\n",
        "Past answers\n#1 June 20, 2021 REBUT\n21/06/2021;sissy\n44369\thumph",
        '[{"print_date": "2021-06-19T00:00:00Z", "solution": "cigar"}]',
        "cigar rebut sissy",
    ],
    games: [
        "date,guesses,won,score\n10/28/2025,crane -> holly,Y,2/6*\n11/5/2025,crane:00100,N,X",
        "Word 1;Word 2;Marks 1;Marks 2;Correct Word;Puzzle\nCRANE;PILOT;100;22222;PILOT;#1,281",
        '{"states": [{"printDate": "2025-10-29T03:10Z", "data": {"boardState": ["crane", ""]}}]}',
        '{"guesses": [["crane", "BBBBB"]], "hard": 1}\n{"messages": [{"role": "assistant", '
        '"content": "<think>x</think>[crane]"}]}\n',
    ],
    weights: ["letter,weight\na,0.5\nb,1", "a,b,c\n1,2,3", '{"weights": {"a": 1}}', "a = 1\nb: 2"],
    messages: [
        '{"type":"hello","northeastern_username":"me"}\n{"type":"guess","id":"1","word":"crane"}\n',
        '{"type":"start","id":"1"}\n{"type":"retry","id":"1","guesses":[{"word":"crane",'
        '"marks":[0,1,2,0,0]}]}\n{"type":"bye","id":"1","flag":"f"}\n',
        '{"type":"start","id":"1"}\n{"type":"error","message":"no"}',
    ],
}
TARGETS = {target.__name__: target for target in SEEDS}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    target, options = TARGETS[sys.argv[1]], sys.argv[2:]

    def run(data: bytes) -> None:
        try:
            target(data)
        except WordsageError as error:
            if not str(error).replace("\n", "").isprintable():
                raise AssertionError(f"unsafe to print: {error!a}") from None

    (corpus := Path(SCRATCH.name, "corpus")).mkdir()
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_text(seed, encoding="utf-8")
    inputs = [] if any(not option.startswith("-") for option in options) else [str(corpus)]
    logging.disable()
    atheris.Setup([sys.argv[0], "-timeout=5", "-rss_limit_mb=1024", *options, *inputs], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
