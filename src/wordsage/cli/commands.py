"""Every command. For one named `evolve`:

- `api/evolve.py` has the function `evolve`, whose annotated keywords are the command's options;
- `render/terminal/evolve.py` shows its result;
- `cli/evolve.py`, if there is one, adds what only a terminal needs, and runs in its place.
"""

from typing import NamedTuple


class Command(NamedTuple):
    """`section` is of the settings file. `without` are shared options that it has no use for.

    `outputs` are among those of `cli/output.py`. `doing` labels its bar of progress. `unset` are
    options that only a flag gives, though another command has a setting of that name.
    `module` holds its function, if that cannot be in `api`.
    """

    summary: str
    section: str | None = None
    outputs: str = "json"
    without: str = ""
    doing: str | None = None
    function: str | None = None
    unset: str = ""
    module: str | None = None


_PLAYED, _STUDIED = "json csv palette", "json csv plot"

PANELS = {
    "Play": {
        "assist": Command(
            "Type what the game shows, and get the best next guess.", "play", "json palette"
        ),
        "suggest": Command(
            "Give the best next guess for the clues so far.", "play", _PLAYED,
            doing="Searching", unset="no_spoilers",
        ),
        "find": Command(
            "Find the words that fit some known letters.", "play", "json csv", without="opener"
        ),
        "solve": Command("Watch the solver find an answer.", "play", _PLAYED),
        "play": Command("Play a game yourself.", "play", "json palette"),
        "review": Command(
            "Review a game: a verdict on each guess, with your skill and luck.",
            "play", f"{_PLAYED} plot", without="opener", doing="Reviewing",
        ),
        "opener": Command(
            "Say how good an opener is in your game: its cost against the best, and its rank.",
            "play", "json csv",
        ),
        "stats": Command("Show your own record: streak, skill, luck and habits.", None, _STUDIED),
        "read": Command(
            "Read the board in a screenshot.", "play", without="mode max_guesses marking"
        ),
        "web": Command(
            "Solve, review, play and explore in your browser.",
            "play", without="strategy seed weights",
        ),
        "site": Command(
            "Write the page as static files, which solve in the browser with no server.",
            without="strategy seed weights threads", module="standalone.build",
        ),
        "history": Command(
            "Keep the past answers, which sharpen today's advice."
            "\n\nAlone, or with --json, it is `history show`."
        ),
        "history show": Command(
            "Say how many days are known, and where they are kept.", function="load_history"
        ),
        "history check": Command(
            "Say whether a word has been the answer, and when.", function="check_history"
        ),
        "history import": Command(
            "Add the answers in a file: CSV, JSON or a plain list.", function="import_history"
        ),
        "history add": Command("Record or correct one day's answer.", function="record_answer"),
        "history update": Command(
            "Fetch missing days from the New York Times, newest first. Stop and resume at will.",
            doing="Fetching answers", function="update_history",
        ),
    },
    "Study": {
        "strategies": Command("List the strategies, each with its rule.", outputs="json csv"),
        "simulate": Command(
            "Play a strategy against every answer, and show how many guesses it takes.",
            "study", _STUDIED, doing="Playing",
        ),
        "compare": Command(
            "Compare strategies on the same answers, and with the optimum.",
            "study", _STUDIED, without="strategy", doing="Playing",
        ),
        "openers": Command(
            "Measure every answer, or every accepted word, as an opener: a guess ahead.",
            "study", _STUDIED, without="strategy opener seed weights", doing="Measuring",
        ),
        "evolve": Command(
            "Evolve letter weights for the intersections strategy, at random or on from --weights.",
            "study", _STUDIED, without="strategy", doing="Evolving",
        ),
        "backtest": Command(
            "Replay real days, each with only what was known before it.",
            "study", _STUDIED, without="date language length fold_accents tiles", doing="Replaying",
        ),
        "words": Command("Make word lists."),
        "words build": Command(
            "Build a weighted list of one length, commonest first, for use with --answers.",
            outputs="json csv", function="build_words",
        ),
        "words export": Command(
            "Write the words that a game accepts, one a line: by default, the server's.",
            function="export_words",
        ),
    },
    "Prove": {
        "prove": Command(
            "Prove the fewest guesses that are sure to win, from the start or from any clues.",
            outputs="json plot",
        ),
        "rank": Command("Rank the best openers by their exact totals.", outputs=_STUDIED),
        "verify": Command(
            "Check a tree's total, or with a certificate, also that it is the least."
            "\n\nA JSON tree or a certificate brings its own lexicon, rules and clues.",
            doing="Checking",
        ),
    },
    "Network": {
        "client": Command("Win a game on a Wordle server, and print the flag.", "client"),
        "server": Command(
            "Host games for Wordle clients, plain and TLS, until stopped.",
            outputs="", without="mode", function="Server",
        ),
    },
    "Maintain": {
        "compile": Command(
            "Compile the solver for this machine now, rather than on its first use.", outputs=""
        ),
        "book": Command(
            "Write an opening book: the best tree, with the runners-up at every move.",
            doing="Writing the book",
        ),
    },
}  # fmt: skip
COMMANDS = {name: command for panel in PANELS.values() for name, command in panel.items()}
GROUPS = {name.split()[0] for name in COMMANDS if " " in name}
