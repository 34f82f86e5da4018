"""`wordsage strategies`: the names that --strategy takes."""

from wordsage.cli.options import AsJson
from wordsage.cli.output import print_json
from wordsage.strategies.names import STRATEGIES


def strategies(as_json: AsJson = False) -> None:
    """List the strategies, each with its rule."""
    listed = [
        {"name": name, "opener": entry.load().opener, "rule": entry.rule}
        for name, entry in STRATEGIES.items()
    ]
    if as_json:
        print_json({"strategies": listed})
    else:
        from wordsage.cli.terminal.console import make_console
        from wordsage.cli.terminal.lab import show_strategies

        show_strategies(make_console(), listed)
