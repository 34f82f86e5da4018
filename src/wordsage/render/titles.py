"""The headings that the terminal and the charts share."""

from wordsage.api.backtest import Backtest
from wordsage.errors import counted, printable
from wordsage.game.position import Position
from wordsage.game.summary import Summary, percent_won
from wordsage.strategies.simulation import Simulation
from wordsage.words.builtin import list_name


def game_name(position: Position) -> str:
    """The lexicon, and those rules that are not the usual ones."""
    rules = position.rules
    unusual = [
        f"{rules.mode} mode" if rules.mode != "normal" else "",
        f"{rules.max_guesses} guesses" if rules.max_guesses != 6 else "",
        "" if rules.marking == "standard" else f"{rules.marking} marking",
    ]
    return ", ".join(filter(None, [list_name(position.lexicon), *unusual]))


def simulation_title(simulation: Simulation) -> str:
    opener = f" from {simulation.opener}" if simulation.opener else ""
    variant = f", {simulation.boards} boards" if (simulation.boards or 1) > 1 else ""
    variant += ", against the adversary" * simulation.adversary
    return f"{printable(simulation.strategy)}{opener} on {game_name(simulation.position)}{variant}"


def backtest_title(backtest: Backtest) -> str:
    span = f"{backtest.days[0].date} to {backtest.days[-1].date}"
    return f"{backtest.strategy} on {game_name(backtest.position)}, {span}"


def headline(summary: Summary, cap: int) -> str:
    games = counted(summary.games, "game")
    if not summary.total:
        return f"{games}, none solved"
    mean = f"mean {summary.mean:.4f} guesses{' where solved' if summary.unsolved else ''}"
    return f"{games}, {mean}, {percent_won(summary)} won within {cap}"
