"""The options that commands share, declared once."""

import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from wordsage.game.marks import Marking
from wordsage.game.rules import Mode
from wordsage.storage.settings import read_settings
from wordsage.strategies.names import STRATEGIES
from wordsage.words.builtin import LEXICON_NAMES

Command = Callable[..., None]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Clues = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CLUE]...",
        help="A guess and its marks, as in raise:00210: 0 is grey, 1 yellow and 2 green.",
    ),
]


def _option(kind: Any, panel: str, metavar: str | None, text: str, *names: str, **more: Any) -> Any:
    option = typer.Option(
        *names, metavar=metavar, help=text, rich_help_panel=panel, show_default=False, **more
    )
    return Annotated[kind | None, option]


_SHARED = {
    "lexicon": _option(
        str,
        "Words",
        "NAME",
        f"{', '.join(LEXICON_NAMES)}. Default: nyt for real games, original for study and proofs.",
        autocompletion=lambda: LEXICON_NAMES,
    ),
    "answers": _option(Path, "Words", "FILE", "Your own list of answers, with optional weights."),
    "guesses": _option(Path, "Words", "FILE", "Your own list of other accepted words."),
    "language": _option(str, "Words", "CODE", "Play in this language, or read a list as it."),
    "length": _option(int, "Words", "N", "Letters in a word, for a language or a mixed list."),
    "fold_accents": _option(
        bool, "Words", None, "Match letters without accents.", "--fold-accents"
    ),
    "date": _option(str, "Words", "YYYY-MM-DD", "The day of the nyt game. Default: today."),
    "mode": _option(
        Mode, "Rules", None, "Which guesses are legal. Default: normal.", case_sensitive=False
    ),
    "max_guesses": _option(int, "Rules", "N", "Guesses allowed. Default: 6."),
    "marking": _option(
        Marking,
        "Rules",
        None,
        "How repeated letters are marked. Default: standard.",
        case_sensitive=False,
    ),
    "strategy": _option(
        str,
        "Strategy",
        "NAME",
        "See `wordsage strategies`. Default: best.",
        autocompletion=lambda: list(STRATEGIES),
    ),
    "opener": _option(str, "Strategy", "WORD", "The first guess."),
    "seed": _option(int, "Strategy", "N", "Makes random choices repeatable."),
    "weights": _option(Path, "Strategy", "FILE", "Letter weights for the intersections strategy."),
    "threads": _option(int, "Strategy", "N", "Default: every core. Never changes a result."),
}
_SOURCES_OF_WORDS = {"lexicon", "answers", "language"}


def shared_options(
    section: str | None, without: Iterable[str] = ()
) -> Callable[[Command], Command]:
    """Give a command the shared options, gathered into its `options` parameter.

    A flag wins over that `section` of the settings file. An option given by neither is left out,
    so that the library's default holds. The command's own parameters are looked up in the section
    too, when they are None.
    """
    names = [name for name in _SHARED if name not in without]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(**flags: Any) -> None:
            settings = read_settings(section) if section else {}
            names_words = any(flags.get(name) is not None for name in _SOURCES_OF_WORDS)
            # The built-in lexicons have five letters, so another length asks for other words too.
            if names_words or (flags.get("length") not in (None, 5) and "lexicon" in settings):
                settings = _less_its_words(settings, flags)
            if flags.get("strategy") is not None or flags.get("weights") is not None:
                # The file's weights belong to the file's strategy.
                settings = {k: v for k, v in settings.items() if k not in ("strategy", "weights")}
            given = {k: settings.get(k) if v is None else v for k, v in flags.items()}
            shared = {name: given.pop(name) for name in names}
            command(**given, options={k: v for k, v in shared.items() if v is not None})

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = inspect.signature(command, eval_str=True).parameters.values()
        parameters = [p.replace(kind=keyword) for p in own if p.name != "options"]
        parameters += [
            inspect.Parameter(name, keyword, default=None, annotation=_SHARED[name])
            for name in names
        ]
        vars(run)["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _less_its_words(settings: dict[str, Any], flags: dict[str, Any]) -> dict[str, Any]:
    """Words named by a flag replace the file's, along with what only suits the file's words."""
    dropped = {"lexicon", "answers", "guesses", "language", "length"}
    if flags.get("lexicon") is None:
        dropped.add("opener")
    return {name: value for name, value in settings.items() if name not in dropped}
