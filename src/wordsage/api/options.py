"""The options that commands share. Each is declared here and nowhere else."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict

from wordsage.api.flags import Argument, Flag, day_flag
from wordsage.engine.threads import MAX_THREADS, thread_count
from wordsage.files.atomic import PathLike
from wordsage.files.tables.dates import Order
from wordsage.files.tables.table import ColumnChoice, with_columns
from wordsage.game.arguments import whole
from wordsage.game.boards import BoardsClue
from wordsage.game.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from wordsage.game.marks import Marking
from wordsage.game.position import Position
from wordsage.game.rules import MAX_GUESSES, Mode
from wordsage.game.shared import SHARED
from wordsage.game.spelling import Tiles
from wordsage.strategies.names import STRATEGIES, StrategyLike
from wordsage.words.builtin import LEXICON_NAMES
from wordsage.words.daily.calendar import DateLike

MAX_TOP = 1000
USUAL_TOP: int = SHARED["USUAL_TOP"]

_words, _rules, _player = (partial(Flag, panel=panel) for panel in ("Words", "Rules", "Strategy"))

FirstGuess = Annotated[
    str | None, _player(str, "The first guess, or several: parse,clint.", "WORD", joined=True)
]
Threads = Annotated[
    int | None,
    _player(int, "Default: every core. Never changes a result.", bounds=(1, MAX_THREADS)),
]
TileKind = Annotated[
    Tiles | None,
    _words(Tiles, "A tile holds: letters (default), clusters (Tamil, Hindi), jamo (Korean)."),
]
ColumnRoles = Annotated[
    ColumnChoice | None,
    _words(str, "Which column of a table is what: word=Answer,date=2.", "ROLE=COLUMN", joined=True),
]
DateOrder = Annotated[Order | None, Flag(Order, "How to read dates such as 01/02/2024.")]


class GameOptions(TypedDict, total=False):
    """The words and rules of a game, under the names that the command line gives them."""

    lexicon: Annotated[
        str | Lexicon, _words(str, f"{', '.join(LEXICON_NAMES)}.", "NAME", choices=LEXICON_NAMES)
    ]
    answers: Annotated[PathLike, _words(Path, "Your own list of answers, with optional weights.")]
    guesses: Annotated[PathLike, _words(Path, "Your own list of other accepted words.")]
    language: Annotated[str, _words(str, "Play in this language, or read a list as it.", "CODE")]
    length: Annotated[
        int,
        _words(
            int,
            "Letters in a word, for a language or a mixed list.",
            bounds=(MIN_LENGTH, MAX_LENGTH),
        ),
    ]
    fold_accents: Annotated[bool, _words(bool, "Match letters without accents.")]
    tiles: TileKind
    columns: ColumnRoles
    date: Annotated[DateLike, day_flag("The day of the nyt game. Default: today.", panel="Words")]
    mode: Annotated[Mode, _rules(Mode, "Which guesses are legal. Default: normal.")]
    max_guesses: Annotated[
        int, _rules(int, "Guesses allowed. Default: 6.", bounds=(1, MAX_GUESSES))
    ]
    marking: Annotated[
        Marking, _rules(Marking, "standard, naive for repeated letters, or count as in Mastermind.")
    ]


class Options(GameOptions, total=False):
    """A game and who plays it."""

    strategy: Annotated[
        StrategyLike,
        _player(str, "See `wordsage strategies`. Default: best.", "NAME", examples=[*STRATEGIES]),
    ]
    opener: FirstGuess
    seed: Annotated[int, _player(int, "Makes random choices repeatable.", bounds=(0, 2**63 - 1))]
    weights: Annotated[
        PathLike | Mapping[str, float],
        _player(Path, "Letter weights for the intersections strategy."),
    ]
    threads: Threads


Clues = Annotated[
    BoardsClue | Position,
    Argument(
        list[str],
        "A guess and its marks, as in raise:00210: 0 is grey, 1 yellow and 2 green.",
        "[CLUE]...",
    ),
]
BoardCount = Annotated[
    int | None, Flag(int, "Boards that share each guess. The cap is then N + 5.")
]
Adversary = Annotated[bool, Flag(bool, "Face the opponent that dodges, as in Absurdle.")]
Exclude = Annotated[Iterable[str], Flag(list[str], "A word that the game refused.", "WORD")]
Games = Annotated[int | None, Flag(int, "Play a sample of the answers, drawn with --seed.")]
Top = Annotated[int, Flag(int, "Guesses to rank.", bounds=(1, MAX_TOP))]
AnyWord = Annotated[
    bool, Flag(bool, "Admit guesses that are not in the list.", names=("--any-word/--no-any-word",))
]
NoSpoilers = Annotated[
    bool, Flag(bool, "Advise only when asked for a hint.", names=("--no-spoilers/--spoilers",))
]
Image = Annotated[PathLike | bytes | None, Flag(Path, "Take the first rows from a screenshot.")]
Save = Annotated[
    bool, Flag(bool, "Keep the game in your record, for `stats`.", names=("--save/--no-save",))
]
WithHistory = Annotated[
    bool,
    Flag(
        bool,
        "On nyt, judge a player who knows every past answer.",
        names=("--with-history/--without-history",),
    ),
]
Palette = Annotated[
    str | None,
    Flag(
        Literal["classic", "contrast"],
        "classic, or contrast (orange and blue) for colour blindness.",
        "NAME",
    ),
]
Port = Annotated[
    int | None, Flag(int, "Default: 27993, or 27994 with -s.", "PORT", ("--port", "-p"), (1, 65535))
]
Tls = Annotated[bool, Flag(bool, "Use TLS.", names=("--tls/--no-tls", "-s"))]
Cafile = Annotated[PathLike | None, Flag(Path, "Trust this certificate, as SSL_CERT_FILE does.")]
Timeout = Annotated[float, Flag(float, "The wait for each reply.")]


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """`options` less those that are None, which stands for an option left out."""
    return {name: value for name, value in options.items() if value is not None}


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The game's options, and the player's, which always hold its `seed` and `threads`."""
    game = given(options)
    names = Options.__annotations__.keys() - GameOptions.__annotations__.keys()
    player = {name: game.pop(name) for name in names if name in game}
    if isinstance(player.get("weights"), str | Path) and not game.keys() & {"answers", "guesses"}:
        player["weights"] = with_columns(player["weights"], game.pop("columns", None))
    seed, threads = whole(player.get("seed", 0), "the seed"), thread_count(player.get("threads"))
    return game, player | {"seed": seed, "threads": threads}
