"""The one table of strategy names, and the way from the options to a strategy.

A strategy's module is imported only when it is asked for, which keeps the first advice fast.
"""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from wordsage.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy

Ranker = Callable[[Position], str | Iterable[str] | Mapping[str, float]]
StrategyLike = str | Strategy | type | Ranker


class StrategyListing(NamedTuple):
    """A strategy's class in this package, the keyword that it takes, and its rule."""

    home: str
    takes: str | None
    rule: str

    def load(self) -> Any:
        module, _, name = self.home.partition(".")
        return getattr(import_module(f"wordsage.strategies.{module}"), name)


STRATEGIES = {
    "best": StrategyListing("best.Best", "threads",
        "The fewest expected guesses among the surest wins, by exact search."),
    "entropy": StrategyListing("splitters.Entropy", "threads",
        "The legal guess whose marks tell the most bits."),
    "expected-size": StrategyListing("splitters.ExpectedSize", "threads",
        "The legal guess that leaves the fewest candidates on average."),
    "most-groups": StrategyListing("splitters.MostGroups", "threads",
        "The legal guess that can get the most different marks."),
    "minimax": StrategyListing("splitters.Minimax", "threads",
        "The legal guess that leaves the fewest candidates at worst."),
    "intersections": StrategyListing("letters.Intersections", "weights",
        "The candidate that shares the most letters in place with the others."),
    "evolved": StrategyListing("letters.Evolved", None,
        "As intersections, with the best letter weights that evolve has found."),
    "letter-frequency": StrategyListing("letters.LetterFrequency", None,
        "The candidate whose distinct letters occur in the most candidates."),
    "commonest": StrategyListing("language.Commonest", None,
        "The most frequent candidate, by the list's own weights or else in the language."),
    "distinct": StrategyListing("letters.Distinct", None,
        "The candidate with the most distinct letters."),
    "english-letters": StrategyListing("language.CommonLetters", None,
        "The candidate with the commonest letters of the language."),
    "distinct-english": StrategyListing("language.DistinctCommonLetters", None,
        "The candidate with the most distinct letters, and then the commonest."),
    "blend": StrategyListing("language.Blend", "share",
        "Commonest mixed with distinct-english; blend@0.8 gives commonest 80%."),
    "disjoint": StrategyListing("disjoint.Disjoint", "seed",
        "A random answer with none of the opener's letters, then random candidates."),
    "first": StrategyListing("letters.First", None,
        "The alphabetically first candidate."),
    "tree": StrategyListing("tree_player.TreePlayer", "path",
        "The moves that a file spells out; name it as tree@FILE."),
}  # fmt: skip
_GIVEN_WITH_AT = {"weights", "share", "path"}


def make_strategy(
    lexicon: Lexicon,
    strategy: StrategyLike | None = None,
    opener: str | None = None,
    **options: Any,
) -> Strategy:
    """The strategy that the options describe, checked against the lexicon that it will play."""
    given = ("intersections" if "weights" in options else "best") if strategy is None else strategy
    if "weights" in options and not takes_weights(given):
        raise InputError("weights are for the strategy 'intersections', named with no @FILE")
    if isinstance(given, Strategy):
        made = given
    elif isinstance(given, str) and ":" not in _name(given):
        made = _named(given, lexicon, options)
    else:
        from wordsage.strategies.own import own_strategy

        made = own_strategy(given)
    return made if opener is None else made.with_opener(",".join(lexicon.spell_all(opener)))


def takes_weights(strategy: StrategyLike) -> bool:
    return isinstance(strategy, str) and "@" not in strategy and _name(strategy) == "intersections"


def _name(text: str) -> str:
    return text.partition("@")[0].strip().lower().replace("_", "-")


def _named(text: str, lexicon: Lexicon, options: Mapping[str, Any]) -> Strategy:
    name, argument = _name(text), text.partition("@")[2]
    if name not in STRATEGIES:
        raise InputError(_unknown(name))
    entry = STRATEGIES[name]
    if "@" in text and entry.takes not in _GIVEN_WITH_AT:
        raise InputError(f"the strategy '{name}' takes nothing after an @")
    if not argument and ("@" in text or entry.takes == "path"):
        raise InputError(f"write {name}@{'SHARE' if entry.takes == 'share' else 'FILE'}")
    value: Any = argument or options.get(entry.takes or "")
    if value is not None and entry.takes == "weights":
        from wordsage.strategies.weights import load_weights

        value = load_weights(value, lexicon)
    strategy: Strategy = entry.load()(
        **({entry.takes: value} if entry.takes and value is not None else {})
    )
    if source := argument or options.get("weights"):
        strategy.name = f"{name}@{'custom' if isinstance(source, Mapping) else source}"
    return strategy


def _unknown(name: str) -> str:
    from difflib import get_close_matches

    near = "".join(f" Did you mean {close}?" for close in get_close_matches(name, STRATEGIES, 1))
    choices = f"Choose from {', '.join(STRATEGIES)}, or name your own as module:object"
    return f"unknown strategy {quoted(name)}.{near} {choices}"
